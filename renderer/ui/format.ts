export const formatCount = (count: number) => count.toLocaleString('en-US');

export const formatMilliseconds = (time: number) => (time < 0.1 ? '< 0.1 ms' : `${time.toFixed(time < 10 ? 1 : 0)} ms`);

/** Takes milliseconds since 1970. */
export const formatTime = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A body with no speed never arrives. */
export function formatSeconds(seconds: number): string {
  if (!Number.isFinite(seconds)) return 'never';
  return seconds < 600 ? `${seconds.toFixed(seconds < 100 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`;
}

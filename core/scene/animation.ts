/** One picture of an animation: a tile of its tileset, or a cell of its sprite sheet. */
export interface AnimationFrame {
  tileId: number;
  milliseconds: number;
}

export const durationOf = (frames: readonly AnimationFrame[]) =>
  frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

/**
 * The frame that shows `milliseconds` after the start, and the time at which the next one takes over.
 * Without a loop the last frame stays. Null if the frames take no time at all.
 */
export function frameAt(frames: readonly AnimationFrame[], milliseconds: number, loop = true) {
  const duration = durationOf(frames);
  if (!duration) return null;
  let until = loop ? Math.floor(milliseconds / duration) * duration : 0;
  for (const { tileId, milliseconds: length } of frames) {
    until += length;
    if (until > milliseconds) return { tileId, until: length < duration ? until : Infinity };
  }
  return { tileId: frames[frames.length - 1].tileId, until: loop ? until : Infinity };
}

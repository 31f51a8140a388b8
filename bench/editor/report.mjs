export const report = (name, figure) => console.log(`${name.padEnd(54)}${figure}`);

/** Of times in milliseconds. */
export function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1).padStart(5);
  return `median ${at(0.5)}  p95 ${at(0.95)}  worst ${at(1)} ms  (${sorted.length})`;
}

type NumberArray = Float64Array | Float32Array | Int32Array | Int16Array | Uint8Array;

/** The array itself if it is long enough, or else a copy with room to spare. New entries are 0. */
export function withRoom<T extends NumberArray>(values: T, length: number): T {
  if (length <= values.length) return values;
  const larger = new (values.constructor as new (length: number) => T)(Math.max(length, 2 * values.length));
  larger.set(values);
  return larger;
}

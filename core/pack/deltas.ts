// Delta coding of 32-bit numbers, as zigzag varints. `Mesh` in pack.fbs describes the bytes. Sums wrap around.

const MORE = 0x80;
const BITS_PER_BYTE = 7;
const LONGEST_VARINT = 5;

/** Each number is stored as its difference from the one `stride` places before it. */
export function encodeDeltas(values: Int32Array | Uint32Array, stride = 1): Uint8Array {
  const bytes = new Uint8Array(LONGEST_VARINT * values.length);
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    const delta = (values[i] - (i < stride ? 0 : values[i - stride])) | 0;
    let zigzag = ((delta << 1) ^ (delta >> 31)) >>> 0;
    for (; zigzag >= MORE; zigzag >>>= BITS_PER_BYTE) bytes[length++] = zigzag | MORE;
    bytes[length++] = zigzag;
  }
  return bytes.subarray(0, length);
}

/** Any bytes give some numbers, so the caller must check them. */
export function decodeDeltas(bytes: Uint8Array | null, stride = 1): Int32Array {
  if (!bytes) return new Int32Array();
  const values = new Int32Array(bytes.length);
  let count = 0;
  for (let at = 0, zigzag = 0, shift = 0; at < bytes.length; at++) {
    zigzag |= (bytes[at] & ~MORE) << shift;
    shift += BITS_PER_BYTE;
    if (bytes[at] & MORE) continue;
    values[count] = (count < stride ? 0 : values[count - stride]) + ((zigzag >>> 1) ^ -(zigzag & 1));
    count++;
    zigzag = shift = 0;
  }
  return values.slice(0, count);
}

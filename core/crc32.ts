import CRC32 from 'crc-32';

/** zlib's CRC-32, unsigned as files store it. To go on from earlier bytes, pass their result as `previous`. */
export const crc32 = (bytes: Uint8Array, previous = 0): number => CRC32.buf(bytes, previous) >>> 0;

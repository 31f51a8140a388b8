// Written here because every `loadPack` checks the whole file. The crc-32 package takes twice as long on a first call,
// which makes loading a 1.5 MB pack about a third slower. The crc package is several times slower on later calls.
const POLYNOMIAL = 0xedb88320;
const SLICES = 8;

/** Slice s holds the remainder of each byte followed by s zero bytes, so that one step can take eight bytes. */
function buildTable(): Int32Array {
  const table = new Int32Array(SLICES * 256);
  for (let byte = 0; byte < 256; byte++) {
    let remainder = byte;
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
    table[byte] = remainder;
  }
  for (let i = 256; i < table.length; i++) table[i] = (table[i - 256] >>> 8) ^ table[table[i - 256] & 255];
  return table;
}

const TABLE = buildTable();

/** The CRC-32 of PNG, zip and the pack. To go on from earlier bytes, pass their result as `previous`. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const lastStep = bytes.length - SLICES;
  let crc = ~previous;
  let at = 0;
  for (; at <= lastStep; at += SLICES) {
    const low = view.getInt32(at, true) ^ crc;
    const high = view.getInt32(at + 4, true);
    crc =
      TABLE[0x700 | (low & 255)] ^
      TABLE[0x600 | ((low >>> 8) & 255)] ^
      TABLE[0x500 | ((low >>> 16) & 255)] ^
      TABLE[0x400 | (low >>> 24)] ^
      TABLE[0x300 | (high & 255)] ^
      TABLE[0x200 | ((high >>> 8) & 255)] ^
      TABLE[0x100 | ((high >>> 16) & 255)] ^
      TABLE[high >>> 24];
  }
  for (; at < bytes.length; at++) crc = (crc >>> 8) ^ TABLE[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

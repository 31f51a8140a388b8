// The fixed first bytes of a pack, as resources/schemas/pack.fbs lays them out.
import { crc32 } from '../crc32.ts';
import { damaged, PackError } from './pack-error.ts';

export const PACK_VERSION = 2;
const IDENTIFIER = 'PLKU';
const AT = { root: 0, identifier: 4, version: 8, length: 12, checksum: 16, afterChecksum: 20 };
export const HEADER_BYTES = 24;
/** What the header adds to a plain FlatBuffer. A multiple of 8, so that doubles stay aligned. */
const GAP_BYTES = HEADER_BYTES - AT.version;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function checksumOf(pack: Uint8Array): number {
  return crc32(pack.subarray(AT.afterChecksum), crc32(pack.subarray(0, AT.checksum)));
}

export function writeChecksum(pack: Uint8Array): void {
  viewOf(pack).setUint32(AT.checksum, checksumOf(pack), true);
}

/** Opens a gap for the header in a finished FlatBuffer. Its offsets are relative, so only the root's changes. */
export function withHeader(flatBuffer: Uint8Array): Uint8Array<ArrayBuffer> {
  const pack = new Uint8Array(flatBuffer.length + GAP_BYTES);
  pack.set(flatBuffer.subarray(0, AT.version));
  pack.set(flatBuffer.subarray(AT.version), HEADER_BYTES);
  const view = viewOf(pack);
  view.setUint32(AT.root, view.getUint32(AT.root, true) + GAP_BYTES, true);
  view.setUint32(AT.version, PACK_VERSION, true);
  view.setUint32(AT.length, pack.length, true);
  writeChecksum(pack);
  return pack;
}

/** Throws a PackError unless the bytes are a whole, unchanged pack of a version that can be read. */
export function checkHeader(pack: Uint8Array): void {
  if (pack.length === 0) throw new PackError('The pack is empty.');
  if (!IDENTIFIER.startsWith(String.fromCharCode(...pack.subarray(AT.identifier, AT.version)))) {
    throw new PackError(`This is not a Polku pack: bytes 4 to 7 are not "${IDENTIFIER}".`);
  }
  if (pack.length < HEADER_BYTES) throw new PackError(`The pack is cut short: it has only ${pack.length} bytes.`);
  const view = viewOf(pack);
  const [version, length, checksum] = [AT.version, AT.length, AT.checksum].map((at) => view.getUint32(at, true));
  const intact = length === pack.length && checksum === checksumOf(pack);
  if (version > PACK_VERSION) {
    throw new PackError(
      `The pack is ${intact ? '' : 'damaged, or '}from a newer version of Polku: its format is version ${version}, ` +
        `and this one reads up to ${PACK_VERSION}. Update Polku.`,
    );
  }
  if (pack.length < length) throw new PackError(`The pack is cut short: it has ${pack.length} of ${length} bytes.`);
  if (pack.length > length) throw damaged(`it has ${pack.length} bytes where its header says ${length}`);
  if (!intact) throw damaged('its checksum does not match');
  if (version < 1) throw damaged('its format version is 0');
}

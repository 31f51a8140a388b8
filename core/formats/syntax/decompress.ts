import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { crc32 } from '../../crc32.ts';
import { InputError } from '../../errors.ts';

/** Deflate grows data about a thousandfold at most, so one slice overshoots the expected size by under 17 MB. */
const SLICE_BYTES = 16 * 1024;
/** What zstd's strongest ordinary level asks for. A decoder allocates the window before it reads any data. */
const LARGEST_ZSTD_WINDOW = 8 * 2 ** 20;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** The first frame alone, since each further one could ask for a window of its own. */
function boundedZstdFrame(packed: Uint8Array, size: number): Uint8Array {
  const view = viewOf(packed);
  const flags = view.getUint8(4);
  const singleSegment = flags & 0x20;
  const sizeAt = (singleSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [singleSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const window = singleSegment
    ? packed.subarray(sizeAt, sizeAt + sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0)
    : 2 ** (10 + (view.getUint8(5) >> 3));
  if (window > Math.max(size, LARGEST_ZSTD_WINDOW)) throw new RangeError('The window is too large.');
  let end = sizeAt + sizeBytes;
  for (let last = 0; !last; ) {
    const header = view.getUint16(end, true) + view.getUint8(end + 2) * 65536;
    const repeatsOneByte = (header & 6) === 2;
    last = header & 1;
    end += 3 + (repeatsOneByte ? 1 : header >> 3);
  }
  return packed.subarray(0, end + (flags & 4));
}

type Receive = (piece: Uint8Array) => void;

function inflate(stream: Unzlib | Gunzip, packed: Uint8Array): void {
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
}

/** Whether the checksum holds, which fflate leaves to its caller. */
function unpack(method: string, packed: Uint8Array, bytes: Uint8Array, receive: Receive): boolean {
  if (method === 'zstd') {
    new Decompress(receive).push(boundedZstdFrame(packed, bytes.length), true);
    return true;
  }
  if (method !== 'zlib' && method !== 'gzip')
    throw new InputError(`The compression "${method}" is not one of Tiled's.`);
  // Tiled goes by the header, and takes either of the two under either name.
  const gzip = packed[0] === 0x1f && packed[1] === 0x8b;
  inflate(gzip ? new Gunzip(receive) : new Unzlib(receive), packed);
  const view = viewOf(packed);
  return gzip
    ? view.getUint32(packed.length - 8, true) === crc32(bytes)
    : view.getUint32(packed.length - 4) === adler32(bytes);
}

/** Unpacks exactly `size` bytes, and stops as soon as the data proves to be longer. */
export function decompress(method: string, packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let [filled, intact] = [0, false];
  try {
    intact = unpack(method, packed, bytes, (piece) => {
      if (filled + piece.length > size) throw new InputError(`The ${method} data holds more cells than its size says.`);
      bytes.set(piece, filled);
      filled += piece.length;
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  if (!intact || filled < size) throw new InputError(`The ${method} data is damaged or cut short.`);
  return bytes;
}

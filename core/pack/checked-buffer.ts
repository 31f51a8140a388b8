import { ByteBuffer } from 'flatbuffers';
import { damaged } from './pack-error.ts';

/** Decoding an honest pack charges each of its bytes at most this often. */
const CHARGES_PER_BYTE = 2;
/** The least that a table takes: the offset that points to it, and that of its vtable. */
const TABLE_BYTES = 8;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Does for TypeScript what FlatBuffers' verifier does for C++, as fields are read: nothing outside the bytes is
 * touched, no number is NaN or infinite, and offsets that lead to the same data again and again run out of budget
 * before they can cost much time or memory.
 */
export class CheckedBuffer extends ByteBuffer {
  private readonly view: DataView;
  private readonly strings = new Map<number, string>();
  private budget: number;

  constructor(bytes: Uint8Array) {
    super(bytes);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.budget = CHARGES_PER_BYTE * bytes.length;
  }

  private charge(bytes: number): void {
    this.budget -= bytes;
    if (this.budget < 0) throw damaged('it describes more data than it holds');
  }

  // A DataView throws a RangeError outside its bytes, which `decoding` turns into a PackError.
  override readUint8(offset: number): number {
    return this.view.getUint8(offset);
  }

  override readUint16(offset: number): number {
    return this.view.getUint16(offset, true);
  }

  override readInt32(offset: number): number {
    return this.view.getInt32(offset, true);
  }

  override readFloat64(offset: number): number {
    return finite(this.view.getFloat64(offset, true));
  }

  override __indirect(offset: number): number {
    this.charge(TABLE_BYTES);
    return super.__indirect(offset);
  }

  override __vector_len(offset: number): number {
    const length = super.__vector_len(offset) >>> 0;
    if (this.__vector(offset) + length > this.capacity()) throw damaged('a list runs past its end');
    this.charge(length);
    return length;
  }

  override __string(offset: number): string {
    const start = this.__vector(offset);
    let text = this.strings.get(start);
    if (text === undefined) {
      text = decoder.decode(this.bytes().subarray(start, start + this.__vector_len(offset)));
      this.strings.set(start, text);
    }
    return text;
  }
}

export function finite(value: number): number {
  if (!Number.isFinite(value)) throw damaged(`it holds ${value} as a number`);
  return value;
}

/** Runs code that reads a CheckedBuffer. */
export function decoding<T>(decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw error instanceof RangeError ? damaged('an offset points where no data can be') : error;
  }
}

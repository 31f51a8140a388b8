// The bytes of a message: its kind, the protocol's version, its fields, and a CRC-32 of all those.

import { crc32 } from '../crc32.ts';
import { InputError } from '../errors.ts';

const VERSION = 1;
const KINDS = { snapshot: 0x53, reply: 0x52 };
const HEADER_BYTES = 2;
const CHECKSUM_BYTES = 4;
/** Seven bytes of seven bits, so that sums of whole numbers stay exact. */
const WHOLE_LIMIT = 2 ** 49;

export function malformed(cause: string): InputError {
  return new InputError(`The message is refused: ${cause}.`);
}

export class WireWriter {
  private readonly bytes: number[];
  private readonly texts = new Map<string, number>();

  constructor(kind: keyof typeof KINDS) {
    this.bytes = [KINDS[kind], VERSION];
  }

  /** Zero or more, seven bits to a byte. */
  whole(value: number): void {
    let left = value;
    for (; left >= 128; left = Math.floor(left / 128)) this.bytes.push(128 + (left % 128));
    this.bytes.push(left);
  }

  signed(value: number): void {
    this.whole(value < 0 ? -2 * value - 1 : 2 * value);
  }

  float(value: number): void {
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value, true);
    this.bytes.push(...new Uint8Array(view.buffer));
  }

  /** Spelled out the first time in a message, and numbered after that. */
  text(value: string): void {
    const known = this.texts.get(value);
    this.whole(known ?? 0);
    if (known) return;
    this.texts.set(value, this.texts.size + 1);
    const encoded = new TextEncoder().encode(value);
    this.whole(encoded.length);
    for (const byte of encoded) this.bytes.push(byte);
  }

  optionalText(value: string | null | undefined): void {
    this.whole(typeof value === 'string' ? 1 : 0);
    if (typeof value === 'string') this.text(value);
  }

  list<T>(elements: readonly T[], write: (element: T) => void): void {
    this.whole(elements.length);
    for (const element of elements) write(element);
  }

  finish(): Uint8Array<ArrayBuffer> {
    const { length } = this.bytes;
    const message = new Uint8Array(length + CHECKSUM_BYTES);
    message.set(this.bytes);
    new DataView(message.buffer).setUint32(length, crc32(message.subarray(0, length)), true);
    return message;
  }
}

/** Trusts nothing: the checksum finds accidents, but any sender can compute one. */
export class WireReader {
  private readonly view: DataView;
  private readonly end: number;
  private readonly texts: string[] = [];
  private at = HEADER_BYTES;

  constructor(message: Uint8Array | ArrayBuffer, kind: keyof typeof KINDS) {
    if (typeof message?.byteLength !== 'number') throw malformed('it is not a Uint8Array or an ArrayBuffer');
    this.view = ArrayBuffer.isView(message)
      ? new DataView(message.buffer, message.byteOffset, message.byteLength)
      : new DataView(message);
    const { view } = this;
    this.end = view.byteLength - CHECKSUM_BYTES;
    if (this.end < HEADER_BYTES) throw malformed('it is cut short');
    if (view.getUint8(0) !== KINDS[kind]) throw malformed(`it is not a ${kind}`);
    const version = view.getUint8(1);
    if (version !== VERSION) throw malformed(`its protocol is version ${version}, and this one is ${VERSION}`);
    const checksum = crc32(new Uint8Array(view.buffer, view.byteOffset, this.end));
    if (checksum !== view.getUint32(this.end, true)) throw malformed('its checksum does not match');
  }

  whole(): number {
    for (let value = 0, scale = 1; scale < WHOLE_LIMIT; scale *= 128) {
      const byte = this.view.getUint8(this.take(1));
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw malformed('a number is too large');
  }

  signed(): number {
    const value = this.whole();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  float(): number {
    const value = this.view.getFloat64(this.take(8), true);
    if (!Number.isFinite(value)) throw malformed('a number is not finite');
    return value;
  }

  text(): string {
    const known = this.whole();
    if (known > this.texts.length) throw malformed('it refers to a text that it lacks');
    if (known) return this.texts[known - 1];
    const length = this.whole();
    const bytes = new Uint8Array(this.view.buffer, this.view.byteOffset + this.take(length), length);
    try {
      this.texts.push(new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes));
    } catch {
      throw malformed('a text is not UTF-8');
    }
    return this.texts[this.texts.length - 1];
  }

  optionalText(): string | undefined {
    return this.whole() ? this.text() : undefined;
  }

  /** Each element takes at least a byte, which bounds the memory that a false length can cost. */
  list<T>(read: () => T, most = Infinity): T[] {
    const length = this.whole();
    if (length > Math.min(most, this.end - this.at)) throw malformed('a list is too long');
    return Array.from({ length }, read);
  }

  finish(): void {
    if (this.at < this.end) throw malformed('it goes on after its end');
  }

  private take(count: number): number {
    if (count > this.end - this.at) throw malformed('it is cut short');
    this.at += count;
    return this.at - count;
  }
}

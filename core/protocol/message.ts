import { InputError } from '../errors.ts';

// A message is the length of a JSON header, the header, then the raw bytes of each typed array in the value.
// Cell chunks and images thus cost one copy, where JSON or base64 would stall the page on a large scene.

type Key = string | number;
type Binary = Uint8Array | Uint32Array;

interface Header {
  /** With null in place of each typed array. */
  value: unknown;
  arrays: { path: Key[]; byteLength: number; elementBytes: number }[];
}

const LENGTH_BYTES = 4;

function isContainer(value: unknown): value is Record<Key, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Copies only the containers that lead to a typed array. */
function detachArrays(value: unknown, path: Key[], found: (array: Binary, path: Key[]) => void): unknown {
  if (!isContainer(value)) return value;
  if (value instanceof Uint8Array || value instanceof Uint32Array) {
    found(value, [...path]);
    return null;
  }
  let copy = value;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const child = value[key];
    if (!isContainer(child)) continue;
    path.push(key);
    const detached = detachArrays(child, path, found);
    path.pop();
    if (detached === child) continue;
    if (copy === value) copy = Object.assign(Array.isArray(value) ? [] : Object.create(null), value);
    copy[key] = detached;
  }
  return copy;
}

export function encodeMessage(value: object): Uint8Array<ArrayBuffer> {
  const arrays: Header['arrays'] = [];
  const parts: Uint8Array[] = [];
  const detached = detachArrays(value, [], ({ buffer, byteOffset, byteLength, BYTES_PER_ELEMENT }, path) => {
    arrays.push({ path, byteLength, elementBytes: BYTES_PER_ELEMENT });
    parts.push(new Uint8Array(buffer, byteOffset, byteLength));
  });
  const header = new TextEncoder().encode(JSON.stringify({ value: detached, arrays } satisfies Header));
  const message = new Uint8Array(parts.reduce((sum, part) => sum + part.length, LENGTH_BYTES + header.length));
  new DataView(message.buffer).setUint32(0, header.length, true);
  let offset = LENGTH_BYTES;
  for (const part of [header, ...parts]) {
    message.set(part, offset);
    offset += part.length;
  }
  return message;
}

function attach(root: unknown, path: Key[], array: Binary): void {
  let owner = root;
  for (const [depth, key] of path.entries()) {
    if (!isContainer(owner) || !Object.hasOwn(owner, key)) throw new RangeError('An array has no place in the value.');
    if (depth === path.length - 1) owner[key] = array;
    owner = owner[key];
  }
}

/** Each typed array gets a buffer of its own, so that sending one to a worker does not copy the whole message. */
export function decodeMessage(message: Uint8Array): unknown {
  try {
    let offset = LENGTH_BYTES + new DataView(message.buffer, message.byteOffset, message.length).getUint32(0, true);
    const { value, arrays }: Header = JSON.parse(new TextDecoder().decode(message.subarray(LENGTH_BYTES, offset)));
    for (const { path, byteLength, elementBytes } of arrays) {
      const bytes = new Uint8Array(message.subarray(offset, offset + byteLength));
      attach(value, path, elementBytes === Uint32Array.BYTES_PER_ELEMENT ? new Uint32Array(bytes.buffer) : bytes);
      offset += byteLength;
    }
    if (offset !== message.length) throw new RangeError('The lengths do not add up.');
    return value;
  } catch (cause) {
    throw new InputError('The data is cut short or damaged.', { cause });
  }
}

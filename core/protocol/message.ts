import { InputError } from '../errors.ts';

// A message is the length of a JSON header, the header, then the raw bytes of each typed array in the value.
// Cell chunks and images thus cost one copy, where JSON or base64 would stall the page on a large scene.

type Key = string | number;
const ARRAY_TYPES = { Uint8Array, Uint32Array, Int32Array, Float32Array, Float64Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type Binary = InstanceType<(typeof ARRAY_TYPES)[ArrayType]>;

interface Header {
  /** With null in place of each typed array. */
  value: unknown;
  /** The first release's backups have `elementBytes` in place of `type`, and only unsigned arrays. */
  arrays: { path: Key[]; byteLength: number; type?: ArrayType; elementBytes?: number }[];
}

const LENGTH_BYTES = 4;

function isContainer(value: unknown): value is Record<Key, unknown> {
  return typeof value === 'object' && value !== null;
}

function typeOf(array: ArrayBufferView): ArrayType {
  const type = (Object.keys(ARRAY_TYPES) as ArrayType[]).find((name) => array instanceof ARRAY_TYPES[name]);
  if (!type) throw new TypeError(`A message cannot hold a ${array.constructor.name}.`);
  return type;
}

/** Runs for every object of a document, so it makes no list of keys and no path. */
function holdsArray(value: unknown): boolean {
  if (!isContainer(value)) return false;
  if (Array.isArray(value)) return value.some(holdsArray);
  if (ArrayBuffer.isView(value)) return true;
  for (const key in value) if (holdsArray(value[key])) return true;
  return false;
}

/** Copies only the containers that lead to a typed array. */
function detachArrays(value: unknown, path: Key[], found: (array: ArrayBufferView, path: Key[]) => void): unknown {
  if (ArrayBuffer.isView(value)) {
    found(value, path);
    return null;
  }
  if (!isContainer(value) || !holdsArray(value)) return value;
  const detach = (child: unknown, key: Key) => detachArrays(child, [...path, key], found);
  if (Array.isArray(value)) return value.map(detach);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, detach(child, key)]));
}

export function encodeMessage(value: object): Uint8Array<ArrayBuffer> {
  const arrays: Header['arrays'] = [];
  const parts: Uint8Array[] = [];
  const detached = detachArrays(value, [], (array, path) => {
    const { buffer, byteOffset, byteLength } = array;
    arrays.push({ path, byteLength, type: typeOf(array) });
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
    for (const { path, byteLength, elementBytes, type = elementBytes === 4 ? 'Uint32Array' : 'Uint8Array' } of arrays) {
      const bytes = new Uint8Array(message.subarray(offset, offset + byteLength));
      if (!Object.hasOwn(ARRAY_TYPES, type)) throw new RangeError('An array has an unknown type.');
      attach(value, path, new ARRAY_TYPES[type](bytes.buffer));
      offset += byteLength;
    }
    if (offset !== message.length) throw new RangeError('The lengths do not add up.');
    return value;
  } catch (cause) {
    throw new InputError('The data is cut short or damaged.', { cause });
  }
}

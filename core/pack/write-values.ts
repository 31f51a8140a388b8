// Writers of the small things that many tables hold. Each returns an offset, which is 0 for a field to leave out.
// FlatBuffers builds from the leaves up: a table's strings, vectors and tables first, and its structs in place.
import type { Builder, Offset } from 'flatbuffers';
import type { Point } from '../geometry/point.ts';
import type { Size } from '../scene/objects.ts';
import type { PropertyValue } from '../scene/properties.ts';
import type { ImageRef } from '../scene/tilesets.ts';
import { PROPERTY_TYPES } from './enums.ts';
import * as stored from './generated/schema.ts';

export function writeText(builder: Builder, text = ''): Offset {
  return builder.createSharedString(text);
}

export function writeList<T>(
  builder: Builder,
  list: readonly T[],
  write: (builder: Builder, element: T) => Offset,
): Offset {
  if (!list.length) return 0;
  const offsets = list.map((element) => write(builder, element));
  builder.startVector(4, offsets.length, 4);
  for (const offset of offsets.reverse()) builder.addOffset(offset);
  return builder.endVector();
}

export function writeTexts(builder: Builder, texts: readonly string[]): Offset {
  // A vector cannot leave out its empty strings.
  return writeList(builder, texts, (_, text) => writeText(builder, text) || builder.createString(''));
}

/** Signed or not, as the schema has the field: the bits are the same. */
export function writeIntegers(builder: Builder, integers: ArrayLike<number>): Offset {
  if (!integers.length) return 0;
  return writeNumbers(builder, new Int32Array(integers));
}

/** Copies the array whole. The builder can do that only for bytes, so the vector's length is corrected afterwards. */
export function writeNumbers(
  builder: Builder,
  numbers: Int32Array | Uint32Array | Float32Array | Float64Array,
): Offset {
  const { buffer, byteOffset, byteLength, length, BYTES_PER_ELEMENT } = numbers;
  builder.prep(BYTES_PER_ELEMENT, byteLength);
  const vector = builder.createByteVector(new Uint8Array(buffer, byteOffset, byteLength));
  const bytes = builder.dataBuffer();
  bytes.writeInt32(bytes.capacity() - vector, length);
  return vector;
}

export function writePoint(builder: Builder, point?: Point): Offset {
  return point ? stored.Point.createPoint(builder, point.x, point.y) : 0;
}

export function writeSize(builder: Builder, size?: Size): Offset {
  return size ? stored.Size.createSize(builder, size.width, size.height) : 0;
}

export function writeImageRef(builder: Builder, image?: ImageRef | null): Offset {
  if (!image) return 0;
  const path = writeText(builder, image.path);
  const transparentColor = writeText(builder, image.transparentColor);
  stored.ImageRef.startImageRef(builder);
  stored.ImageRef.addWidth(builder, image.width);
  stored.ImageRef.addHeight(builder, image.height);
  stored.ImageRef.addPath(builder, path);
  stored.ImageRef.addTransparentColor(builder, transparentColor);
  return stored.ImageRef.endImageRef(builder);
}

export function writeProperty(builder: Builder, property: PropertyValue & { name?: string }): Offset {
  const { value } = property;
  const name = writeText(builder, property.name);
  const className = writeText(builder, property.className);
  const text = typeof value === 'string' ? writeText(builder, value) : 0;
  const members = Array.isArray(value) ? writeProperties(builder, value) : 0;
  stored.Property.startProperty(builder);
  if (typeof value === 'number' || typeof value === 'boolean') stored.Property.addNumber(builder, Number(value));
  stored.Property.addName(builder, name);
  stored.Property.addClassName(builder, className);
  stored.Property.addText(builder, text);
  stored.Property.addMembers(builder, members);
  stored.Property.addType(builder, PROPERTY_TYPES.indexOf(property.type));
  return stored.Property.endProperty(builder);
}

export function writeProperties(builder: Builder, properties: readonly PropertyValue[]): Offset {
  return writeList(builder, properties, writeProperty);
}

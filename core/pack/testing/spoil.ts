// Packs whose checksum is right and whose contents are not.
import { Builder } from 'flatbuffers';
import * as stored from '../generated/schema.ts';
import { withHeader, writeChecksum } from '../header.ts';
import { writeList } from '../write-values.ts';

export function resealed(pack, change) {
  const bytes = pack.slice();
  change(new DataView(bytes.buffer));
  writeChecksum(bytes);
  return bytes;
}

/** Properties nested `depth` deep, where each level lists the same member `breadth` times. */
export function packOfNestedProperties(depth, breadth) {
  const builder = new Builder();
  let members = 0;
  for (let level = 0; level < depth; level++) {
    stored.Property.startProperty(builder);
    stored.Property.addType(builder, stored.PropertyType.List);
    stored.Property.addMembers(builder, members);
    members = writeList(builder, new Array(breadth).fill(stored.Property.endProperty(builder)), (_, offset) => offset);
  }
  stored.Pack.startPack(builder);
  stored.Pack.addProperties(builder, members);
  stored.Pack.finishPackBuffer(builder, stored.Pack.endPack(builder));
  return withHeader(builder.asUint8Array());
}

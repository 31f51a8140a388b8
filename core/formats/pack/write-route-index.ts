import type { Builder, Offset } from 'flatbuffers';
import type { RouteIndexData } from '../../bake/mesh-data.ts';
import * as stored from './generated/schema.ts';
import { writeIntegers } from './write-values.ts';

const INDEX_ARRAYS = [
  ['cornerEdge', stored.RouteIndex.addCornerEdge],
  ['polygonSightingStart', stored.RouteIndex.addPolygonSightingStart],
  ['sightings', stored.RouteIndex.addSightings],
  ['exitLabelStart', stored.RouteIndex.addExitLabelStart],
  ['labelHub', stored.RouteIndex.addLabelHub],
  ['labelDistance', stored.RouteIndex.addLabelDistance],
  ['labelNext', stored.RouteIndex.addLabelNext],
] as const;

export function writeRouteIndex(builder: Builder, index: RouteIndexData): Offset {
  const vectors = INDEX_ARRAYS.map(([name, add]) => {
    // Floats are written by their bits.
    const { buffer, byteOffset, length } = index[name];
    return { add, offset: writeIntegers(builder, new Int32Array(buffer, byteOffset, length)) };
  });
  stored.RouteIndex.startRouteIndex(builder);
  for (const { add, offset } of vectors) add(builder, offset);
  return stored.RouteIndex.endRouteIndex(builder);
}

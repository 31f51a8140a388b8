import type { Builder, Offset } from 'flatbuffers';
import type { LandmarkData, RouteIndexData } from '../bake/mesh-data.ts';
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

function writeBits(builder: Builder, { buffer, byteOffset, length }: Uint32Array | Float32Array): Offset {
  return writeIntegers(builder, new Int32Array(buffer, byteOffset, length));
}

function writeDoubles(builder: Builder, values: Float64Array): Offset {
  builder.startVector(8, values.length, 8);
  for (let i = values.length - 1; i >= 0; i--) builder.writeFloat64(values[i]);
  return builder.endVector();
}

export function writeLandmarks(builder: Builder, table: LandmarkData): Offset {
  const [surfaces, costs] = [writeBits(builder, table.surfaces), writeBits(builder, table.costs)];
  const [rates, places] = [writeDoubles(builder, table.rates), writeDoubles(builder, table.places)];
  stored.Landmarks.startLandmarks(builder);
  stored.Landmarks.addRadius(builder, table.radius);
  stored.Landmarks.addSurfaces(builder, surfaces);
  stored.Landmarks.addRates(builder, rates);
  stored.Landmarks.addCount(builder, table.count);
  stored.Landmarks.addPlaces(builder, places);
  stored.Landmarks.addCosts(builder, costs);
  stored.Landmarks.addIsUniform(builder, table.isUniform);
  return stored.Landmarks.endLandmarks(builder);
}

export function writeRouteIndex(builder: Builder, index: RouteIndexData): Offset {
  const vectors = INDEX_ARRAYS.map(([name, add]) => ({ add, offset: writeBits(builder, index[name]) }));
  stored.RouteIndex.startRouteIndex(builder);
  for (const { add, offset } of vectors) add(builder, offset);
  return stored.RouteIndex.endRouteIndex(builder);
}

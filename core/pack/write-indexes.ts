import type { Builder, Offset } from 'flatbuffers';
import type { LandmarkData, RouteIndexData } from '../bake/mesh-data.ts';
import * as stored from './generated/schema.ts';
import { writeNumbers } from './write-values.ts';

const INDEX_ARRAYS = [
  ['cornerEdge', stored.RouteIndex.addCornerEdge],
  ['polygonSightingStart', stored.RouteIndex.addPolygonSightingStart],
  ['sightings', stored.RouteIndex.addSightings],
  ['exitLabelStart', stored.RouteIndex.addExitLabelStart],
  ['labelHub', stored.RouteIndex.addLabelHub],
  ['labelDistance', stored.RouteIndex.addLabelDistance],
  ['labelNext', stored.RouteIndex.addLabelNext],
] as const;

export function writeLandmarks(builder: Builder, table: LandmarkData): Offset {
  const [surfaces, costs] = [writeNumbers(builder, table.surfaces), writeNumbers(builder, table.costs)];
  const [rates, places] = [writeNumbers(builder, table.rates), writeNumbers(builder, table.places)];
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
  const vectors = INDEX_ARRAYS.map(([name, add]) => ({ add, offset: writeNumbers(builder, index[name]) }));
  stored.RouteIndex.startRouteIndex(builder);
  for (const { add, offset } of vectors) add(builder, offset);
  return stored.RouteIndex.endRouteIndex(builder);
}

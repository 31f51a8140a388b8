import type { LandmarkData, RouteIndexData } from '../bake/mesh-data.ts';
import type * as stored from './generated/schema.ts';

export function readRouteIndex(index: stored.RouteIndex): RouteIndexData {
  return {
    cornerEdge: index.cornerEdgeArray() ?? new Uint32Array(),
    polygonSightingStart: index.polygonSightingStartArray() ?? new Uint32Array(),
    sightings: index.sightingsArray() ?? new Uint32Array(),
    exitLabelStart: index.exitLabelStartArray() ?? new Uint32Array(),
    labelHub: index.labelHubArray() ?? new Uint32Array(),
    labelDistance: index.labelDistanceArray() ?? new Float32Array(),
    labelNext: index.labelNextArray() ?? new Uint32Array(),
  };
}

export function readLandmarks(table: stored.Landmarks): LandmarkData {
  return {
    radius: table.radius(),
    surfaces: table.surfacesArray() ?? new Uint32Array(),
    rates: table.ratesArray() ?? new Float64Array(),
    isUniform: table.isUniform(),
    count: table.count(),
    places: table.placesArray() ?? new Float64Array(),
    costs: table.costsArray() ?? new Float32Array(),
  };
}

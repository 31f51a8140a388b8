import type { Region } from '../../bake/nav-mesh.ts';
import type { CostField } from '../ground/cost-field.ts';
import { regionOfMeshPoint } from '../ground/mesh-point.ts';
import type { Hop } from './hops.ts';

/** A move into a region: over a shared edge, or by a link. */
export interface Move {
  field: CostField;
  region: Region;
  hop?: Hop;
}

/** Returns a function that lists the moves out of a region, into open and closed ground alike. */
export function movesWith(hops: readonly Hop[]): (from: Move) => Move[] {
  const byLink = new Map<Region, Move[]>();
  for (const hop of hops) {
    const moves = byLink.get(regionOfMeshPoint(hop.from)) ?? [];
    byLink.set(regionOfMeshPoint(hop.from), moves);
    moves.push({ field: hop.to.field, region: regionOfMeshPoint(hop.to), hop });
  }
  return ({ field, region }) => [
    ...region.neighbours.map((neighbour) => ({ field, region: neighbour })),
    ...(byLink.get(region) ?? []),
  ];
}

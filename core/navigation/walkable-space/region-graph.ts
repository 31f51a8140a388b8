import type { Region } from '../../bake/nav-mesh.ts';
import type { CostField } from '../ground/cost-field.ts';
import { regionOfMeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from './directed-links.ts';

/** A move into a region: over a shared edge, or by a link. */
export interface Move {
  field: CostField;
  region: Region;
  link?: DirectedLink;
}

/** Returns a function that lists the moves out of a region, into open and closed ground alike. */
export function movesWith(links: readonly DirectedLink[]): (from: Move) => Move[] {
  const byLink = new Map<Region, Move[]>();
  for (const link of links) {
    const moves = byLink.get(regionOfMeshPoint(link.from)) ?? [];
    byLink.set(regionOfMeshPoint(link.from), moves);
    moves.push({ field: link.to.field, region: regionOfMeshPoint(link.to), link });
  }
  return ({ field, region }) => [
    ...region.neighbours.map((neighbour) => ({ field, region: neighbour })),
    ...(byLink.get(region) ?? []),
  ];
}

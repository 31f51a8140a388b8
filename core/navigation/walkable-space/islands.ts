import type { Region } from '../../bake/nav-mesh.ts';
import type { CostField } from '../ground/cost-field.ts';
import { type MeshPoint, regionOfMeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from './directed-links.ts';

/** The island of a region that is not open. */
export const NO_ISLAND = -1;

/**
 * Connected components: the sets of open regions that are joined without links. They are numbered across all of a
 * body's meshes.
 */
export class Islands {
  count = 0;
  private readonly byField = new Map<CostField, Int32Array>();
  private readonly onward = new Map<number, Set<number>>();
  private readonly reaches = new Map<number, Set<number>>();

  constructor(fields: readonly CostField[], links: readonly DirectedLink[]) {
    for (const field of fields) this.byField.set(field, this.label(field));
    for (const { from, to } of links) {
      const island = this.ofMeshPoint(from);
      this.onward.set(island, (this.onward.get(island) ?? new Set<number>()).add(this.ofMeshPoint(to)));
    }
  }

  ofRegion(field: CostField, region: Region): number {
    return this.byField.get(field)?.[region.id] ?? NO_ISLAND;
  }

  ofMeshPoint(meshPoint: MeshPoint): number {
    return this.ofRegion(meshPoint.field, regionOfMeshPoint(meshPoint));
  }

  /** Whether one island can be reached from the other, using any links. */
  leadsTo(from: number, to: number): boolean {
    if (from === NO_ISLAND || to === NO_ISLAND) return false;
    return from === to || (this.onward.has(from) && this.reachOf(from).has(to));
  }

  private reachOf(start: number): Set<number> {
    const known = this.reaches.get(start);
    if (known) return known;
    const reach = new Set([start]);
    for (const island of reach) for (const next of this.onward.get(island) ?? []) reach.add(next);
    this.reaches.set(start, reach);
    return reach;
  }

  /** A flood fill. It visits every region after every change, so it uses plain loops for speed. */
  private label({ mesh, rate }: CostField): Int32Array {
    const islands = new Int32Array(mesh.regionSlots).fill(NO_ISLAND);
    const waiting: Region[] = [];
    for (const regions of mesh.regionsByChunk) {
      for (const seed of regions) {
        if (islands[seed.id] !== NO_ISLAND || rate[seed.firstPolygon] === Infinity) continue;
        islands[seed.id] = this.count;
        for (let member: Region | undefined = seed; member; member = waiting.pop()) {
          for (const neighbour of member.neighbours) {
            if (islands[neighbour.id] !== NO_ISLAND || rate[neighbour.firstPolygon] === Infinity) continue;
            islands[neighbour.id] = this.count;
            waiting.push(neighbour);
          }
        }
        this.count++;
      }
    }
    return islands;
  }
}

import type { LiveMesh } from '../../bake/live-mesh.ts';
import { type NavMesh, type Region, WALL } from '../../bake/nav-mesh.ts';
import type { Surface } from '../../scene/project.ts';
import { type Door, isShutTo } from '../nav-scene/doors.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import type { QueryFilter } from '../query-filter.ts';

/**
 * One mesh with a query filter applied: the rate (cost per map unit) of each polygon. A polygon with a finite rate is
 * open.
 */
export class CostField {
  readonly mesh: NavMesh;
  /** By polygon. Replaced as the mesh grows. */
  rate = new Float64Array(0);
  /** Over the open polygons. */
  minRate = Infinity;
  maxRate = 0;
  isAllOpen = true;
  private readonly minByChunk: Float64Array;
  private readonly maxByChunk: Float64Array;
  private readonly chunksWithClosed = new Set<number>();
  private version = -1;

  constructor(
    readonly navScene: NavScene,
    readonly surface: Surface,
    readonly filter: QueryFilter,
    readonly live: LiveMesh = navScene.mesh(surface, filter.radius),
  ) {
    this.mesh = this.live.current();
    this.minByChunk = new Float64Array(this.mesh.chunkCount);
    this.maxByChunk = new Float64Array(this.mesh.chunkCount);
    this.refresh();
  }

  /** Updates the rates to match the scene. Returns the chunks that have changed. */
  refresh(): number[] {
    const mesh = this.live.current();
    if (mesh.version === this.version) return [];
    const changed = mesh.groundChangedSince(this.version);
    this.version = mesh.version;
    if (this.rate.length < mesh.regionOf.length) {
      const larger = new Float64Array(mesh.firstEdge.length);
      larger.set(this.rate);
      this.rate = larger;
    }
    for (const chunk of changed) this.rateChunk(chunk);
    this.minRate = this.minByChunk.reduce((least, rate) => Math.min(least, rate), Infinity);
    this.maxRate = this.maxByChunk.reduce((greatest, rate) => Math.max(greatest, rate), 0);
    this.isAllOpen = this.chunksWithClosed.size === 0;
    return changed;
  }

  /** The first door that keeps this body out of the region. */
  shutDoorOf({ doors }: Region): Door | undefined {
    for (const id of doors) {
      const door = this.navScene.features.doors.get(id);
      if (isShutTo(door, this.filter)) return door;
    }
    return undefined;
  }

  isOpen(region: Region): boolean {
    return this.rate[region.firstPolygon] !== Infinity;
  }

  /** Infinity when the edge is a wall, or what lies across it is not open. */
  rateAcross(edge: number): number {
    const twin = this.mesh.twin[edge];
    return twin === WALL ? Infinity : this.rate[this.mesh.polygonOf[twin]];
  }

  private rateChunk(chunk: number): void {
    let least = Infinity;
    let greatest = 0;
    this.chunksWithClosed.delete(chunk);
    for (const region of this.mesh.regionsByChunk[chunk]) {
      const rate = this.shutDoorOf(region) ? Infinity : (this.filter.rates.get(region.area) ?? Infinity);
      this.rate.fill(rate, region.firstPolygon, region.polygonEnd);
      least = Math.min(least, rate);
      if (rate === Infinity) this.chunksWithClosed.add(chunk);
      else greatest = Math.max(greatest, rate);
    }
    this.minByChunk[chunk] = least;
    this.maxByChunk[chunk] = greatest;
  }
}

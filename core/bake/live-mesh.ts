import { type Box, boxesOverlap, growBox } from '../geometry/box.ts';
import type { Surface } from '../scene/project.ts';
import { bakeChunk } from './bake-chunk.ts';
import { flattenMesh, restoreMesh } from './flatten.ts';
import { influenceOf } from './inflate.ts';
import { type MeshData, STEPS_PER_UNIT } from './mesh-data.ts';
import { NavMesh } from './nav-mesh.ts';
import type { SceneSources } from './sources.ts';
import { stitchChunks } from './stitch.ts';

/** Rebakes leave unused edge slots behind. Fewer than this are not worth compacting. */
const SPARE_EDGE_SLOTS = 20_000;

/** A mesh that is rebaked as its sources change. Stale chunks are baked lazily, when the mesh is next read. */
export class LiveMesh {
  /** True while the mesh is exactly as it was loaded from stored data. */
  isAsStored: boolean;
  private readonly mesh: NavMesh;
  private readonly stale = new Set<number>();
  private stored: MeshData | undefined;
  private slotsWhenCompact = Infinity;

  constructor(
    readonly sources: SceneSources,
    readonly surface: Surface,
    readonly radius: number,
    stored?: MeshData,
  ) {
    this.mesh = new NavMesh(sources.grid, surface.id, radius);
    this.stored = stored;
    this.isAsStored = stored !== undefined;
    if (!stored) this.invalidate(sources.grid.bounds);
  }

  /** How many chunks the next call of `current` will bake. */
  get staleCount(): number {
    return this.stale.size;
  }

  /** Marks the chunks near the box as stale. */
  invalidate(box: Box): void {
    for (const chunk of this.chunksNear(box)) this.stale.add(chunk);
    if (this.stale.size) this.isAsStored = false;
  }

  /** Marks the chunks near the box as changed without rebaking them, as when a door opens. */
  touch(box: Box): void {
    for (const chunk of this.chunksNear(box)) this.mesh.touch(chunk);
  }

  current(): NavMesh {
    if (this.stored || this.stale.size) this.bakeSome(Infinity);
    return this.mesh;
  }

  /** Bakes at most `limit` stale chunks, so that a long bake can report progress or be cancelled. */
  bakeSome(limit: number): void {
    const { mesh } = this;
    if (this.stored) restoreMesh(mesh, this.stored);
    this.stored = undefined;
    const chunks = new Set<number>();
    for (const chunk of this.stale) {
      if (chunks.size >= limit) break;
      mesh.setChunk(chunk, bakeChunk(this.sources, chunk, this.surface, this.radius));
      chunks.add(chunk);
    }
    stitchChunks(mesh, chunks);
    for (const chunk of chunks) this.stale.delete(chunk);
    if (!this.stale.size) this.compact();
  }

  private chunksNear(box: Box): number[] {
    const { grid } = this.sources;
    // One step wider, for a chunk whose surroundings only touch the box.
    const reach = growBox(box, influenceOf(this.radius) + 1 / STEPS_PER_UNIT);
    return boxesOverlap(box, grid.bounds) ? grid.chunksIn(reach) : [];
  }

  private compact(): void {
    const { mesh } = this;
    if (mesh.edgeSlots > 2 * this.slotsWhenCompact + SPARE_EDGE_SLOTS) restoreMesh(mesh, flattenMesh(mesh));
    else if (this.slotsWhenCompact !== Infinity) return;
    this.slotsWhenCompact = mesh.edgeSlots;
  }
}

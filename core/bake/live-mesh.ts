import { type Box, boxesOverlap, growBox } from '../geometry/box.ts';
import type { Surface } from '../scene/project.ts';
import { bakeChunk } from './bake-chunk.ts';
import { flattenMesh, restoreMesh } from './flatten.ts';
import { influenceOf } from './inflate.ts';
import { type MeshData, STEPS_PER_UNIT } from './mesh-data.ts';
import { NavMesh } from './nav-mesh.ts';
import type { SceneSources } from './sources.ts';
import { stitchChunks } from './stitch.ts';

/** Below this many slots, what rebakes leave behind is not worth sweeping up. */
const SPARE_EDGE_SLOTS = 20_000;

/** A mesh that keeps up with its sources. Chunks are rebaked when the mesh is next asked for, each once. */
export class LiveMesh {
  /** Whether it was given its polygons and has not been told of any change since. */
  isAsStored: boolean;
  private readonly mesh: NavMesh;
  private readonly stale = new Set<number>();
  private stored: MeshData | undefined;
  private slotsWhenTidy = Infinity;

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

  /** Notes that something in the box has changed. */
  invalidate(box: Box): void {
    for (const chunk of this.chunksNear(box)) this.stale.add(chunk);
    if (this.stale.size) this.isAsStored = false;
  }

  /** Notes that the polygons near the box keep their shape but not their meaning, as when a door opens. */
  touch(box: Box): void {
    for (const chunk of this.chunksNear(box)) this.mesh.touch(chunk);
  }

  current(): NavMesh {
    if (this.stored || this.stale.size) this.bakeSome(Infinity);
    return this.mesh;
  }

  /** Bakes at most that many stale chunks, so that a long bake can report its progress or be given up. */
  bakeSome(most: number): void {
    const { mesh } = this;
    if (this.stored) restoreMesh(mesh, this.stored);
    this.stored = undefined;
    const chunks = new Set<number>();
    for (const chunk of this.stale) {
      if (chunks.size >= most) break;
      mesh.layChunk(chunk, bakeChunk(this.sources, chunk, this.surface, this.radius));
      chunks.add(chunk);
    }
    stitchChunks(mesh, chunks);
    for (const chunk of chunks) this.stale.delete(chunk);
    if (!this.stale.size) this.tidy();
  }

  private chunksNear(box: Box): number[] {
    const { grid } = this.sources;
    // One step wider, for a chunk whose surroundings only touch the box.
    const reach = growBox(box, influenceOf(this.radius) + 1 / STEPS_PER_UNIT);
    return boxesOverlap(box, grid.bounds) ? grid.chunksIn(reach) : [];
  }

  private tidy(): void {
    const { mesh } = this;
    if (mesh.edgeSlots > 2 * this.slotsWhenTidy + SPARE_EDGE_SLOTS) restoreMesh(mesh, flattenMesh(mesh));
    else if (this.slotsWhenTidy !== Infinity) return;
    this.slotsWhenTidy = mesh.edgeSlots;
  }
}

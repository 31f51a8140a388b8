import { type Box, boxesOverlap } from '../geometry/box.ts';
import { type Outline, outlineBox } from '../geometry/outline.ts';
import { type Layer, layersOfKind, type PlacedObject } from '../scene/layers.ts';
import type { SceneObject } from '../scene/objects.ts';
import { objectOutline, objectSolids } from '../scene/placement.ts';
import type { Tileset } from '../scene/tilesets.ts';
import type { Change } from './cell-changes.ts';
import type { ChunkGrid } from './chunk-grid.ts';
import { ObjectWatch } from './object-watch.ts';

/** One shape that affects the bake: a solid, a door or an area. */
export type Footprint = { outline: Outline; box: Box } & (
  | { kind: 'solid' }
  | { kind: 'door'; objectId: number }
  /** Of two areas, the one of higher rank wins. */
  | { kind: 'area'; area: number; overpass: boolean; rank: number }
);

interface Entry extends PlacedObject {
  footprints: Footprint[];
  /** The number of the last update in which the object still existed. */
  seenIn: number;
}

/** The footprints of a scene's objects and of run-time obstacles, by chunk. */
export class FootprintIndex {
  private readonly byChunk = new Map<number, Set<Footprint>>();
  private readonly entries = new Map<SceneObject, Entry>();
  private areasInOrder: Footprint[] = [];
  private readonly watch = new ObjectWatch();
  private tilesets: readonly Tileset[] = [];
  private updates = 0;

  constructor(private readonly grid: ChunkGrid) {}

  within(box: Box): Footprint[] {
    const found = new Set<Footprint>();
    for (const chunk of this.byChunk.size ? this.grid.chunksIn(box) : []) {
      for (const footprint of this.byChunk.get(chunk) ?? []) if (boxesOverlap(footprint.box, box)) found.add(footprint);
    }
    return [...found];
  }

  add(footprint: Footprint): void {
    for (const chunk of this.grid.chunksIn(footprint.box)) {
      this.byChunk.set(chunk, (this.byChunk.get(chunk) ?? new Set<Footprint>()).add(footprint));
    }
  }

  remove(footprint: Footprint): void {
    for (const chunk of this.grid.chunksIn(footprint.box)) this.byChunk.get(chunk)?.delete(footprint);
  }

  /** Updates the index to match the layers. Returns the boxes in which something changed. */
  update(layers: readonly Layer[], tilesets: readonly Tileset[]): Change[] {
    const propsMayDiffer = tilesets !== this.tilesets;
    if (!this.watch.seesChange(layers) && !propsMayDiffer) return [];
    this.tilesets = tilesets;
    this.updates++;

    const changed: Change[] = [];
    const areas: Footprint[] = [];
    for (const { layer, offset } of layersOfKind(layers, 'objects')) {
      for (const object of layer.objects) {
        const { footprints } = this.refresh({ object, offset }, propsMayDiffer, changed);
        if (footprints[0]?.kind === 'area') areas.push(footprints[0]);
      }
    }
    for (const entry of this.entries.values()) if (entry.seenIn !== this.updates) this.drop(entry, changed);
    this.rankAreas(areas, changed);
    return changed;
  }

  private refresh(placed: PlacedObject, propsMayDiffer: boolean, changed: Change[]): Entry {
    const known = this.entries.get(placed.object);
    if (known && this.isStillValid(known, placed, propsMayDiffer)) {
      known.seenIn = this.updates;
      return known;
    }
    // The same object can be in two layers at once. The second is copied, so that it has its own map key.
    const object = known?.seenIn === this.updates ? { ...placed.object } : placed.object;
    if (known && object === placed.object) this.drop(known, changed);
    const entry = {
      object,
      offset: placed.offset,
      footprints: footprintsOf(placed, this.tilesets),
      seenIn: this.updates,
    };
    this.entries.set(object, entry);
    for (const footprint of entry.footprints) {
      this.add(footprint);
      changed.push({ ...footprint.box, onlyBlocks: footprint.kind === 'solid' });
    }
    return entry;
  }

  private isStillValid(known: Entry, placed: PlacedObject, propsMayDiffer: boolean): boolean {
    if (known.seenIn === this.updates) return false;
    if (known.offset.x !== placed.offset.x || known.offset.y !== placed.offset.y) return false;
    if (!propsMayDiffer || placed.object.shape.kind !== 'prop') return true;
    return JSON.stringify(known.footprints) === JSON.stringify(footprintsOf(placed, this.tilesets));
  }

  private drop(entry: Entry, changed: Change[]): void {
    this.entries.delete(entry.object);
    for (const footprint of entry.footprints) {
      this.remove(footprint);
      changed.push(footprint.box);
    }
  }

  private rankAreas(areas: Footprint[], changed: Change[]): void {
    const [before, after] = [new Set(this.areasInOrder), new Set(areas)];
    const oldOrder = this.areasInOrder.filter((area) => after.has(area));
    areas
      .filter((area) => before.has(area))
      .forEach((area, index) => {
        if (oldOrder[index] !== area) changed.push(area.box);
      });
    areas.forEach((area, rank) => {
      if (area.kind === 'area') area.rank = rank;
    });
    this.areasInOrder = areas;
  }
}

export function solidFootprint(outline: Outline): Footprint {
  return { kind: 'solid', outline, box: outlineBox(outline) };
}

function footprintsOf(placed: PlacedObject, tilesets: readonly Tileset[]): Footprint[] {
  const { role, id } = placed.object;
  if (role.kind !== 'area' && role.kind !== 'door') return objectSolids(placed, tilesets).map(solidFootprint);
  const outline = objectOutline(placed);
  const shape = { outline, box: outlineBox(outline) };
  if (role.kind === 'door') return [{ kind: 'door', objectId: id, ...shape }];
  return [{ kind: 'area', area: role.area, overpass: role.overpass, rank: 0, ...shape }];
}

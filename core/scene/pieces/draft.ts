// A scene under many small changes. A thousand instances may follow one edit, and each chunk and list is copied once.

import { type CellGrid, CHUNK_CELLS, chunkKey, withChunks } from '../cells.ts';
import { movedFigure } from '../edits/figures.ts';
import { findLayer } from '../edits/layers.ts';
import { addObjects, changeObjects, cutObjects, objectNamer, removeObjects } from '../edits/objects.ts';
import { type Layer, mapLayers, placedObjects } from '../layers.ts';
import { groupBy, isEqual } from '../merge/plain-data.ts';
import { spareId } from '../merge/spare-id.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { type CellLayer, cellLayersOf, withLayerCells } from './cell-layers.ts';
import { PAINTED_AREAS } from './instance.ts';
import { contentLayers, matchingLayer, withLayerLike } from './layers.ts';
import type { Piece } from './piece.ts';

export class CellDraft {
  readonly grid: CellLayer;
  readonly #copies = new Map<string, Uint32Array>();
  /** The chunk of the latest cell, since the next one is mostly in it too. */
  #latest = {
    column: Number.NaN,
    row: Number.NaN,
    key: '',
    chunk: undefined as Uint32Array | undefined,
    isCopy: false,
  };

  constructor(grid: CellLayer) {
    this.grid = grid;
  }

  get(column: number, row: number): number {
    const index = this.#seek(column, row);
    return this.#latest.chunk?.[index] ?? 0;
  }

  set(column: number, row: number, value: number): void {
    const index = this.#seek(column, row);
    const latest = this.#latest;
    if ((latest.chunk?.[index] ?? 0) === value) return;
    if (!latest.chunk || !latest.isCopy) {
      latest.chunk = latest.chunk?.slice() ?? new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
      latest.isCopy = true;
      this.#copies.set(latest.key, latest.chunk);
    }
    latest.chunk[index] = value;
  }

  /** A chunk that has come back to what it was stays the same chunk, so that nothing redraws or rebakes it. */
  finish(): CellGrid {
    const { cells } = this.grid;
    const differs = ([key, chunk]: [string, Uint32Array]) =>
      cells[key] ? !isEqual(chunk, cells[key]) : chunk.some(Boolean);
    return withChunks(cells, new Map([...this.#copies].filter(differs)));
  }

  /** Makes the cell's chunk the latest, and returns its index there. */
  #seek(cellColumn: number, cellRow: number): number {
    const [column, row] = [Math.floor(cellColumn / CHUNK_CELLS), Math.floor(cellRow / CHUNK_CELLS)];
    if (column !== this.#latest.column || row !== this.#latest.row) {
      const key = chunkKey(column, row);
      const copy = this.#copies.get(key);
      this.#latest = { column, row, key, chunk: copy ?? this.grid.cells[key], isCopy: copy !== undefined };
    }
    return (cellRow - row * CHUNK_CELLS) * CHUNK_CELLS + cellColumn - column * CHUNK_CELLS;
  }
}

/** An object in map coordinates, and the id of its layer. */
export interface LayeredObject {
  object: SceneObject;
  layerId: number;
}

const knownObjects = new WeakMap<Scene['layers'], Map<number, LayeredObject>>();

/** By id, bottom first, without the props that rules draw. */
export function objectsById({ layers }: Scene): ReadonlyMap<number, LayeredObject> {
  let objects = knownObjects.get(layers);
  if (!objects) {
    objects = new Map();
    for (const { layer, offset } of contentLayers(layers)) {
      if (layer.kind !== 'objects') continue;
      for (const each of layer.objects) objects.set(each.id, { object: movedFigure(each, offset), layerId: layer.id });
    }
    knownObjects.set(layers, objects);
  }
  return objects;
}

export class SceneDraft {
  /** As it was given, with any layers that have been added. */
  scene: Scene;
  readonly #original: Scene;
  readonly #cells = new Map<number, CellDraft | undefined>();
  readonly #matches = new Map<Layer, number>();
  readonly #objects = new Map<number, LayeredObject>();
  readonly #removed: number[] = [];
  readonly #orders = new Map<number, readonly number[]>();
  #objectIds: Set<number> | undefined;
  #namer: ((wanted: string) => string) | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
    this.#original = scene;
  }

  /** Undefined for a layer that the scene has lost. */
  cells(layerId: number): CellDraft | undefined {
    if (!this.#cells.has(layerId)) {
      const grid = cellLayersOf(this.scene).find(({ id }) => id === layerId);
      this.#cells.set(layerId, grid && new CellDraft(grid));
    }
    return this.#cells.get(layerId);
  }

  /** The id of the scene's layer for one of a piece's. If it has none, an empty one is added, in the piece's order. */
  layerFor(piece: Piece, layerId: number): number {
    const wanted = findLayer(piece, layerId)?.layer;
    if (!wanted) return PAINTED_AREAS;
    let id = this.#matches.get(wanted) ?? matchingLayer(this.scene, wanted)?.layer.id;
    if (id === undefined) {
      ({ scene: this.scene, id } = withLayerLike(this.scene, piece, wanted));
      this.#cells.delete(id);
    }
    this.#matches.set(wanted, id);
    return id;
  }

  object(id: number): LayeredObject | undefined {
    return this.#objects.get(id) ?? objectsById(this.#original).get(id);
  }

  /** Adds it on top of the layer, unless the layer has an object with its id. */
  setObject(object: SceneObject, layerId: number): void {
    this.#objects.set(object.id, { object, layerId });
  }

  removeObject(id: number): void {
    this.#removed.push(id);
  }

  /** Makes the objects trade places within their layers, so that they lie in this order. */
  restack(ids: readonly number[]): void {
    for (const id of ids) this.#orders.set(id, ids);
  }

  /** A new id that depends only on the seed, so that two branches which follow one change agree on it. */
  objectIdFrom(id: number, seed: number): number {
    this.#objectIds ??= new Set(placedObjects(this.#original.layers).map(({ object }) => object.id));
    return spareId({ id, name: String(seed) }, this.#objectIds);
  }

  freeName(wanted: string): string {
    if (!wanted) return wanted;
    this.#namer ??= objectNamer(this.#original);
    return this.#namer(wanted);
  }

  finish(): Scene {
    let { scene } = this;
    for (const [id, draft] of this.#cells) if (draft) scene = withLayerCells(scene, id, draft.finish());
    if (this.#objects.size) scene = this.#withObjects(scene);
    if (this.#orders.size)
      scene = withFields(scene, { layers: mapLayers(scene.layers, (layer) => this.#restacked(layer)) });
    return removeObjects(scene, this.#removed);
  }

  #restacked(layer: Layer): Layer {
    if (layer.kind !== 'objects') return layer;
    const byId = new Map(layer.objects.map((object) => [object.id, object]));
    const waiting = new Map<readonly number[], SceneObject[]>();
    const objects = mapShared(layer.objects, (object) => {
      const order = this.#orders.get(object.id);
      if (!order) return object;
      if (!waiting.has(order))
        waiting.set(
          order,
          order.flatMap((id) => byId.get(id) ?? []),
        );
      return waiting.get(order)?.shift() ?? object;
    });
    return withFields(layer, { objects });
  }

  #withObjects(given: Scene): Scene {
    const before = objectsById(this.#original);
    const all = [...this.#objects.values()];
    const stays = ({ object, layerId }: LayeredObject) => before.get(object.id)?.layerId === layerId;
    const idsOf = (objects: LayeredObject[]) => objects.map(({ object }) => object.id);
    const arriving = all.filter((each) => !stays(each));
    const changed = all.filter((each) => stays(each) && !isEqual(each.object, before.get(each.object.id)?.object));
    let scene = changeObjects(cutObjects(given, idsOf(arriving)), idsOf(changed), (old, { x, y }) =>
      movedFigure(this.#objects.get(old.id)?.object ?? old, { x: -x, y: -y }),
    );
    for (const group of groupBy(arriving, ({ layerId }) => String(layerId)).values()) {
      const [{ layerId }] = group;
      const { x = 0, y = 0 } = findLayer(scene, layerId)?.offset ?? {};
      scene = addObjects(
        scene,
        layerId,
        group.map(({ object }) => movedFigure(object, { x: -x, y: -y })),
      );
    }
    return scene;
  }
}

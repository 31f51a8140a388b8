import type { Box } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import { type CellGrid, CHUNK_CELLS, chunkRange } from '../../core/scene/cells.ts';
import { flattenLayers, type Layer } from '../../core/scene/layers.ts';
import type { SceneObject, Size } from '../../core/scene/objects.ts';
import { cellSizeOf } from '../../core/scene/placement.ts';
import type { Scene } from '../../core/scene/project.ts';
import { objectBox } from '../kernel/document/object-index.ts';

/** Where two versions of a scene differ, as boxes of the map. */
export interface SceneChanges {
  tiles: Box[];
  props: Box[];
  /** Props included. */
  objects: Box[];
}

/** These fields are either compared item by item, or not visible on the map. */
const COMPARED_APART = new Set([
  'cells',
  'objects',
  'layers',
  'paintedAreas',
  'name',
  'locked',
  'properties',
  'dismissed',
]);

function sameLook<T extends Layer | Scene>(before: T, after: T): boolean {
  const [old, fields] = [before, after].map((each) => new Map(Object.entries(each)));
  return [...old.keys(), ...fields.keys()].every((key) => COMPARED_APART.has(key) || old.get(key) === fields.get(key));
}

/** One box for each changed chunk, around its changed cells. */
export function changedCells(before: CellGrid, after: CellGrid, cell: Size, offset: Point): Box[] {
  if (before === after) return [];
  const keys = Object.keys(after).filter((key) => before[key] !== after[key]);
  for (const key in before) if (!after[key]) keys.push(key);
  return keys.flatMap((key) => {
    const [old, chunk]: (Uint32Array | undefined)[] = [before[key], after[key]];
    let [left, top, right, bottom] = [CHUNK_CELLS, CHUNK_CELLS, 0, 0];
    for (let index = 0; index < CHUNK_CELLS * CHUNK_CELLS; index++) {
      if ((old?.[index] ?? 0) === (chunk?.[index] ?? 0)) continue;
      const [column, row] = [index % CHUNK_CELLS, Math.floor(index / CHUNK_CELLS)];
      [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
      [top, bottom] = [Math.min(top, row), row + 1];
    }
    if (left >= right) return [];
    const range = chunkRange(key);
    const x = (column: number) => offset.x + (range.left + column) * cell.width;
    const y = (row: number) => offset.y + (range.top + row) * cell.height;
    return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  });
}

/** The objects that were removed, added, replaced or reordered. */
function changedObjects(before: SceneObject[], after: SceneObject[]): SceneObject[] {
  if (before === after) return [];
  const [old, kept] = [new Set(before), new Set(after)];
  const stayed = before.filter((object) => kept.has(object));
  const reordered = after.filter((object) => old.has(object)).filter((object, index) => object !== stayed[index]);
  return [...before.filter((object) => !kept.has(object)), ...after.filter((object) => !old.has(object)), ...reordered];
}

function compareScenes(before: Scene, after: Scene): SceneChanges | null {
  const [oldLayers, layers] = [before, after].map((scene) => flattenLayers(scene.layers));
  if (!sameLook(before, after) || oldLayers.length !== layers.length) return null;
  const changes: SceneChanges = { tiles: [], props: [], objects: [] };
  for (const [index, { layer, offset, groups }] of layers.entries()) {
    const old = oldLayers[index].layer;
    if (!sameLook(old, layer) || oldLayers[index].groups.length !== groups.length) return null;
    if (layer.kind === 'tiles' && old.kind === 'tiles') {
      changes.tiles = changes.tiles.concat(changedCells(old.cells, layer.cells, cellSizeOf(after, layer), offset));
    } else if (layer.kind === 'objects' && old.kind === 'objects') {
      for (const object of changedObjects(old.objects, layer.objects)) {
        const { left, top, right, bottom } = objectBox(object);
        const box = { left: left + offset.x, top: top + offset.y, right: right + offset.x, bottom: bottom + offset.y };
        changes.objects.push(box);
        if (object.shape.kind === 'prop') changes.props.push(box);
      }
    }
  }
  return changes;
}

let latest: { before: Scene; after: Scene; changes: SceneChanges | null } | undefined;

/** Null when the change is to the scene or its layers themselves, and so may show anywhere. */
export function sceneChanges(before: Scene, after: Scene): SceneChanges | null {
  // During a stroke, several overlays make the same comparison in each frame.
  if (latest?.before !== before || latest.after !== after)
    latest = { before, after, changes: compareScenes(before, after) };
  return latest.changes;
}

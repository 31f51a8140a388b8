import type { Box } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import { type CellGrid, changedRanges } from '../../core/scene/cells.ts';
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
  'autoTiles',
  'properties',
  'dismissed',
]);

function sameLook<T extends Layer | Scene>(before: T, after: T): boolean {
  const [old, fields] = [before, after].map((each) => new Map(Object.entries(each)));
  return [...old.keys(), ...fields.keys()].every((key) => COMPARED_APART.has(key) || old.get(key) === fields.get(key));
}

/** One box for each changed chunk, around its changed cells. */
export function changedCells(before: CellGrid, after: CellGrid, cell: Size, offset: Point): Box[] {
  const x = (column: number) => offset.x + column * cell.width;
  const y = (row: number) => offset.y + row * cell.height;
  return changedRanges(before, after).map(({ left, top, right, bottom }) => ({
    left: x(left),
    top: y(top),
    right: x(right),
    bottom: y(bottom),
  }));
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

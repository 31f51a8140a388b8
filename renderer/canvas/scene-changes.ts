import type { Box } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import { asGroup, isRuleLayer, tiersOf } from '../../core/scene/auto-tiles/rule-layers.ts';
import { type CellGrid, changedRanges } from '../../core/scene/cells.ts';
import { flattenLayers, type Layer, type PlacedLayer } from '../../core/scene/layers.ts';
import { isEqual } from '../../core/scene/merge/plain-data.ts';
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
  'instances',
  'prefabBases',
]);

function sameLook<T extends Layer | Scene>(before: T, after: T): boolean {
  const [old, fields] = [before, after].map((each) => new Map(Object.entries(each)));
  return [...old.keys(), ...fields.keys()].every(
    (key) => COMPARED_APART.has(key) || isEqual(old.get(key), fields.get(key)),
  );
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

/** Adds what differs between two versions of a layer. A layer that is new or gone has only one. */
function addChanges(changes: SceneChanges, scene: Scene, offset: Point, before?: Layer, after?: Layer): void {
  const layer = after ?? before;
  if (layer?.kind === 'tiles') {
    const [old, cells] = [before, after].map((each) => (each?.kind === 'tiles' ? each.cells : {}));
    changes.tiles = changes.tiles.concat(changedCells(old, cells, cellSizeOf(scene, layer), offset));
  } else if (layer?.kind === 'objects') {
    const [old, objects] = [before, after].map((each) => (each?.kind === 'objects' ? each.objects : []));
    for (const object of changedObjects(old, objects)) {
      const { left, top, right, bottom } = objectBox(object);
      const box = { left: left + offset.x, top: top + offset.y, right: right + offset.x, bottom: bottom + offset.y };
      changes.objects.push(box);
      if (object.shape.kind === 'prop') changes.props.push(box);
    }
  }
}

/**
 * A stroke can give a rule layer another tier, and so turn it from a tile layer into a group. Both forms are compared as
 * groups, tier by tier.
 */
function comparable(layer: Layer): Layer {
  if (isRuleLayer(layer)) {
    const tiers = (layer.kind === 'group' ? layer.layers : tiersOf(layer)).map((tier, id) => ({ ...tier, id }));
    return asGroup(layer, tiers);
  }
  return layer.kind === 'group' ? { ...layer, layers: layer.layers.map(comparable) } : layer;
}

/** By the ids of a layer's groups and its own. */
function layersByPath({ layers }: Scene): Map<string, PlacedLayer> {
  const pathOf = ({ layer, groups }: PlacedLayer) => [...groups, layer].map(({ id }) => id).join();
  return new Map(flattenLayers(layers.map(comparable)).map((placed) => [pathOf(placed), placed]));
}

/** Those that `others` has too, and the rest. */
function splitLayers(layers: Map<string, PlacedLayer>, others: Map<string, PlacedLayer>): PlacedLayer[][] {
  return [true, false].map((isShared) =>
    [...layers].flatMap(([path, placed]) => (others.has(path) === isShared ? [placed] : [])),
  );
}

function compareScenes(before: Scene, after: Scene): SceneChanges | null {
  if (!sameLook(before, after)) return null;
  const [old, now] = [before, after].map(layersByPath);
  const [[oldLayers, removed], [layers, added]] = [splitLayers(old, now), splitLayers(now, old)];
  if ([...removed, ...added].some(({ layer }) => layer.kind === 'image')) return null;
  const changes: SceneChanges = { tiles: [], props: [], objects: [] };
  for (const [index, { layer, offset }] of layers.entries()) {
    if (!sameLook(oldLayers[index].layer, layer)) return null;
    addChanges(changes, after, offset, oldLayers[index].layer, layer);
  }
  for (const { layer, offset } of removed) addChanges(changes, before, offset, layer);
  for (const { layer, offset } of added) addChanges(changes, after, offset, undefined, layer);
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

// Takes a piece out of a scene.

import { type Box, boxAround, joinBoxes } from '../../geometry/box.ts';
import { outlineBox } from '../../geometry/outline.ts';
import { newScene } from '../defaults.ts';
import { tidy } from '../edits/figures.ts';
import type { Layer } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import { objectOutline } from '../placement.ts';
import { layCells, liftInstances } from '../prefabs/instance-cells.ts';
import { instancesIn } from '../prefabs/instances.ts';
import type { Scene } from '../project.ts';
import { cellFrom, cellLayersOf, cornerOf, rangeIn } from './cell-layers.ts';
import { objectsById, SceneDraft } from './draft.ts';
import type { Placement, PrefabInstance } from './instance.ts';
import { flatLayers } from './layers.ts';
import { UPRIGHT } from './orientation.ts';
import { type Piece, withInstances } from './piece.ts';
import { Placer } from './placer.ts';

/** Some of a scene. */
export interface Portion {
  /** In map units. A cell is in it if its middle is. They do not overlap. */
  boxes: Box[];
  /** The ids of the layers whose cells in the boxes belong to it, and perhaps `PAINTED_AREAS`. */
  cellLayers: number[];
  objects: number[];
  /** With their cells and objects, wherever those are. */
  instances: number[];
}

export const NO_PORTION: Portion = { boxes: [], cellLayers: [], objects: [], instances: [] };

export interface Taken {
  /** It has the scene's id, and its layers, objects and instances have their ids in the scene. */
  piece: Piece;
  /** Where it was. */
  placement: Placement;
  /** The scene without the piece's cells and instances. It still has the objects, so that a move can keep their order. */
  rest: Scene;
}

function instancesOf(scene: Scene, { instances }: Portion) {
  const ids = new Set(instances);
  return ids.size ? instancesIn(scene).filter(({ instance }) => ids.has(instance.id)) : [];
}

/** Bottom first, with those of its instances. */
export function objectsOf(scene: Scene, portion: Portion) {
  const members = instancesOf(scene, portion).flatMap(({ instance }) => Object.values(instance.objects));
  const ids = new Set([...portion.objects, ...members]);
  return ids.size ? [...objectsById(scene).values()].filter(({ object }) => ids.has(object.id)) : [];
}

export function boxOfObject(object: SceneObject): Box {
  const outline = objectOutline({ object, offset: { x: 0, y: 0 } });
  return outline.points.length ? outlineBox(outline) : boxAround([object]);
}

/** A piece has a size, even round a lone point. Its sides are whole map units, so that its objects keep their fractions. */
export function atLeastATile({ left, top, right, bottom }: Box, { tileWidth, tileHeight }: Scene): Box {
  const [x, y] = [tileWidth - (right - left), tileHeight - (bottom - top)].map((lack) => Math.max(0, lack / 2));
  return {
    left: Math.floor(left - x),
    top: Math.floor(top - y),
    right: Math.ceil(right + x),
    bottom: Math.ceil(bottom + y),
  };
}

/** Round its boxes and instances, or failing those round its objects. Null for a portion with nothing in it. */
export function boundsOf(scene: Scene, portion: Portion): Box | null {
  const boxes = [...portion.boxes, ...instancesOf(scene, portion).map(({ box }) => box)];
  if (boxes.length && (portion.boxes.length || !portion.objects.length)) return boxes.reduce(joinBoxes);
  for (const { object } of objectsOf(scene, portion)) boxes.push(boxOfObject(object));
  return boxes.length ? atLeastATile(boxes.reduce(joinBoxes), scene) : null;
}

/** A piece with the scene's layers, still empty. Each grid is moved by whole cells, so that it lines up as before. */
function emptyPiece(scene: Scene, bounds: Box, origin: Placement): Piece {
  const grids = cellLayersOf(scene);
  const emptied = (layer: Layer): Layer => {
    const grid = grids.find(({ id }) => id === layer.id);
    if (layer.kind === 'objects') return { ...layer, offset: { x: 0, y: 0 }, objects: [] };
    if (!grid || !('cells' in layer)) return layer;
    const { column, row } = cellFrom(grid, origin);
    const { x, y } = cornerOf(grid, column, row);
    return { ...layer, offset: { x: tidy(x - origin.x), y: tidy(y - origin.y) }, cells: {} };
  };
  const [right, bottom] = [bounds.right - origin.x, bounds.bottom - origin.y].map(tidy);
  return {
    ...newScene(scene.id, '', 1, 1, scene.tileWidth, scene.tileHeight),
    bounds: { left: 0, top: 0, right, bottom },
    defaultArea: scene.defaultArea,
    layers: flatLayers(scene.layers).map(emptied),
  };
}

function moveCells(from: SceneDraft, to: SceneDraft, { boxes, cellLayers }: Portion, placement: Placement): void {
  for (const id of cellLayers) {
    const [source, target] = [from.cells(id), to.cells(id)];
    if (!source || !target) continue;
    const origin = cellFrom(source.grid, placement);
    for (const { left, top, right, bottom } of boxes.map((box) => rangeIn(source.grid, box))) {
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const value = source.get(column, row);
          if (!value) continue;
          target.set(column - origin.column, row - origin.row, value);
          source.set(column, row, 0);
        }
      }
    }
  }
}

const isEmptyLayer = (layer: Layer) =>
  layer.kind === 'objects' ? !layer.objects.length : !('cells' in layer && Object.keys(layer.cells).length);

/** Null for a portion with no place. */
export function takePiece(scene: Scene, portion: Portion): Taken | null {
  const bounds = boundsOf(scene, portion);
  if (!bounds) return null;
  const placement = { x: bounds.left, y: bounds.top, ...UPRIGHT };
  const empty = emptyPiece(scene, bounds, placement);
  const [from, to] = [new SceneDraft(scene), new SceneDraft(empty)];

  const chosen = new Set(instancesOf(scene, portion));
  const lifted = chosen.size
    ? liftInstances(from, instancesIn(scene), (each) => (chosen.has(each) ? each.box : null))
    : [];
  const relaid = new Map<number, PrefabInstance>();
  for (const [placed, overrides] of lifted) {
    if (!chosen.has(placed)) relaid.set(placed.instance.id, layCells(from, placed.instance, placed.base, overrides));
  }
  moveCells(from, to, portion, placement);
  const instances = [...lifted].flatMap(([placed, overrides]) => {
    if (!chosen.has(placed)) return [];
    const { x, y, layers } = placed.instance;
    const moved = {
      x: tidy(x - placement.x),
      y: tidy(y - placement.y),
      layers: layers.map(({ id, on }) => ({ id, on })),
    };
    return layCells(to, { ...placed.instance, ...moved }, placed.base, overrides);
  });
  const placer = new Placer(empty, scene, placement);
  for (const { object, layerId } of objectsOf(scene, portion)) to.setObject(placer.objectInPiece(object), layerId);

  const filled = withInstances(to.finish(), instances, scene.prefabBases);
  const gone = new Set(portion.instances);
  const staying = (scene.instances ?? []).flatMap((each) => (gone.has(each.id) ? [] : (relaid.get(each.id) ?? each)));
  const isUsed = ({ id }: Layer) => instances.some(({ layers }) => layers.some(({ on }) => on === id));
  const kept = new Set(filled.layers.flatMap((layer) => (!isEmptyLayer(layer) || isUsed(layer) ? layer.id : [])));
  return {
    piece: { ...filled, layers: filled.layers.filter(({ id, autoTiles }) => kept.has(autoTiles?.source ?? id)) },
    placement,
    rest: chosen.size ? withInstances(from.finish(), staying) : from.finish(),
  };
}

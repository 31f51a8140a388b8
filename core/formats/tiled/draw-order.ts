// The order in which Tiled draws things that overlap.
import type { ObjectLayer } from '../../scene/layers.ts';
import type { SceneObject } from '../../scene/objects.ts';
import type { Scene } from '../../scene/project.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { sourceNotes, unusedFields } from './foreign.ts';

export interface TileOrder {
  leftward: boolean;
  upward: boolean;
}

/** It shows only where tiles are larger than the grid. */
export function tileOrderOf(scene: Scene): TileOrder {
  const order = String(unusedFields(scene).renderorder);
  return { leftward: order.startsWith('left'), upward: order.endsWith('up') };
}

/** The index, in a block of cells stored row by row, of the one to draw at this step. */
export function cellDrawnAt(step: number, columns: number, rows: number, { leftward, upward }: TileOrder): number {
  const [column, row] = [step % columns, Math.floor(step / columns)];
  return (upward ? rows - 1 - row : row) * columns + (leftward ? columns - 1 - column : column);
}

/**
 * Polku draws objects in list order, and Tiled, unless told otherwise, from the top of the map down.
 * Only props move, since the order of areas has meaning. The notes let an export undo it.
 */
export function sortedTopDown(objects: SceneObject[]): { objects: SceneObject[]; notes: JsonRecord } {
  const isPicture = ({ shape, role }: SceneObject) => shape.kind === 'prop' && role.kind !== 'area';
  const pictures = objects.filter(isPicture).sort((a, b) => a.y - b.y);
  let next = 0;
  const sorted = objects.map((object) => (isPicture(object) ? pictures[next++] : object));
  const moved = sorted.some((object, index) => object !== objects[index]);
  return { objects: sorted, notes: moved ? { pictureOrder: objects.filter(isPicture).map(({ id }) => id) } : {} };
}

/** The objects with the props that `sortedTopDown` moved back in the source's order. */
export function inSourceOrder(layer: ObjectLayer): SceneObject[] {
  const { pictureOrder } = sourceNotes(layer);
  if (!Array.isArray(pictureOrder)) return layer.objects;
  const byId = new Map<unknown, SceneObject>(layer.objects.map((object) => [object.id, object]));
  const pictures = new Set(pictureOrder.flatMap((id) => byId.get(id) ?? []));
  const inOrder = pictures.values();
  return layer.objects.map((object) => (pictures.has(object) ? (inOrder.next().value ?? object) : object));
}

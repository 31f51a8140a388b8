import Flatbush from 'flatbush';
import type { Box } from '../../../core/geometry/box.ts';
import { outlineBox } from '../../../core/geometry/outline.ts';
import type { ObjectLayer, PlacedLayer } from '../../../core/scene/layers.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { objectOutline } from '../../../core/scene/placement.ts';

const boxes = new WeakMap<SceneObject, Box>();
const indexes = new WeakMap<SceneObject[], Flatbush>();

/** In its layer's own coordinates. */
export function objectBox(object: SceneObject): Box {
  let box = boxes.get(object);
  if (!box) {
    const outline = objectOutline({ object, offset: { x: 0, y: 0 } });
    box = outlineBox(outline.points.length ? outline : { ...outline, points: [object] });
    boxes.set(object, box);
  }
  return box;
}

function indexOf(objects: SceneObject[]): Flatbush {
  let index = indexes.get(objects);
  if (!index) {
    index = new Flatbush(objects.length);
    for (const object of objects) {
      const { left, top, right, bottom } = objectBox(object);
      index.add(left, top, right, bottom);
    }
    index.finish();
    indexes.set(objects, index);
  }
  return index;
}

/** The objects of a layer whose boxes touch a box of the map, bottom first. */
export function objectsIn(
  { layer, offset }: Pick<PlacedLayer<ObjectLayer>, 'layer' | 'offset'>,
  box: Box,
): SceneObject[] {
  if (!layer.objects.length) return [];
  return indexOf(layer.objects)
    .search(box.left - offset.x, box.top - offset.y, box.right - offset.x, box.bottom - offset.y)
    .sort((a, b) => a - b)
    .map((index) => layer.objects[index]);
}

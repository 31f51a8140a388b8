// Regions of the map as boxes that do not overlap, and what lies in them.
import { type Box, boxCentre, intersectBoxes, joinBoxes } from '../../geometry/box.ts';
import { findLayer } from '../edits/layers.ts';
import { isEditable } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import { instanceOfObject, instancesIn, membersOf, type PlacedInstance } from '../prefabs/instances.ts';
import type { Scene } from '../project.ts';
import { objectsById } from './draft.ts';
import { PAINTED_AREAS } from './instance.ts';
import { contentLayers } from './layers.ts';
import { hasCells } from './placer.ts';
import { boxOfObject, NO_PORTION, type Portion } from './take.ts';

const areaOf = ({ left, top, right, bottom }: Box) => Math.max(0, right - left) * Math.max(0, bottom - top);

export function withoutBox(boxes: readonly Box[], hole: Box): Box[] {
  return boxes.flatMap((box) => {
    const cut = intersectBoxes(box, hole);
    if (!areaOf(cut)) return box;
    const beside = [
      { ...cut, left: box.left, right: cut.left },
      { ...cut, left: cut.right, right: box.right },
    ];
    return [{ ...box, bottom: cut.top }, ...beside, { ...box, top: cut.bottom }].filter(areaOf);
  });
}

export const withBox = (boxes: readonly Box[], box: Box): Box[] => [...withoutBox(boxes, box), box];

export function holdsPoint({ left, top, right, bottom }: Box, { x, y }: { x: number; y: number }): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** By its middle. A line that only passes through stays out, and so does a shape that lies mostly outside. */
function holdsObject(boxes: readonly Box[], bounds: Box, object: SceneObject): boolean {
  const box = boxOfObject(object);
  const [within, share] = [intersectBoxes(box, bounds), object.shape.kind === 'polyline' ? 1 : 0.5];
  return (
    boxes.some((each) => holdsPoint(each, boxCentre(box))) &&
    within.right - within.left >= share * (box.right - box.left) &&
    within.bottom - within.top >= share * (box.bottom - box.top)
  );
}

/** The objects, with each instance that is nothing but some of them. */
export function portionOfObjects(scene: Scene, objects: readonly number[]): Portion {
  const ids = new Set(objects);
  const owners = new Set(objects.flatMap((id) => instanceOfObject(scene, id) ?? []));
  const isWhole = ({ instance, base }: PlacedInstance) =>
    !hasCells(base) && membersOf(scene, instance).every(({ id }) => ids.has(id));
  return {
    ...NO_PORTION,
    objects: [...objects],
    instances: [...owners].filter(isWhole).map(({ instance }) => instance.id),
  };
}

export function isLockedInstance(scene: Scene, { instance }: PlacedInstance): boolean {
  return instance.layers.some(({ on }) => findLayer(scene, on)?.locked);
}

/** All in the boxes that is neither hidden nor locked. An instance that lies wholly in them comes with its hidden parts. */
export function portionIn(scene: Scene, boxes: Box[]): Portion {
  if (!boxes.length) return NO_PORTION;
  const open = new Set(contentLayers(scene.layers).flatMap((placed) => (isEditable(placed) ? placed.layer.id : [])));
  const bounds = boxes.reduce(joinBoxes);
  const objects = [...objectsById(scene).values()].flatMap(({ object, layerId }) =>
    open.has(layerId) && holdsObject(boxes, bounds, object) ? object.id : [],
  );
  const isInside = (placed: PlacedInstance) =>
    hasCells(placed.base) && !boxes.reduce(withoutBox, [placed.box]).length && !isLockedInstance(scene, placed);
  const { instances } = portionOfObjects(scene, objects);
  for (const placed of instancesIn(scene)) if (isInside(placed)) instances.push(placed.instance.id);
  const cellLayers = contentLayers(scene.layers).flatMap(({ layer }) =>
    layer.kind === 'tiles' && open.has(layer.id) ? layer.id : [],
  );
  return { boxes, cellLayers: [...cellLayers, PAINTED_AREAS], objects, instances };
}

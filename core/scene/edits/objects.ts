import type { Point } from '../../geometry/point.ts';
import { sameItems } from '../../same-items.ts';
import { idMaker } from '../ids.ts';
import { layersOfKind, placedObjects } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { leadsBetweenScenes } from '../references/visitor.ts';
import { mapScene } from '../references/walk.ts';
import { mapShared } from '../sharing.ts';
import { movedFigure } from './figures.ts';
import { changeLayer, findLayer } from './layers.ts';

const objectLists = (scene: Scene) => layersOfKind(scene.layers, 'objects').map(({ layer }) => layer.objects);

export function objectIdMaker(scene: Scene): () => number {
  return idMaker(objectLists(scene).flat());
}

export function newObjectId(scene: Scene): number {
  return objectIdMaker(scene)();
}

/** A save would refuse an object past the limit, so the edit does. */
function enforceReach({ x, y, shape }: SceneObject): void {
  const points = 'points' in shape ? shape.points : 'width' in shape ? [{ x: shape.width, y: shape.height }] : [];
  for (const point of [{ x, y }, ...points]) {
    enforceLimit('coordinate', Math.ceil(Math.max(Math.abs(point.x), Math.abs(point.y))));
  }
}

/** Gives `wanted` each time it is called, numbered where an object or an earlier call has that name. */
export function objectNamer(scene: Scene): (wanted: string) => string {
  const taken = new Set(objectLists(scene).flatMap((objects) => objects.map(({ name }) => name)));
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '');
    let name = wanted;
    for (let number = (lastNumbers.get(stem) ?? 1) + 1; name && taken.has(name); number++) {
      name = `${stem} ${number}`;
      lastNumbers.set(stem, number);
    }
    taken.add(name);
    return name;
  };
}

/** Puts objects on top of an object layer. Their coordinates are the layer's own, without its offset. */
export function addObjects(scene: Scene, layerId: number, added: readonly SceneObject[]): Scene {
  enforceLimit(
    'objects',
    objectLists(scene).reduce((count, objects) => count + objects.length, added.length),
  );
  added.forEach(enforceReach);
  return changeLayer(scene, layerId, (layer) =>
    layer.kind === 'objects' ? { ...layer, objects: layer.objects.concat(added) } : layer,
  );
}

function changeLists(scene: Scene, change: (objects: SceneObject[], offset: Point) => SceneObject[]): Scene {
  return layersOfKind(scene.layers, 'objects').reduce((changed, { layer, offset }) => {
    const objects = change(layer.objects, offset);
    return sameItems(objects, layer.objects) ? changed : changeLayer(changed, layer.id, () => ({ ...layer, objects }));
  }, scene);
}

/** `change` also gets the whole offset of the object's layer. */
export type ObjectChange = (object: SceneObject, offset: Point) => SceneObject;

export function changeObjects(scene: Scene, ids: Iterable<number>, change: ObjectChange): Scene {
  const chosen = new Set(ids);
  return changeLists(scene, (objects, offset) =>
    mapShared(objects, (object) => {
      if (!chosen.has(object.id)) return object;
      const changed = change(object, offset);
      enforceReach(changed);
      return changed;
    }),
  );
}

/** Takes the objects out and leaves every reference to them, since a paste brings them back. */
export function cutObjects(scene: Scene, ids: Iterable<number>): Scene {
  const gone = new Set(ids);
  return changeLists(scene, (objects) => objects.filter(({ id }) => !gone.has(id)));
}

/** Properties and roads let go of them. A teleport or a behaviour keeps the dead id, and the level checks report it. */
export function removeObjects(scene: Scene, ids: Iterable<number>): Scene {
  const gone = new Set(ids);
  if (!gone.size) return scene;
  return mapScene(cutObjects(scene, gone), {
    object: (reference, holder) =>
      !leadsBetweenScenes(holder) && gone.has(Number(reference.object)) ? null : reference,
  });
}

/** Puts the objects on top of another layer, where they keep their place on the map. */
export function moveObjectsToLayer(scene: Scene, ids: Iterable<number>, layerId: number): Scene {
  const target = findLayer(scene, layerId);
  if (target?.layer.kind !== 'objects') return scene;
  const moving = new Set(ids);
  for (const { id } of target.layer.objects) moving.delete(id);
  const moved = placedObjects(scene.layers)
    .filter(({ object }) => moving.has(object.id))
    .map(({ object, offset }) => movedFigure(object, { x: offset.x - target.offset.x, y: offset.y - target.offset.y }));
  if (!moved.length) return scene;
  return addObjects(cutObjects(scene, moving), layerId, moved);
}

export type Restacking = 'raise' | 'lower' | 'top' | 'bottom';

/** Moves the objects up or down within their layers, keeping their own order. */
export function restackObjects(scene: Scene, ids: Iterable<number>, how: Restacking): Scene {
  const chosen = new Set(ids);
  const isChosen = ({ id }: SceneObject) => chosen.has(id);
  const sink = (objects: SceneObject[]) => {
    if (how === 'top' || how === 'bottom') return objects.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)));
    const order = [...objects];
    for (let at = 1; at < order.length; at++) {
      if (isChosen(order[at]) && !isChosen(order[at - 1])) [order[at - 1], order[at]] = [order[at], order[at - 1]];
    }
    return order;
  };
  const upward = how === 'raise' || how === 'top';
  return changeLists(scene, (objects) => (upward ? sink(objects.toReversed()).reverse() : sink(objects)));
}

import { nextId } from '../defaults.ts';
import { layersOfKind } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { changeLayer } from './layers.ts';

const objectLists = (scene: Scene) => layersOfKind(scene.layers, 'objects').map(({ layer }) => layer.objects);

export function nextObjectId(scene: Scene): number {
  return Math.max(1, ...objectLists(scene).map(nextId));
}

/** Puts objects on top of an object layer. Their coordinates are the layer's own, without its offset. */
export function addObjects(scene: Scene, layerId: number, added: readonly SceneObject[]): Scene {
  enforceLimit(
    'objects',
    objectLists(scene).reduce((count, objects) => count + objects.length, added.length),
  );
  return changeLayer(scene, layerId, (layer) =>
    layer.kind === 'objects' ? { ...layer, objects: layer.objects.concat(added) } : layer,
  );
}

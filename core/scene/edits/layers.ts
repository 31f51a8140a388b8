import { idMaker } from '../ids.ts';
import { flattenLayers, type Layer, type PlacedLayer } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import type { Scene } from '../project.ts';
import { mapShared } from '../sharing.ts';
import { freeName } from './names.ts';

export function findLayer(scene: Scene, layerId: number): PlacedLayer | undefined {
  return flattenLayers(scene.layers).find(({ layer }) => layer.id === layerId);
}

export function layerIdMaker(scene: Scene): () => number {
  return idMaker(flattenLayers(scene.layers).map(({ layer }) => layer));
}

export function newLayerId(scene: Scene): number {
  return layerIdMaker(scene)();
}

/** `name`, numbered if a layer has it already. */
export function freeLayerName(scene: Scene, name: string): string {
  return freeName(
    flattenLayers(scene.layers).map(({ layer }) => layer),
    name,
  );
}

/** Changes the list, anywhere in the tree, that holds the layer. */
export function changeSiblings(
  scene: Scene,
  layerId: number,
  change: (siblings: Layer[], index: number) => Layer[],
): Scene {
  const within = (layers: Layer[]): Layer[] => {
    const index = layers.findIndex(({ id }) => id === layerId);
    if (index >= 0) return change(layers, index);
    return mapShared(layers, (layer) => {
      if (layer.kind !== 'group') return layer;
      const inner = within(layer.layers);
      return inner === layer.layers ? layer : { ...layer, layers: inner };
    });
  };
  const layers = within(scene.layers);
  return layers === scene.layers ? scene : { ...scene, layers };
}

export function changeLayer(scene: Scene, layerId: number, change: (layer: Layer) => Layer): Scene {
  return changeSiblings(scene, layerId, (siblings) =>
    mapShared(siblings, (layer) => (layer.id === layerId ? change(layer) : layer)),
  );
}

/** Puts the layer just above another, or on top of all. */
export function addLayer(scene: Scene, layer: Layer, aboveId?: number): Scene {
  enforceLimit('layers', flattenLayers([...scene.layers, layer]).length);
  if (aboveId === undefined || !findLayer(scene, aboveId)) return { ...scene, layers: [...scene.layers, layer] };
  return changeSiblings(scene, aboveId, (siblings, index) => siblings.toSpliced(index + 1, 0, layer));
}

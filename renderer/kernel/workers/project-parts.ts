// What a worker is sent of the project. All that it is sent is copied, which delays the page and the first answer.
import { isDecorationOnly } from '../../../core/bake/cell-source.ts';
import { mapLayers } from '../../../core/scene/layers.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';

export type ProjectPart = (project: Project, sceneInView: Scene) => Project;

/** Without the record of the sources, which is a second copy of every map. */
export const allScenes = (project: Project): Project => ({ ...project, source: undefined });

const NO_CELLS = {};

/** Enough to bake the scene in view and find routes in it. Tile layers that are only art are empty. */
export const groundInView: ProjectPart = (project, scene) => {
  const layers = mapLayers(scene.layers, (layer) =>
    layer.kind === 'tiles' && isDecorationOnly(project.tilesets, layer) ? { ...layer, cells: NO_CELLS } : layer,
  );
  const ground = { ...scene, layers, instances: undefined, prefabBases: undefined };
  return allScenes({ ...project, scenes: [ground], prefabs: undefined, stamps: undefined });
};

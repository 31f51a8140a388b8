import { buildIndex } from '../hubs/build-index.ts';
import { buildLandmarks, landmarkFilters } from '../landmarks/build-landmarks.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';

/** Gives each mesh its index and each scene its landmarks, as an export with no budget does. */
export function withIndexes(baked) {
  const { project } = baked;
  const scenes = baked.scenes.map((own, i) => {
    const scene = project.scenes[i];
    return {
      meshes: own.meshes.map((mesh) => ({ ...mesh, index: buildIndex(project, scene, mesh) })),
      links: own.links,
      landmarks: landmarkFilters(project).flatMap(
        (filter) => buildLandmarks(new NavScene(project, scene, own), filter) ?? [],
      ),
    };
  });
  return { ...baked, scenes };
}

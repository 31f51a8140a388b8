import { buildIndex } from '../hubs/build-index.ts';
import { buildLandmarks, landmarkFilters } from '../landmarks/build-landmarks.ts';

/** Gives each mesh its index and each scene its landmarks, as an export with no budget does. */
export function withIndexes(baked) {
  const { project } = baked;
  const scenes = baked.scenes.map((own, i) => {
    const scene = project.scenes[i];
    return {
      meshes: own.meshes.map((mesh) => ({ ...mesh, index: buildIndex(project, scene, mesh) })),
      links: own.links,
      landmarks: landmarkFilters(project).flatMap((filter) => buildLandmarks(project, scene, own, filter) ?? []),
    };
  });
  return { ...baked, scenes };
}

import { placedObjects } from '../scene/layers.ts';
import type { ProjectBundle } from '../scene/project.ts';
import { missingSource, unusedFields } from './tiled/foreign.ts';

/** A sentence for each missing file that could have said what blocks, or which tile lies where. */
export function incompleteCollision({ project, images }: Omit<ProjectBundle, 'warnings'>): string[] {
  const ofTilesets = project.tilesets.flatMap((tileset) => {
    const source = missingSource(tileset);
    if (source !== undefined) return [`The tileset "${source}" was missing at import`];
    const pictures = [tileset.image, ...Object.values(tileset.tiles).map(({ image }) => image)];
    const lost = pictures.find((image) => image && !images.has(image.path));
    return lost ? [`The tileset "${tileset.name}" lacks its image "${lost.path}"`] : [];
  });
  // A template that was found leaves no reference behind.
  const templates = project.scenes
    .flatMap(({ layers }) => placedObjects(layers))
    .flatMap(({ object }) => unusedFields(object).template || []);
  const ofTemplates = [...new Set(templates)].map((template) => `The template "${template}" was missing at import`);
  return [...ofTilesets, ...ofTemplates].map((cause) => `${cause}, so collision may be incomplete.`);
}

import { spriteSheetImages, tilesetImages } from '../scene/images.ts';
import { placedObjects } from '../scene/layers.ts';
import type { ProjectBundle } from '../scene/project.ts';
import { missingSource, unusedFields } from './tiled/foreign.ts';

const UNSURE = 'so collision may be incomplete.';

/** A sentence for each missing file that a game will miss too. */
export function missingFileWarnings({ project, images }: Omit<ProjectBundle, 'warnings'>): string[] {
  // Tiled takes the sizes of tiles, and so the places of their shapes, from the image. LDtk's file has them all.
  const withoutImage = project.foreign?.ldtk ? 'so a game cannot draw its tiles.' : UNSURE;
  const ofTilesets = project.tilesets.flatMap((tileset) => {
    const source = missingSource(tileset);
    if (source !== undefined) return [`The tileset "${source}" was missing at import, ${UNSURE}`];
    const lost = tilesetImages(tileset).find(({ path }) => !images.has(path));
    return lost ? [`The tileset "${tileset.name}" lacks its image "${lost.path}", ${withoutImage}`] : [];
  });
  // A template that was found leaves no reference behind.
  const templates = project.scenes
    .flatMap(({ layers }) => placedObjects(layers))
    .flatMap(({ object }) => unusedFields(object).template || []);
  const ofTemplates = [...new Set(templates)].map((name) => `The template "${name}" was missing at import, ${UNSURE}`);
  const lostSheets = new Set(spriteSheetImages(project).flatMap(({ path }) => (images.has(path) ? [] : path)));
  const ofSheets = [...lostSheets].map((path) => `The sprite sheet "${path}" is missing, so a game cannot draw it.`);
  return [...ofTilesets, ...ofSheets, ...ofTemplates];
}

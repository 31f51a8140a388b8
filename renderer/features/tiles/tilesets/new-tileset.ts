import { stemOf } from '../../../../core/formats/paths.ts';
import { newTileset } from '../../../../core/scene/defaults.ts';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { freeTilesetId } from '../../../../core/scene/edits/tilesets.ts';
import { flattenLayers } from '../../../../core/scene/layers.ts';
import type { Project, Scene } from '../../../../core/scene/project.ts';
import type { ImageRef, Tileset } from '../../../../core/scene/tilesets.ts';

/** The margins and spacings that sheets are commonly made with, likeliest first. */
const COMMON_GAPS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [0, 2],
  [2, 2],
];

/** A first guess: tiles of the scene's size, with the first gaps that use up the image exactly. */
export function proposeTileset(project: Project, { tileWidth, tileHeight }: Scene, image: ImageRef): Tileset {
  const [width, height] = [Math.min(tileWidth, image.width), Math.min(tileHeight, image.height)];
  const fits = ([margin, spacing]: number[]) =>
    (image.width - 2 * margin + spacing) % (width + spacing) === 0 &&
    (image.height - 2 * margin + spacing) % (height + spacing) === 0;
  const [margin, spacing] = COMMON_GAPS.find(fits) ?? COMMON_GAPS[0];
  const name = freeName(project.tilesets, stemOf(image.path));
  return { ...newTileset(freeTilesetId(project), name, width, height), image, margin, spacing };
}

/** With nothing in it, a scene can take another grid and lose nothing. */
export function isBlank({ layers, paintedAreas }: Scene): boolean {
  const hasContent = flattenLayers(layers).some(({ layer }) =>
    layer.kind === 'tiles'
      ? Object.keys(layer.cells).length
      : layer.kind === 'objects'
        ? layer.objects.length
        : layer.kind === 'image',
  );
  return !hasContent && !Object.keys(paintedAreas).length;
}

/** The scene with as many cells as before, of this size. */
export function withGridOf(scene: Scene, { tileWidth, tileHeight }: Pick<Scene, 'tileWidth' | 'tileHeight'>): Scene {
  const { left, top, right, bottom } = scene.bounds;
  const x = (at: number) => Math.round(at / scene.tileWidth) * tileWidth;
  const y = (at: number) => Math.round(at / scene.tileHeight) * tileHeight;
  return {
    ...scene,
    tileWidth,
    tileHeight,
    bounds: { left: x(left), top: y(top), right: x(right), bottom: y(bottom) },
  };
}

import type { TerrainSheet } from '../../../../core/scene/auto-tiles/wizard.ts';
import { tilesetOf } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { scratchCanvas } from '../../../kernel/overlays/frame.ts';
import { currentProject } from '../../../kernel/view/current.ts';

/** The mean colour of the terrain's innermost tile, so that water is blue. Undefined if that tile is mostly clear. */
export function terrainColor(
  editor: Editor,
  { layout, tiles }: Pick<TerrainSheet, 'layout' | 'tiles'>,
): string | undefined {
  const masks = layout.masks.flat().map((mask) => mask ?? 0);
  const tile = tiles.flat()[masks.indexOf(Math.max(...masks))];
  const tileset = tilesetOf(currentProject(editor).tilesets, tile);
  const pixels = tileset && tilePixels(editor.images, tileset, tile);
  if (typeof pixels?.image !== 'object') return undefined;
  const context = Object.assign(scratchCanvas(1, 1, { willReadFrequently: true }), { imageSmoothingQuality: 'high' });
  drawPixels(context, pixels, 0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : `#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

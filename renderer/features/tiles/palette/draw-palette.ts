import type { Size } from '../../../../core/scene/objects.ts';
import { type Tile, tileIdOf } from '../../../../core/scene/tile.ts';
import type { PixelRect, Tileset } from '../../../../core/scene/tilesets.ts';
import { drawPixels, shownTile, tilePixels } from '../../../canvas/art/tile-looks.ts';
import type { ImageLibrary } from '../../../kernel/image-library.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { TileSheet } from './tile-sheet.ts';

/** Draws over one tile, whose picture fills `rect`. */
export type Decorator = (drawing: DrawContext, tileId: number, rect: PixelRect) => void;

export interface PaletteDrawing {
  images: ImageLibrary;
  tileset: Tileset;
  sheet: TileSheet;
  /** In CSS pixels. */
  cell: Size;
  chosen: ReadonlySet<Tile>;
  decorate: Decorator;
}

/** Draws the part of the palette that is scrolled into view. The units are CSS pixels. */
export function drawPalette(
  drawing: DrawContext,
  { images, tileset, sheet, cell, chosen, decorate }: PaletteDrawing,
): void {
  const { context, box, theme, moment } = drawing;
  const frame = new Path2D();
  const isChosen = (column: number, row: number) =>
    column >= 0 && column < sheet.columns && row >= 0 && chosen.has(sheet.tileAt(column, row));
  const [right, bottom] = [
    Math.min(sheet.columns, box.right / cell.width),
    Math.min(sheet.rows, box.bottom / cell.height),
  ];

  for (let row = Math.floor(box.top / cell.height); row < bottom; row++) {
    for (let column = Math.floor(box.left / cell.width); column < right; column++) {
      const tile = sheet.tileAt(column, row);
      if (!tile) continue;
      const [x, y] = [column * cell.width, row * cell.height];
      const shown = moment && shownTile(tileset, tile, moment.milliseconds);
      if (shown && shown.until < Infinity)
        moment.showsUntil(shown.until, { left: x, top: y, right: x + cell.width, bottom: y + cell.height });
      const pixels = tilePixels(images, tileset, shown?.tile ?? tile);
      const scale = Math.min(cell.width / pixels.rect.width, cell.height / pixels.rect.height);
      const [width, height] = [pixels.rect.width * scale, pixels.rect.height * scale];
      const rect = { x: x + (cell.width - width) / 2, y: y + (cell.height - height) / 2, width, height };
      context.imageSmoothingEnabled = scale * drawing.scale < 1;
      drawPixels(context, pixels, rect.x, rect.y, width, height);
      decorate(drawing, tileIdOf(tile), rect);
      if (!chosen.has(tile)) continue;
      if (!isChosen(column, row - 1)) frame.rect(x, y, cell.width, 2);
      if (!isChosen(column, row + 1)) frame.rect(x, y + cell.height - 2, cell.width, 2);
      if (!isChosen(column - 1, row)) frame.rect(x, y, 2, cell.height);
      if (!isChosen(column + 1, row)) frame.rect(x + cell.width - 2, y, 2, cell.height);
    }
  }
  context.strokeStyle = theme.halo;
  context.lineWidth = 2;
  context.stroke(frame);
  context.fillStyle = theme.foreground;
  context.fill(frame);
}

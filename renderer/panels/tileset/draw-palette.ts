import type { Box } from '../../../core/geometry/box.ts';
import type { Size } from '../../../core/scene/objects.ts';
import { type Tile, tileIdOf } from '../../../core/scene/tile.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import type { ImageLibrary } from '../../canvas/art/image-library.ts';
import { drawPixels, tilePixels } from '../../canvas/art/tile-looks.ts';
import { readCanvasTheme } from '../../canvas/theme.ts';
import type { TileSheet } from './tile-sheet.ts';

/** In smaller cells, in CSS pixels, the dots would hide the art. */
const LEAST_DOTTED_CELL = 28;

export interface PaletteDrawing {
  images: ImageLibrary;
  tileset: Tileset;
  sheet: TileSheet;
  /** In CSS pixels. */
  cell: Size;
  chosen: ReadonlySet<Tile>;
}

/** Draws the part of the palette that is scrolled into `view`. A dot marks each tile that blocks. */
export function drawPalette(
  canvas: HTMLCanvasElement,
  view: Box,
  { images, tileset, sheet, cell, chosen }: PaletteDrawing,
): void {
  const [width, height] = [view.right - view.left, view.bottom - view.top];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = canvas.getContext('2d');
  if (!context) return;
  const theme = readCanvasTheme();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-view.left, -view.top);
  const [frame, dots] = [new Path2D(), new Path2D()];
  const isChosen = (column: number, row: number) =>
    column >= 0 && column < sheet.columns && row >= 0 && chosen.has(sheet.tileAt(column, row));

  for (let row = Math.floor(view.top / cell.height); row < Math.min(sheet.rows, view.bottom / cell.height); row++) {
    for (
      let column = Math.floor(view.left / cell.width);
      column < Math.min(sheet.columns, view.right / cell.width);
      column++
    ) {
      const tile = sheet.tileAt(column, row);
      if (!tile) continue;
      const [x, y] = [column * cell.width, row * cell.height];
      const pixels = tilePixels(images, tileset, tile);
      const scale = Math.min(cell.width / pixels.rect.width, cell.height / pixels.rect.height);
      const [across, down] = [pixels.rect.width * scale, pixels.rect.height * scale];
      context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
      drawPixels(context, pixels, x + (cell.width - across) / 2, y + (cell.height - down) / 2, across, down);
      const info = tileset.tiles[tileIdOf(tile)];
      const blocks = info?.solid || info?.shapes.some(({ role }) => role.kind === 'collider');
      if (blocks && cell.width >= LEAST_DOTTED_CELL) dots.roundRect(x + cell.width - 6, y + 2, 4, 4, 2);
      if (!chosen.has(tile)) continue;
      if (!isChosen(column, row - 1)) frame.rect(x, y, cell.width, 2);
      if (!isChosen(column, row + 1)) frame.rect(x, y + cell.height - 2, cell.width, 2);
      if (!isChosen(column - 1, row)) frame.rect(x, y, 2, cell.height);
      if (!isChosen(column + 1, row)) frame.rect(x + cell.width - 2, y, 2, cell.height);
    }
  }
  context.strokeStyle = theme.halo;
  context.lineWidth = 2;
  for (const [path, color] of [
    [dots, theme.collider],
    [frame, theme.ink],
  ] as const) {
    context.stroke(path);
    context.fillStyle = color;
    context.fill(path);
  }
}

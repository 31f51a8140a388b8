// Shows a grid whose cells hold meanings rather than pictures, such as painted areas.
import { type CellGrid, CHUNK_CELLS, chunkKey, readCells } from '../../core/scene/cells.ts';
import type { Size } from '../../core/scene/objects.ts';
import type { DrawContext } from '../kernel/overlays/frame.ts';

/** Cells get an edge once they are this many CSS pixels wide. */
const MIN_EDGED_CELL = 6;

const chunkPaths = new WeakMap<Uint32Array, Map<number, Path2D>>();

/** By what they hold, a chunk's runs of cells, in cells from its top left. */
function pathsOf(chunk: Uint32Array): Map<number, Path2D> {
  const known = chunkPaths.get(chunk);
  if (known) return known;
  const paths = new Map<number, Path2D>();
  for (let start = 0, end = 1; start < chunk.length; end++) {
    if (end % CHUNK_CELLS && chunk[end] === chunk[start]) continue;
    if (chunk[start]) {
      const path = paths.get(chunk[start]) ?? new Path2D();
      path.rect(start % CHUNK_CELLS, Math.floor(start / CHUNK_CELLS), end - start, 1);
      paths.set(chunk[start], path);
    }
    start = end;
  }
  chunkPaths.set(chunk, paths);
  return paths;
}

export function paintCellColors(
  { context, box }: DrawContext,
  cells: CellGrid,
  { width, height }: Size,
  colorOf: (held: number) => string | undefined,
): void {
  const [across, down] = [width * CHUNK_CELLS, height * CHUNK_CELLS];
  for (let row = Math.floor(box.top / down); row * down < box.bottom; row++) {
    for (let column = Math.floor(box.left / across); column * across < box.right; column++) {
      const chunk = cells[chunkKey(column, row)];
      if (!chunk) continue;
      context.save();
      context.transform(width, 0, 0, height, column * across, row * down);
      for (const [held, path] of pathsOf(chunk)) {
        context.fillStyle = colorOf(held) ?? 'transparent';
        context.fill(path);
      }
      context.restore();
    }
  }
}

/** Draws a line wherever two cells differ, because a fill is invisible on art of the same colour. */
export function paintCellEdges({ context, box, pixel, theme }: DrawContext, grid: CellGrid, { width, height }: Size) {
  if (Math.min(width, height) < MIN_EDGED_CELL * pixel) return;
  const [left, top] = [Math.floor(box.left / width) - 2, Math.floor(box.top / height) - 2];
  const [right, bottom] = [Math.ceil(box.right / width) + 1, Math.ceil(box.bottom / height) + 1];
  const columns = right - left;
  context.beginPath();
  readCells(grid, { left, top, right, bottom }).forEach((held, index, cells) => {
    if (index < columns || index % columns === 0) return;
    const [x, y] = [(left + (index % columns)) * width, (top + Math.floor(index / columns)) * height];
    if (held !== cells[index - 1]) context.rect(x - pixel / 2, y, pixel, height);
    if (held !== cells[index - columns]) context.rect(x, y - pixel / 2, width, pixel);
  });
  context.globalAlpha = 0.6;
  context.fillStyle = theme.foreground;
  context.fill();
}

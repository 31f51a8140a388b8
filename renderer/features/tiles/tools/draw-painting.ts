import { type Box, growBox, joinBoxes } from '../../../../core/geometry/box.ts';
import { type CellRun, clipRuns, mergeRuns } from '../../../../core/scene/cell-runs.ts';
import { drawTile, tileLooks } from '../../../canvas/art/tile-looks.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Frame } from '../../../kernel/overlays/frame.ts';
import type { Mark } from '../../../kernel/tools/tool.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { cellUnder, rangeBetween } from './tile-grid.ts';

/** With more cells in view, the preview is a plain fill. Drawing the tiles would be too slow. */
const MAX_GHOST_TILES = 2500;
/** In CSS pixels, of the rim's dark edge. */
const HALO_WIDTH = 3.5;

type PaintingMark = Mark & { kind: 'painting' };

/** Traces the outer edge of merged runs, in cells. */
export function traceRim(
  runs: readonly CellRun[],
  line: (x: number, y: number, toX: number, toY: number) => void,
): void {
  const endsByLine = new Map<number, number[]>();
  for (const { row, left, right } of runs) {
    line(left, row, left, row + 1);
    line(right, row, right, row + 1);
    for (const y of [row, row + 1]) {
      const ends = endsByLine.get(y) ?? [];
      ends.push(left, right);
      endsByLine.set(y, ends);
    }
  }
  // Between two rows, an edge lies where only one row is covered. Each end of a run starts or stops such an edge.
  for (const [y, ends] of endsByLine) {
    ends.sort((a, b) => a - b);
    for (let at = 0; at < ends.length; at += 2) if (ends[at] < ends[at + 1]) line(ends[at], y, ends[at + 1], y);
  }
}

/** The box that `drawPainting` stays within, if it draws anything. */
export function paintingReach({ pixel }: Frame, editor: Editor, { painting, offset, cell }: PaintingMark): Box[] {
  if (!painting.runs.length) return [];
  const cells = painting.runs
    .map(({ row, left, right }) => ({ left, top: row, right, bottom: row + 1 }))
    .reduce(joinBoxes);
  const [left, right] = [cells.left, cells.right].map((column) => offset.x + column * cell.width);
  const [top, bottom] = [cells.top, cells.bottom].map((row) => offset.y + row * cell.height);
  const { overhang } = tileLooks(editor.images, currentProject(editor).tilesets, cell);
  return [growBox({ left, top, right, bottom }, overhang + HALO_WIDTH * pixel)];
}

export function drawPainting(frame: Frame, editor: Editor, mark: PaintingMark): void {
  const { context, box, pixel, theme } = frame;
  const { painting, offset, cell, tone, fill } = mark;
  const inView = rangeBetween(
    cellUnder(mark, { x: box.left - cell.width, y: box.top - cell.height }),
    cellUnder(mark, { x: box.right + cell.width, y: box.bottom + cell.height }),
  );
  const runs = mergeRuns(clipRuns(painting.runs, inView));
  const x = (column: number) => offset.x + column * cell.width;
  const y = (row: number) => offset.y + row * cell.height;
  const ghosted = runs.reduce((count, { left, right }) => count + right - left, 0) <= MAX_GHOST_TILES;
  const looks = tileLooks(editor.images, currentProject(editor).tilesets, cell);

  context.globalAlpha = 0.8;
  context.imageSmoothingEnabled = frame.scale < 1;
  for (const { row, left, right } of ghosted ? runs : []) {
    for (let column = left; column < right; column++) {
      const tile = painting.valueAt(column, row);
      if (tile) drawTile(frame, looks.of(tile), x(column), y(row));
    }
  }
  if (mark.bare) return;

  context.beginPath();
  for (const { row, left, right } of runs) context.rect(x(left), y(row), x(right) - x(left), cell.height);
  context.globalAlpha = fill ? 0.5 : ghosted && tone === 'accent' ? 0.06 : 0.25;
  context.fillStyle = fill ?? theme[tone];
  context.fill();

  context.beginPath();
  traceRim(runs, (column, row, toColumn, toRow) => {
    context.moveTo(x(column), y(row));
    context.lineTo(x(toColumn), y(toRow));
  });
  context.lineCap = 'square';
  for (const [color, width, opacity] of [
    [theme.halo, HALO_WIDTH, 0.55],
    [theme[tone], 1.5, 1],
  ] as const) {
    Object.assign(context, { strokeStyle: color, lineWidth: width * pixel, globalAlpha: opacity });
    context.stroke();
  }
}

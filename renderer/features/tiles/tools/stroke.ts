import { type Painting, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { Mark, Next, Tone, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { type PaintTarget, paintOnce } from './paint-target.ts';
import { cellsAlong, cellUnder, rangeAround } from './tile-grid.ts';

/** What a stroke paints. */
export interface Brush {
  label: string;
  tone: Tone;
  target: PaintTarget;
  /** For a straight move within a stroke that began at `start`. */
  between(from: ToolPointer, to: ToolPointer, start: ToolPointer): Painting;
  /** For a click. The default is `between` with no movement. */
  dab?(pointer: ToolPointer): Painting;
  /** Called after a stroke that found no cell to paint. */
  onMiss?(): void;
}

/** Gives one value to a square of `size` cells a side. A value of 0 erases. */
export function squareBrush(
  editor: EditorStores,
  target: PaintTarget,
  label: string,
  size: number,
  value: number,
): Brush {
  const grid = target.grid(editor);
  return {
    label,
    tone: value ? 'accent' : 'danger',
    target,
    between(from, to) {
      const cells = cellsAlong(cellUnder(grid, from.at), cellUnder(grid, to.at));
      return { runs: cells.flatMap((cell) => rangeRuns(rangeAround(cell, size))), valueAt: () => value };
    },
  };
}

export function brushMarks(editor: EditorStores, brush: Brush, from: ToolPointer, to = from, start = from): Mark[] {
  const painting = (to === start && brush.dab?.(to)) || brush.between(from, to, start);
  return brush.target.ghost(editor, painting, brush.tone);
}

/** A drag draws one line. While Shift is held, each click draws a line from the previous click. */
function drawingLine(
  editor: EditorStores,
  start: ToolPointer,
  brush: Brush,
  idle: ToolState,
  held: boolean,
): ToolState {
  return {
    hint: held ? 'Release to draw the line. Esc cancels.' : 'Click the end of the line. Let go of Shift to stop.',
    busy: true,
    down: ({ button }) => (button === 'right' ? idle : drawingLine(editor, start, brush, idle, true)),
    move: ({ shift }) => (held || shift ? undefined : idle),
    up(release) {
      if (!paintOnce(editor, brush.label, [brush.between(start, release, start)], brush.target)) return idle;
      return release.shift ? drawingLine(editor, release, brush, idle, false) : idle;
    },
    preview: (pointer) => brushMarks(editor, brush, start, pointer ?? start),
  };
}

/** Paints wherever the pointer passes until it is released, as one undo step. With Shift it draws straight lines. */
export function beginStroke(editor: EditorStores, press: ToolPointer, brush: Brush, idle: ToolState): Next {
  if (brush.target.refuses?.(editor)) return undefined;
  if (press.shift) return drawingLine(editor, press, brush, idle, true);
  editor.document.beginGesture(brush.label);
  const apply = brush.target.claim(editor);
  let last = press;
  let covered = false;
  function paint(painting: Painting): void {
    covered ||= painting.runs.length > 0;
    editScene(editor, brush.label, (scene) => apply(scene, painting));
  }
  function paintTo(pointer: ToolPointer): undefined {
    paint(brush.between(last, pointer, press));
    last = pointer;
  }

  paintTo(press);
  return {
    hint: 'Release to finish. Esc cancels the stroke.',
    busy: true,
    move: paintTo,
    up(release) {
      paintTo(release);
      if (!covered && brush.dab) paint(brush.dab(release));
      editor.document.commitGesture();
      if (!covered) brush.onMiss?.();
      return idle;
    },
    preview: (pointer) => (pointer ? brushMarks(editor, brush, pointer, pointer, press) : []),
  };
}

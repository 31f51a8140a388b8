import { type Painting, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { Mark, Next, Tone, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { editScene, type Workbench } from '../../../kernel/view/current.ts';
import { type PaintTarget, paintOnce } from './paint-target.ts';
import { cellsAlong, cellUnder, rangeAround } from './tile-grid.ts';

/** What a stroke paints. */
export interface Nib {
  label: string;
  tone: Tone;
  target: PaintTarget;
  /** For a straight move within a stroke that began at `start`. */
  between(from: ToolPointer, to: ToolPointer, start: ToolPointer): Painting;
  /** For a click. The default is `between` with no movement. */
  dab?(pointer: ToolPointer): Painting;
}

/** Gives one value to a square of `size` cells a side. A value of 0 erases. */
export function squareNib(bench: Workbench, target: PaintTarget, label: string, size: number, value: number): Nib {
  const grid = target.grid(bench);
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

export function nibMarks(bench: Workbench, nib: Nib, from: ToolPointer, to = from, start = from): Mark[] {
  const painting = (to === start && nib.dab?.(to)) || nib.between(from, to, start);
  return [nib.target.ghost(bench, painting, nib.tone)];
}

/** A drag draws one line. While Shift is held, each click draws a line from the previous click. */
function drawingLine(bench: Workbench, start: ToolPointer, nib: Nib, resting: ToolState, held: boolean): ToolState {
  return {
    hint: held ? 'Release to draw the line. Esc cancels.' : 'Click the end of the line. Let go of Shift to stop.',
    busy: true,
    down: ({ button }) => (button === 'right' ? resting : drawingLine(bench, start, nib, resting, true)),
    move: ({ shift }) => (held || shift ? undefined : resting),
    up(release) {
      if (!paintOnce(bench, nib.label, [nib.between(start, release, start)], nib.target)) return resting;
      return release.shift ? drawingLine(bench, release, nib, resting, false) : resting;
    },
    preview: (pointer) => nibMarks(bench, nib, start, pointer ?? start),
  };
}

/** Paints wherever the pointer passes until it is released, as one undo step. With Shift it draws straight lines. */
export function beginStroke(bench: Workbench, press: ToolPointer, nib: Nib, resting: ToolState): Next {
  if (nib.target.refuses?.(bench)) return undefined;
  if (press.shift) return drawingLine(bench, press, nib, resting, true);
  bench.document.beginGesture(nib.label);
  const apply = nib.target.claim(bench);
  const paint = (painting: Painting) => editScene(bench, nib.label, (scene) => apply(scene, painting));
  let last = press;
  let covered = false;
  const paintTo = (pointer: ToolPointer): undefined => {
    const painting = nib.between(last, pointer, press);
    last = pointer;
    covered ||= painting.runs.length > 0;
    paint(painting);
  };

  paintTo(press);
  return {
    hint: 'Release to finish. Esc cancels the stroke.',
    busy: true,
    move: paintTo,
    up(release) {
      paintTo(release);
      if (!covered && nib.dab) paint(nib.dab(release));
      bench.document.commitGesture();
      return resting;
    },
    preview: (pointer) => (pointer ? nibMarks(bench, nib, pointer, pointer, press) : []),
  };
}

import type { Painting } from '../../core/scene/cell-runs.ts';
import { applyPainting } from '../../core/scene/edits/tiles.ts';
import { editScene, type Workbench } from '../document/current.ts';
import { claimLayer, refusesEdits } from './target-layer.ts';
import { paintingMark, targetGrid } from './tile-grid.ts';
import type { Mark, Next, Tone, ToolPointer, ToolState } from './tool.ts';

/** What a tool that is drawn with lays down. */
export interface Nib {
  label: string;
  tone: Tone;
  /** For a straight move within a stroke that began at `start`. */
  between(from: ToolPointer, to: ToolPointer, start: ToolPointer): Painting;
  /** For a click, where that is not a move of no length. */
  dab?(pointer: ToolPointer): Painting;
}

export function nibMarks(bench: Workbench, nib: Nib, from: ToolPointer, to = from, start = from): Mark[] {
  const painting = (to === start && nib.dab?.(to)) || nib.between(from, to, start);
  return [paintingMark(targetGrid(bench), painting, nib.tone)];
}

/** Opens the undo step, and gives the way to paint in it. Null if the layer refuses. */
function beginPainting(bench: Workbench, label: string): ((painting: Painting) => void) | null {
  if (refusesEdits(bench, 'tiles')) return null;
  bench.document.beginGesture(label);
  const { layer } = claimLayer(bench, 'tiles', 'Tiles');
  return (painting) => editScene(bench, label, (scene) => applyPainting(scene, layer.id, painting));
}

/** Paints them in turn, as one undo step. Returns whether the layer took them. */
export function paintOnce(bench: Workbench, label: string, ...paintings: Painting[]): boolean {
  const paint = beginPainting(bench, label);
  if (!paint) return false;
  for (const painting of paintings) paint(painting);
  bench.document.commitGesture();
  return true;
}

/** A drag draws one line. Clicks draw from each to the next for as long as Shift is held. */
function drawingLine(bench: Workbench, start: ToolPointer, nib: Nib, resting: ToolState, held: boolean): ToolState {
  return {
    hint: held ? 'Release to draw the line. Esc cancels.' : 'Click the end of the line. Let go of Shift to stop.',
    busy: true,
    down: ({ button }) => (button === 'right' ? resting : drawingLine(bench, start, nib, resting, true)),
    move: ({ shift }) => (held || shift ? undefined : resting),
    up(release) {
      if (!paintOnce(bench, nib.label, nib.between(start, release, start))) return resting;
      return release.shift ? drawingLine(bench, release, nib, resting, false) : resting;
    },
    preview: (pointer) => nibMarks(bench, nib, start, pointer ?? start),
  };
}

/** Paints wherever the pointer passes until it is released, as one undo step. With Shift it draws straight lines. */
export function beginStroke(bench: Workbench, press: ToolPointer, nib: Nib, resting: ToolState): Next {
  if (press.shift) return refusesEdits(bench, 'tiles') ? undefined : drawingLine(bench, press, nib, resting, true);
  const paint = beginPainting(bench, nib.label);
  if (!paint) return undefined;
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

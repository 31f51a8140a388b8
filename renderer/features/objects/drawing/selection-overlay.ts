import { boxesOverlap, growBox } from '../../../../core/geometry/box.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { selectedObjects } from '../../../kernel/view/selection.ts';
import { boxOfObjects } from '../selection-frame.ts';
import { drawHighlight } from './draw-marks.ts';

/** With more selected objects than this in view, each gets a plain line. */
const MAX_HIGHLIGHTED = 300;
/** CSS pixels that a highlight reaches past its object. */
const HIGHLIGHT_REACH = 16;

export const selectionOverlay: Overlay = {
  id: 'selection',
  order: 120,
  plane: 'data',
  inputs: (editor) => [selectedObjects(editor)],
  painter: (editor) => (frame) => {
    const view = growBox(frame.box, HIGHLIGHT_REACH * frame.pixel);
    const inView = selectedObjects(editor).filter((placed) => boxesOverlap(view, boxOfObjects([placed])));
    for (const placed of inView) drawHighlight(frame, placed, inView.length > MAX_HIGHLIGHTED ? 'crowded' : 'selected');
  },
};

import { boxAround, boxesOverlap } from '../../core/geometry/box.ts';
import { between } from '../../core/geometry/point.ts';
import { roadsOf } from '../../core/scene/edits/roads.ts';
import { drawArrowhead, drawLabel, drawLine } from '../canvas/drawing.ts';
import { isShown, type Overlay } from '../canvas/overlay.ts';
import { objectLayerInputs, objectsOverlay } from '../canvas/overlays/objects.ts';
import { currentScene } from '../document/current.ts';

/** A one-way road has an arrowhead, and one that needs a key is dashed and names it. */
export const roadsOverlay: Overlay = {
  id: 'roads',
  plane: 'data',
  inputs: (editor) => [...objectLayerInputs(currentScene(editor)), isShown(objectsOverlay, editor.view.getState())],
  painter: (editor) => (frame) => {
    if (!isShown(objectsOverlay, editor.view.getState())) return;
    const color = frame.theme.link;
    for (const { ends, oneWay, requires, visible } of roadsOf(currentScene(editor))) {
      if (!visible || !boxesOverlap(frame.box, boxAround(ends))) continue;
      drawLine(frame, ends, { color, dashed: requires !== '' });
      if (oneWay) drawArrowhead(frame, ends[0], between(...ends, 0.6), color);
      if (requires) drawLabel(frame, between(...ends, 0.5), requires, color, 14);
    }
  },
};

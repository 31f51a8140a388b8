import { boxAround, boxesOverlap } from '../../../core/geometry/box.ts';
import { between } from '../../../core/geometry/point.ts';
import { roadsOf } from '../../../core/scene/edits/roads.ts';
import { drawArrowhead, drawLine } from '../../canvas/drawing.ts';
import { isShown, type Overlay } from '../../kernel/overlays/overlay.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { isPlayed, objectLayerInputs, objectsOverlay } from '../objects/index.ts';

/** Faint, so that they are not taken for the NPCs' routes. */
const OPACITY_IN_PLAY = 0.45;

/** A one-way road has an arrowhead, and one that needs a key is dashed. */
export const roadsOverlay: Overlay = {
  id: 'roads',
  order: 70,
  plane: 'data',
  inputs: (editor) => [
    ...objectLayerInputs(currentScene(editor)),
    isShown(objectsOverlay, editor.view.getState()),
    isPlayed(editor),
  ],
  painter: (editor) => (frame) => {
    if (!isShown(objectsOverlay, editor.view.getState())) return;
    const color = frame.theme.link;
    if (isPlayed(editor)) frame.context.globalAlpha = OPACITY_IN_PLAY;
    for (const { ends, oneWay, requires, visible } of roadsOf(currentScene(editor))) {
      if (!visible || !boxesOverlap(frame.box, boxAround(ends))) continue;
      drawLine(frame, ends, { color, dashed: requires !== '' });
      if (oneWay) drawArrowhead(frame, ends[0], between(...ends, 0.6), color);
    }
  },
};

import { splitByDismissal } from '../../../../core/checks/dismiss.ts';
import { between, distance } from '../../../../core/geometry/point.ts';
import { drawCallout, drawErrorMarker } from '../../../canvas/callout.ts';
import { drawArrowhead, drawLine } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { answersOf } from '../answers.ts';
import { drawNumberMark } from '../draw-mark.ts';
import { dimScene, pictureDrawer } from '../draw-picture.ts';
import { insightsView } from '../view.ts';
import { colorOf, markOf, problemRowOf, rowOf, stepText } from './wording.ts';

/** In CSS pixels. A mark stands beside its object's own icon, and an arrow stops short of that. */
const MARK_OFFSET = 15;
const ARROW_GAP = 13;

/** Those that are not dismissed. */
export function openProblems(editor: Editor) {
  return splitByDismissal(currentProject(editor), answersOf(editor).getState().keyOrder?.order?.problems ?? []).open;
}

export const stagesOverlay: Overlay = {
  id: 'keyStages',
  order: 55,
  plane: 'data',
  inputs: (editor) => [answersOf(editor).getState().keyOrder],
  painter(editor) {
    const drawPicture = pictureDrawer();
    return (frame) => {
      const picture = answersOf(editor).getState().keyOrder?.picture;
      if (!picture) return;
      dimScene(frame, currentScene(editor).bounds, 0.5);
      drawPicture(frame, picture);
    };
  },
};

export const keysOverlay: Overlay = {
  id: 'keySteps',
  order: 145,
  plane: 'live',
  inputs: (editor) => [answersOf(editor).getState().keyOrder, insightsView(editor).getState().visited],
  painter: (editor) => (frame) => {
    const { order, stageCount = 0 } = answersOf(editor).getState().keyOrder ?? {};
    if (!order) return;
    const { pixel, theme } = frame;
    const isHere = ({ sceneId }: { sceneId: number }) => sceneId === currentScene(editor).id;
    const [steps, problems] = [order.steps.filter(isHere), openProblems(editor).filter(isHere)];
    const colored = steps.map((step) => ({ ...step, color: colorOf(step, stageCount) ?? theme.danger }));
    for (const lock of colored.filter(({ kind }) => kind !== 'key')) {
      const key = colored.find((step) => step.kind === 'key' && step.key === lock.key);
      const gap = key ? (ARROW_GAP * pixel) / distance(key, lock) : Infinity;
      if (!key || gap > 0.4) continue;
      const [tail, tip] = [between(key, lock, gap), between(key, lock, 1 - gap)];
      drawLine(frame, [tail, tip], { color: theme.foreground, width: 2 });
      drawArrowhead(frame, tail, tip, theme.foreground);
    }
    for (const step of colored) {
      drawNumberMark(
        frame,
        { x: step.x + MARK_OFFSET * pixel, y: step.y - MARK_OFFSET * pixel },
        markOf(step),
        step.color,
      );
    }
    for (const problem of problems) drawErrorMarker(frame, problem, theme.door);

    const { visited } = insightsView(editor).getState();
    const step = colored.find((each) => rowOf(each) === visited);
    const problem = problems.find((each) => problemRowOf(each) === visited);
    if (step) drawCallout(frame, step, stepText(step), step.color);
    if (problem) drawCallout(frame, problem, problem.message, theme.door);
  },
};

// Keeps the worker's answer to the view that is shown.
import { createStore } from 'zustand/vanilla';
import { intersectBoxes } from '../../../core/geometry/box.ts';
import type { RasterView } from '../../../core/insights/raster.ts';
import { currentCamera } from '../../canvas/camera.ts';
import type { Editor } from '../../kernel/editor.ts';
import { mapView } from '../../kernel/overlays/frame.ts';
import { defineService } from '../../kernel/service.ts';
import { currentAgent, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import type { Watcher, WorkerClient } from '../../kernel/workers/client.ts';
import type { Answer, Question } from '../../kernel/workers/query.ts';
import { navigationView } from '../navigation/index.ts';
import type { InsightQueries } from './queries/index.ts';
import { insightsView } from './view.ts';

/** On a dense screen a picture has fewer pixels than the screen, to keep up with the brush. */
const MOST_PIXELS = 1_500_000;

type QueryName = keyof InsightQueries;
type Answers = { [Name in QueryName]: Answer<InsightQueries[Name]> | null };

interface AnswersState extends Answers {
  /** From 0 to 1, while an answer takes more than one slice of work. */
  progress: number | null;
  error: string | null;
}

const NO_ANSWERS = { reach: null, chokePoints: null, keyOrder: null, progress: null, error: null };

export const answersOf = defineService(() => createStore<AnswersState>()(() => NO_ANSWERS));

/** The part of the scene that is on screen, in the screen's own pixels. */
function viewOnScreen(editor: EditorStores): RasterView {
  const { viewport } = editor.view.getState();
  const density = Math.min(
    globalThis.devicePixelRatio ?? 1,
    Math.sqrt(MOST_PIXELS / (viewport.width * viewport.height)),
  );
  const { box, scale } = mapView(currentCamera(editor), viewport, density);
  const part = intersectBoxes(box, currentScene(editor).bounds);
  const [left, top] = [Math.floor(part.left * scale), Math.floor(part.top * scale)];
  const [width, height] = [Math.ceil(part.right * scale) - left, Math.ceil(part.bottom * scale) - top];
  return {
    left: left / scale,
    top: top / scale,
    pixel: 1 / scale,
    width: Math.max(1, width),
    height: Math.max(1, height),
  };
}

const QUESTIONS: { [Name in QueryName]: (editor: EditorStores, agent: string) => Question<InsightQueries[Name]> } = {
  reach(editor, agent) {
    const { start, opensDoors, interval } = insightsView(editor).getState();
    const own = start?.sceneId === currentScene(editor).id ? start : null;
    return { agent, start: own, opensDoors, interval, view: viewOnScreen(editor) };
  },
  chokePoints: (_, agent) => ({ agent }),
  keyOrder: (editor, agent) => ({ agent, start: insightsView(editor).getState().start, view: viewOnScreen(editor) }),
};

/** Asks after every change, until the function that it returns is called. Only Reach follows a stroke under way. */
export function followQuery<Name extends QueryName>(editor: Editor, name: Name): () => void {
  const { setState } = answersOf(editor);
  const worker: WorkerClient<InsightQueries> = editor.workers.background.client();
  const watcher: Watcher<InsightQueries[Name]> = {
    question() {
      const agent = navigationView(editor).getState().bakeCancelled ? undefined : currentAgent(editor);
      return agent ? QUESTIONS[name](editor, agent.name) : null;
    },
    onAnswer: (answer) => setState({ ...NO_ANSWERS, [name]: answer }),
    onError: (error) => setState({ ...NO_ANSWERS, error }),
    onProgress: ({ done, total }) => setState({ progress: done / total }),
    afterGesture: name !== 'reach',
  };
  const stop = worker.watch(name, watcher);
  return () => {
    stop();
    setState(NO_ANSWERS);
  };
}

import { newObject } from '../../../../core/scene/defaults.ts';
import { newObjectId, objectNamer } from '../../../../core/scene/edits/objects.ts';
import { currentAgent, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { addToScene, pathFigure } from '../../objects/index.ts';
import { navigationView } from '../view.ts';

/** Saves the previewed route as a check for the chosen agent type. */
export function saveRouteCheck(editor: EditorStores, expect: 'reachable' | 'unreachable'): void {
  const [ends, agent, scene] = [navigationView(editor).getState().route, currentAgent(editor), currentScene(editor)];
  if (!ends?.goal || !agent) return;
  const name = objectNamer(scene)('Route 1');
  const figure = pathFigure('polyline', [ends.start, ends.goal]);
  const check = newObject(newObjectId(scene), figure, { kind: 'route', agent: agent.id, expect }, name);
  if (!addToScene(editor, 'Save route check', [check], 'Checks')) return;
  const when = expect === 'reachable' ? 'cannot get through' : 'can get through';
  editor.notices.show('success', `Saved the check "${name}"`, [`It is a problem whenever ${agent.name} ${when}.`]);
}

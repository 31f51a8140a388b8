import { newObject } from '../../../../core/scene/defaults.ts';
import { nextObjectId, objectNamer } from '../../../../core/scene/edits/objects.ts';
import { currentAgent, currentScene, type Workbench } from '../../../kernel/view/current.ts';
import { addToScene, pathFigure } from '../../objects/index.ts';
import { navigationView } from '../view.ts';

/** Saves the previewed route as a check for the chosen agent type. */
export function saveRouteCheck(bench: Workbench, expect: 'reachable' | 'unreachable'): void {
  const [ends, agent, scene] = [navigationView(bench).getState().route, currentAgent(bench), currentScene(bench)];
  if (!ends?.goal || !agent) return;
  const name = objectNamer(scene)('Route 1');
  const figure = pathFigure('polyline', [ends.start, ends.goal]);
  const check = newObject(nextObjectId(scene), figure, { kind: 'route', agent: agent.name, expect }, name);
  if (!addToScene(bench, 'Save route check', [check], 'Checks')) return;
  const when = expect === 'reachable' ? 'cannot get through' : 'can get through';
  bench.notices.show('success', `Saved the check "${name}"`, [`It is a problem whenever ${agent.name} ${when}.`]);
}

import { newObject } from '../../core/scene/defaults.ts';
import { freeName } from '../../core/scene/edits/names.ts';
import { addObjects, nextObjectId } from '../../core/scene/edits/objects.ts';
import { placedObjects } from '../../core/scene/layers.ts';
import type { Shape } from '../../core/scene/objects.ts';
import { currentAgent, currentScene, editScene, type Workbench } from '../document/current.ts';
import { claimLayer, refusesEdits } from './target-layer.ts';

/** Saves the previewed route as a check for the chosen agent type. */
export function saveRouteCheck(bench: Workbench, expect: 'reachable' | 'unreachable'): void {
  const [ends, agent] = [bench.view.getState().route, currentAgent(bench)];
  if (!ends?.goal || !agent || refusesEdits(bench, 'objects')) return;
  const { start, goal } = ends;
  const label = 'Save route check';
  bench.document.beginGesture(label);
  try {
    const { layer, offset } = claimLayer(bench, 'objects', 'Checks');
    const scene = currentScene(bench);
    const name = freeName(
      placedObjects(scene.layers).map(({ object }) => object),
      'Route 1',
    );
    const shape: Shape = {
      kind: 'polyline',
      points: [
        { x: 0, y: 0 },
        { x: goal.x - start.x, y: goal.y - start.y },
      ],
    };
    const figure = { x: start.x - offset.x, y: start.y - offset.y, rotation: 0, shape };
    const check = newObject(nextObjectId(scene), figure, { kind: 'route', agent: agent.name, expect }, name);
    editScene(bench, label, (each) => addObjects(each, layer.id, [check]));
    const when = expect === 'reachable' ? 'cannot get through' : 'can get through';
    bench.notices.show('success', `Saved the check "${name}"`, [`It is a problem whenever ${agent.name} ${when}.`]);
  } finally {
    bench.document.commitGesture();
  }
}

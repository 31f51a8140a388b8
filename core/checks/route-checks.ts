import { between, type Point } from '../geometry/point.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { agentTypeOf } from '../scene/agent-types.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectEnds } from '../scene/placement.ts';
import { about, type Finding, finding, subject } from './problem.ts';

/** Saved routes that do not come out as expected. */
export function checkRoutes(scene: LiveScene): Finding[] {
  return placedObjects(scene.navScene.scene.layers).flatMap((placed) => {
    const { role } = placed.object;
    if (role.kind !== 'route') return [];
    const [from, to] = objectEnds(placed);
    const route = subject(placed.object, 'route');
    const error = (at: Point, message: string) => finding('failed-route', about(placed.object), at, message);
    const agent = agentTypeOf(scene.navScene.project, role.agent)?.name;
    // A missing agent type is reported with the other dead references.
    if (agent === undefined) return role.agent === '' ? [error(from, `${route} has no agent type to test.`)] : [];
    const navigator = scene.navigator(agent);
    if (role.expect === 'reachable') {
      const cause = navigator.explain(from, to);
      return cause ? [error(cause, `${route} fails for ${agent}. ${cause.message}`)] : [];
    }
    if (!navigator.reachable(from, to)) return [];
    const place = scene.bottleneck(from, to) ?? between(from, to, 0.5);
    return [error(place, `${route} should be closed to ${agent}, but it gets through.`)];
  });
}

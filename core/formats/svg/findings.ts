import type { BakedScene } from '../../bake/mesh-data.ts';
import { checkScene, type Problem } from '../../checks/check-project.ts';
import type { Point } from '../../geometry/point.ts';
import type { Path } from '../../navigation/types.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { agentTypeOf } from '../../scene/agent-types.ts';
import { placedObjects } from '../../scene/layers.ts';
import { objectEnds } from '../../scene/placement.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';

export interface RouteResult {
  name: string;
  /** Undefined when the check names one that the project lacks. */
  agent: AgentType | undefined;
  from: Point;
  to: Point;
  /** Null when there is no way through. */
  path: Path | null;
  expectsPath: boolean;
  holds: boolean;
}

/** What the report says of one scene. */
export interface Findings {
  scene: Scene;
  baked: BakedScene;
  /** The line of each link. */
  links: Point[][];
  routes: RouteResult[];
  problems: Problem[];
}

/** The project must hold all its scenes, so that teleports find their targets. */
export function examine(project: Project, scene: Scene, baked: BakedScene): Findings {
  const live = new LiveScene(project, scene, baked);
  const routes = placedObjects(scene.layers).flatMap((placed) => {
    const { name, role } = placed.object;
    if (role.kind !== 'route') return [];
    const [from, to] = objectEnds(placed);
    const agent = agentTypeOf(project, role.agent);
    const found = agent && live.navigator(agent.name).findPath(from, to);
    const path = found?.status === 'complete' ? found : null;
    const expectsPath = role.expect === 'reachable';
    return [{ name, agent, from, to, path, expectsPath, holds: !!agent && expectsPath === !!path }];
  });
  const links = live.navScene.features.links.map(({ source, from, to }) => [from, ...source.bends, to]);
  return { scene, baked, links, routes, problems: checkScene(live) };
}

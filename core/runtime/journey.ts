import FlatQueue from 'flatqueue';
import { checkPoint } from '../arguments.ts';
import type { CostOptions, Point } from '../navigation/types.ts';
import { arrivalPoint, teleportsOf } from '../scene/teleports.ts';
import { type SceneDirectory, sceneNameIn } from '../simulation/scenes/sim-scene.ts';
import type { LiveScene } from './live-scene.ts';
import type { Journey, ScenePoint } from './types.ts';

interface Arrival {
  scene: LiveScene;
  /** Null once the goal is reached. */
  at: Point | null;
  legs: Journey['legs'];
  cost: number;
}

/** Dijkstra's algorithm over the places that teleports lead to. Scenes are opened only as it comes to them. */
export function findJourney(
  scenes: SceneDirectory<LiveScene>,
  agent: string,
  from: ScenePoint,
  to: ScenePoint,
  given: CostOptions,
) {
  checkPoint(from, 'start');
  checkPoint(to, 'goal');
  const options = { ...given, partial: false };
  const [first, last] = [scenes.scene(from.scene), scenes.scene(to.scene)];
  const isOffMesh = (scene: LiveScene, end: Point) =>
    scene.navigator(agent).findPath(end, end, options).status === 'off-mesh';
  if (isOffMesh(first, from) || isOffMesh(last, to)) return noJourney('off-mesh');

  const frontier = new FlatQueue<Arrival>();
  const settled = new Set<string>();
  frontier.push({ scene: first, at: from, legs: [], cost: 0 }, 0);
  for (let arrival = frontier.pop(); arrival; arrival = frontier.pop()) {
    const { scene, at, legs, cost } = arrival;
    if (!at) return journeyOf(legs, cost);
    if (settled.has(keyOf(scene, at))) continue;
    settled.add(keyOf(scene, at));
    const walk = (goal: Point, then: Pick<Arrival, 'scene' | 'at'>, teleport?: string) => {
      const path = scene.navigator(agent).findPath(at, goal, options);
      const leg = { scene: scene.name, path, ...(teleport !== undefined && { teleport }) };
      const total = cost + path.cost;
      if (path.status === 'complete') frontier.push({ ...then, legs: [...legs, leg], cost: total }, total);
    };
    if (scene === last) walk(to, { scene, at: null });
    for (const teleport of teleportsOf(scene.navScene.scene)) {
      const nextName = sceneNameIn(scenes, teleport.scene);
      if (nextName === undefined) continue;
      const next = scenes.scene(nextName);
      const landing = arrivalPoint(next.navScene.scene, teleport.target);
      if (!landing || settled.has(keyOf(next, landing))) continue;
      walk(teleport.at, { scene: next, at: landing }, teleport.placed.object.name);
    }
  }
  return noJourney('unreachable');
}

function keyOf({ name }: LiveScene, { x, y }: Point): string {
  return `${x} ${y} ${name}`;
}

function journeyOf(legs: Journey['legs'], cost: number): Journey {
  return { status: 'complete', legs, length: legs.reduce((sum, { path }) => sum + path.length, 0), cost };
}

function noJourney(status: Journey['status']): Journey {
  return { status, legs: [], length: 0, cost: 0 };
}

// What the document alone says about keys and locks. It tells which scenes need a closer look, and most need none.

import type { Point } from '../../geometry/point.ts';
import { agentTypeOf } from '../../scene/agent-types.ts';
import { type PlacedObject, placedObjects } from '../../scene/layers.ts';
import { typeOf } from '../../scene/object-types/object-type.ts';
import type { SceneObject } from '../../scene/objects.ts';
import { objectsWithRole } from '../../scene/objects-with-role.ts';
import { objectCentre } from '../../scene/placement.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { findReferred } from '../../scene/references/reference.ts';
import { teleportsOf } from '../../scene/teleports.ts';

const START_NAME = /^(player|hero|start|(player|hero)[ _-]?(start|spawn)|(start|spawn)[ _-]?point)[ _-]?\d*$/i;
const GOAL_NAME = /^(level[ _-]?)?(goal|exit|end|finish)[ _-]?\d*$/i;

const isCalled = (pattern: RegExp, project: Project, object: SceneObject) =>
  [object.name, typeOf(project, object)?.name ?? object.className].some((name) => pattern.test(name));

/** Where the game ends the level, so that no way on is needed. */
export const isGoal = (project: Project, object: SceneObject) => isCalled(GOAL_NAME, project, object);

/** An item is each key that it is named or tagged. */
export const keysOf = ({ name, role }: SceneObject) => (role.kind === 'item' ? [name, ...role.tags] : []);

export interface Start {
  sceneId: number;
  /** Several where the level does not say which is the player's. Then whatever any of them gets to counts. */
  points: Point[];
  /** Held besides the agent type's abilities. */
  keys: string[];
}

/** Scenes that teleports and joined edges connect, in either direction, with the body that plays them. */
export interface Level {
  scenes: Scene[];
  agent: AgentType;
  /** Null if nothing shows where it starts. */
  start: Start | null;
}

const linksOf = (scene: Scene) => [...objectsWithRole(scene, 'link'), ...objectsWithRole(scene, 'border')];

/** The keys that the scene's shut doors and its links ask for. */
export function wantedKeys(scene: Scene): string[] {
  const doors = objectsWithRole(scene, 'door').flatMap(({ object: { role } }) => (role.open ? [] : role.key));
  return [...doors, ...linksOf(scene).map(({ object }) => object.role.requires)].filter(Boolean);
}

/** Whether they hold a one-way link, or a lock together with its key. */
export function canGoWrong(scenes: readonly Scene[]): boolean {
  if (scenes.some((scene) => linksOf(scene).some(({ object }) => object.role.oneWay))) return true;
  const wanted = new Set(scenes.flatMap(wantedKeys));
  const holdsKey = (scene: Scene) =>
    objectsWithRole(scene, 'item').some(({ object }) => keysOf(object).some((key) => wanted.has(key)));
  return wanted.size > 0 && scenes.some(holdsKey);
}

/** Each group is in the project's order. */
export function connectedScenes({ scenes }: Project): Scene[][] {
  const neighbours = new Map(scenes.map((scene): [Scene, Scene[]] => [scene, []]));
  const byId = new Map(scenes.map((scene) => [scene.id, scene]));
  for (const scene of scenes) {
    for (const reference of [...teleportsOf(scene).map((teleport) => teleport.scene), ...(scene.joins ?? [])]) {
      const other = typeof reference === 'number' ? byId.get(reference) : findReferred(scenes, reference);
      if (!other) continue;
      neighbours.get(scene)?.push(other);
      neighbours.get(other)?.push(scene);
    }
  }
  const left = new Set(scenes);
  const groups: Scene[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const scene of group) for (const other of neighbours.get(scene) ?? []) group.add(other);
    for (const scene of group) left.delete(scene);
    groups.push(scenes.filter((scene) => group.has(scene)));
  }
  return groups;
}

/** The scene's first object that is named as a start, if it has one. */
export function namedStartIn(project: Project, { layers }: Scene): PlacedObject[] {
  const isStart = ({ object }: PlacedObject) =>
    (object.role.kind === 'spawn' || object.role.kind === 'none') && isCalled(START_NAME, project, object);
  return placedObjects(layers).filter(isStart).slice(0, 1);
}

/** The first object that is named as a start. Failing that, the first scene's spawns, by choice those that are no NPCs. */
function startObjects(project: Project, scenes: readonly Scene[]): [Scene, PlacedObject[]] {
  const home = scenes.find((scene) => namedStartIn(project, scene).length);
  if (home) return [home, namedStartIn(project, home)];
  const spawns = objectsWithRole(scenes[0], 'spawn');
  const idle = spawns.filter(({ object }) => !object.role.behaviour);
  return [scenes[0], idle.length ? idle : spawns];
}

/** Undefined for a project with no agent types. */
export function levelOf(project: Project, scenes: Scene[]): Level | undefined {
  const [home, starts] = startObjects(project, scenes);
  const spawns = starts.flatMap(({ object: { role } }) => (role.kind === 'spawn' ? [role] : []));
  const agent = agentTypeOf(project, spawns.at(0)?.agent ?? '') ?? project.agentTypes.at(0);
  const start = { sceneId: home.id, points: starts.map(objectCentre), keys: spawns.flatMap(({ keys }) => keys ?? []) };
  return agent && { scenes, agent, start: starts.length ? start : null };
}

// A whole level as a graph: the zones of all its scenes, and the ways between them with the keys that those need.
import type { Point } from '../../geometry/point.ts';
import { findObject } from '../../scene/find-object.ts';
import { type PlacedObject, placedObjects } from '../../scene/layers.ts';
import type { SceneObject } from '../../scene/objects.ts';
import { objectsWithRole } from '../../scene/objects-with-role.ts';
import { objectCentre } from '../../scene/placement.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { findReferred } from '../../scene/references/reference.ts';
import { arrivalPoint, teleportsOf } from '../../scene/teleports.ts';
import { isJoinedTo } from '../../scene/world.ts';
import type { Sliced } from '../../sliced.ts';
import { isGoal, keysOf, type Level, wantedKeys } from './levels.ts';
import { placeKey, planOf, type ScenePlan } from './scene-plan.ts';

/** What opens a shut door that has no key, or turns on a link that is off. Only the game can. */
export const NO_KEY = '';

/** An object and where it is. */
export interface Site extends Point {
  scene: Scene;
  object: SceneObject;
}

export interface Lock extends Site {
  key: string;
}

export interface Way {
  to: number;
  /** Each of them must be open. */
  locks: Lock[];
  /** Those of them that it goes through. */
  passed: Lock[];
}

export interface KeyItem extends Site {
  key: string;
  nodes: number[];
}

/** A one-way link. Its site is where it lands. */
export interface Drop extends Site {
  from: number;
  to: number;
}

/** A node is a zone. */
export interface LockGraph {
  /** By node. */
  ways: Way[][];
  areas: number[];
  /** By scene id: the node of its first zone. */
  firstNodes: Map<number, number>;
  locks: Lock[];
  keys: KeyItem[];
  drops: Drop[];
  /** The nodes with a goal in them, or a teleport to another scene. */
  exits: Set<number>;
  /** Where a body is at a spawn, item, teleport, arrival or start. */
  nodesAt(scene: Scene, point: Point): number[];
}

const siteOf = (scene: Scene, placed: PlacedObject): Site => ({
  scene,
  object: placed.object,
  ...objectCentre(placed),
});

export function locksOf(scene: Scene): Lock[] {
  const doors = objectsWithRole(scene, 'door').filter(({ object }) => !object.role.open);
  const links = [...objectsWithRole(scene, 'link'), ...objectsWithRole(scene, 'border')];
  return [
    ...doors.map((placed) => ({ ...siteOf(scene, placed), key: placed.object.role.key })),
    ...links.flatMap((placed) => {
      const { requires, enabled } = placed.object.role;
      return [...(requires ? [requires] : []), ...(enabled ? [] : [NO_KEY])].map((key) => ({
        ...siteOf(scene, placed),
        key,
      }));
    }),
  ];
}

/** It yields after each scene, which it may have had to bake. */
export function* buildLockGraph(project: Project, { scenes, agent }: Omit<Level, 'start'>): Sliced<LockGraph> {
  const plans = new Map<Scene, ScenePlan>();
  const [firstNodes, areas] = [new Map<number, number>(), [] as number[]];
  for (const scene of scenes) {
    const plan = planOf(project, scene, agent);
    plans.set(scene, plan);
    firstNodes.set(scene.id, areas.length);
    for (const { area } of plan.zones) areas.push(area);
    yield plans.size / scenes.length;
  }
  const nodeOf = ({ id }: Scene, zone: number) => (firstNodes.get(id) ?? 0) + zone;
  const nodesAt = (scene: Scene, point: Point) =>
    (plans.get(scene)?.places.get(placeKey(point)) ?? []).map((zone) => nodeOf(scene, zone));
  const ways = areas.map((): Way[] => []);
  const graph: LockGraph = { ways, areas, firstNodes, locks: [], keys: [], drops: [], exits: new Set(), nodesAt };

  const own = new Map(scenes.map((scene) => [scene, locksOf(scene)]));
  graph.locks = [...own.values()].flat();
  const locksOn = (scene: Scene, ids: readonly number[]) =>
    ids.length ? (own.get(scene) ?? []).filter(({ object }) => ids.includes(object.id)) : [];
  const doorsOver = [...plans].flatMap(([scene, { zones }]) =>
    zones.map(({ doors, passed }) => ({ locks: locksOn(scene, doors), passed: locksOn(scene, passed) })),
  );
  const join = (from: number, to: number, locks: Lock[] = []) =>
    ways[from].push({ to, locks: [...locks, ...doorsOver[to].locks], passed: [...locks, ...doorsOver[to].passed] });

  const wanted = new Set(scenes.flatMap(wantedKeys));
  for (const [scene, { zones, hops, shores }] of plans) {
    for (const [zone, { neighbours }] of zones.entries()) {
      for (const other of neighbours) join(nodeOf(scene, zone), nodeOf(scene, other));
    }
    for (const hop of hops) {
      const [from, to] = [nodeOf(scene, hop.from), nodeOf(scene, hop.to)];
      join(from, to, locksOn(scene, [hop.link]));
      const object = findObject(scene, hop.link)?.object;
      const isOneWay = object && 'oneWay' in object.role && object.role.oneWay;
      if (isOneWay && from !== to) graph.drops.push({ scene, object, ...hop.landing, from, to });
    }
    for (const shore of shores) {
      const next = findReferred(scenes, shore.neighbour);
      if (!next || !isJoinedTo(scene, next)) continue;
      for (const { neighbour, surface, zone, start, end } of plans.get(next)?.shores ?? []) {
        const meets = neighbour === scene.id && surface === shore.surface && start < shore.end && shore.start < end;
        if (meets) join(nodeOf(scene, shore.zone), nodeOf(next, zone));
      }
    }
    for (const teleport of teleportsOf(scene)) {
      const next = findReferred(scenes, teleport.scene);
      const landing = next && arrivalPoint(next, teleport);
      for (const from of nodesAt(scene, teleport.at)) {
        for (const to of next && landing ? nodesAt(next, landing) : []) join(from, to);
        if (next !== scene || !landing) graph.exits.add(from);
      }
    }
    for (const placed of placedObjects(scene.layers)) {
      const keys = new Set(keysOf(placed.object).filter((key) => wanted.has(key)));
      if (!keys.size && !isGoal(project, placed.object)) continue;
      const site = siteOf(scene, placed);
      for (const key of keys) graph.keys.push({ ...site, key, nodes: nodesAt(scene, site) });
      if (isGoal(project, placed.object)) for (const node of nodesAt(scene, site)) graph.exits.add(node);
    }
  }
  return graph;
}

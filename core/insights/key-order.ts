// The order in which a level's locks can be opened.
import { everyKey, explore, isAmong, isOpenTo, walk } from '../checks/locks/explore.ts';
import { type Setting, settingOf } from '../checks/locks/faults.ts';
import type { Level } from '../checks/locks/levels.ts';
import { problemsOfSetting } from '../checks/locks/lock-checks.ts';
import { buildLockGraph, type KeyItem, type Lock } from '../checks/locks/lock-graph.ts';
import type { Problem } from '../checks/problem.ts';
import type { Point } from '../geometry/point.ts';
import type { Project } from '../scene/project.ts';
import type { Sliced } from '../sliced.ts';

/** A key to pick up, or a lock to open. */
export interface KeyStep extends Point {
  kind: 'key' | 'door' | 'link';
  sceneId: number;
  objectId: number;
  name: string;
  /** '' for a lock that has none. */
  key: string;
  /** The keys of stage 1 open the locks of stage 1, which lead to the keys of stage 2. Null if it never comes. */
  stage: number | null;
  /** Where a lock's key comes from. */
  source: 'level' | 'start' | 'game' | 'others';
}

export interface KeyOrder {
  /** By stage, keys before locks. Those that never come are last. */
  steps: KeyStep[];
  /** By scene id and then by zone: after which stage the body gets there. Infinity if locks keep it out for good, and NaN if walls do. */
  stages: Map<number, number[]>;
  problems: Problem[];
  /** The level has too many one-way choices to follow them all, so there are no steps. */
  gaveUp: boolean;
}

function stepOf({ held, given, lying }: Setting, site: Lock | KeyItem, stage: number | undefined): KeyStep {
  const { scene, object, key, x, y } = site;
  const kind = 'nodes' in site ? 'key' : object.role.kind === 'door' ? 'door' : 'link';
  const source = held.has(key) ? 'start' : given.has(key) ? 'game' : lying.has(key) ? 'level' : 'others';
  return { kind, sceneId: scene.id, objectId: object.id, name: object.name, key, x, y, stage: stage ?? null, source };
}

export function orderOf(setting: Setting): KeyOrder {
  const { graph, start, held, given } = setting;
  const everywhere = walk(graph, start, everyKey(graph));
  const byNode = graph.areas.map((_, node) => (everywhere.has(node) ? Infinity : Number.NaN));
  const bySite = new Map<Lock | KeyItem, number>();
  const states = explore(graph, start, held, { given });
  for (const { reached, keys, round, picked } of states ?? []) {
    const opened = [...reached].flatMap((node) => graph.ways[node].filter((way) => isOpenTo(way, keys)));
    for (const site of [...picked, ...opened.flatMap(({ passed }) => passed)])
      if (!bySite.has(site)) bySite.set(site, round);
    for (const node of reached) byNode[node] = Math.min(byNode[node], round);
  }
  // A spare copy of a key is no step, and neither is a lock that no way leads to.
  const fetched = new Set([...held, ...graph.keys.filter((item) => bySite.has(item)).map(({ key }) => key)]);
  const items = graph.keys.filter((item) => bySite.has(item) || !fetched.has(item.key));
  const inUse = new Set([...everywhere].flatMap((node) => graph.ways[node].flatMap(({ passed }) => passed)));
  const sites = states
    ? [
        ...items.filter((item) => isAmong(item, everywhere) || !setting.lying.has(item.key)),
        ...graph.locks.filter((lock) => inUse.has(lock)),
      ]
    : [];
  const rank = ({ stage }: KeyStep) => stage ?? Number.MAX_SAFE_INTEGER;
  const steps = sites.map((site) => stepOf(setting, site, bySite.get(site))).sort((a, b) => rank(a) - rank(b));
  const firsts = [...graph.firstNodes];
  const stages = new Map(firsts.map(([id, first], at) => [id, byNode.slice(first, firsts[at + 1]?.[1])]));
  return { steps, stages, problems: problemsOfSetting(setting), gaveUp: !states };
}

/** The body starts in those zones of that scene, with those keys. */
export function* findKeyOrder(
  project: Project,
  level: Omit<Level, 'start'>,
  start: { sceneId: number; zones: readonly number[]; keys: readonly string[] },
): Sliced<KeyOrder> {
  const graph = yield* buildLockGraph(project, level);
  const nodes = new Set(start.zones.map((zone) => (graph.firstNodes.get(start.sceneId) ?? 0) + zone));
  return orderOf(settingOf(project, level.agent, graph, [...nodes], start.keys));
}

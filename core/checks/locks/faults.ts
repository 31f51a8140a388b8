// The two ways in which a level's keys and locks go wrong.
import { objectsWithRole } from '../../scene/objects-with-role.ts';
import type { AgentType, Project } from '../../scene/project.ts';
import { everyKey, explore, gather, isAmong, type Keys, leadingBack, walk } from './explore.ts';
import { type Drop, type LockGraph, NO_KEY } from './lock-graph.ts';

/** A drop into at least this share of all the ground is the way into the level, and needs no way out. */
const MAIN_SHARE = 3 / 4;
/** How many choices of keys to leave behind are tried for one drop. */
const MOST_TRIES = 64;

/** A level as it is when play begins. */
export interface Setting {
  graph: LockGraph;
  start: readonly number[];
  held: Keys;
  /** The keys that lie nowhere within reach and that no NPC has. The game is taken to hand them out. */
  given: Keys;
  /** The keys that lie within reach of a body that holds them all. */
  lying: Keys;
}

const union = (...sets: Iterable<string>[]) => new Set(sets.flatMap((set) => [...set]));

export function settingOf(
  project: Project,
  agent: AgentType,
  graph: LockGraph,
  start: readonly number[],
  keys: readonly string[],
): Setting {
  const held = union(agent.abilities, keys);
  const all = everyKey(graph);
  const foundWith = (open: Keys) => {
    const reached = walk(graph, start, open);
    return union(graph.keys.filter((item) => isAmong(item, reached)).map(({ key }) => key));
  };
  let lying = foundWith(all);
  // A link that needs "climb" is not for a body that cannot, and a guard's key is the guard's.
  const spawns = project.scenes.flatMap((scene) => objectsWithRole(scene, 'spawn'));
  const ofOthers = union(
    project.agentTypes.flatMap(({ abilities }) => abilities),
    spawns.flatMap(({ object }) => object.role.keys ?? []),
  );
  const given = union(
    [...all].filter((key) => key === NO_KEY || !(lying.has(key) || ofOthers.has(key) || held.has(key))),
  );
  for (let count = Infinity; lying.size < count; ) [count, lying] = [lying.size, foundWith(union(held, given, lying))];
  return { graph, start, held, given, lying };
}

/**
 * Each set of keys that lock one another in: a key behind its own lock, or a circle of them. A key that is merely
 * behind one of those is left out, since it is no fault of its own.
 */
export function findDeadlocks({ graph, start, held, given, lying }: Setting): string[][] {
  const lockedIn = (keys: readonly string[]) => {
    const found = gather(
      graph,
      start,
      union(
        held,
        given,
        [...lying].filter((key) => !keys.includes(key)),
      ),
    );
    return keys.filter((key) => !found.has(key));
  };
  const deadlocks: string[][] = [];
  for (let left = lockedIn([...lying].sort()); left.length; ) {
    let circle = left;
    for (const key of left) {
      const smaller = lockedIn(circle.filter((other) => other !== key));
      if (smaller.length) circle = smaller;
    }
    deadlocks.push(circle);
    left = lockedIn(left.filter((key) => !circle.includes(key)));
  }
  return deadlocks;
}

export interface DeadEnd {
  drop: Drop;
  /** Keys with which there would be a way on, but which the body can drop without. Often none. */
  without: string[];
}

/** The nodes that count as a way on: the drop's top, an exit, or the foot of a further drop, which is judged in its turn. */
function waysOn({ graph }: Setting, drop: Drop, all: Keys): Set<number> {
  const beyond = walk(graph, [drop.to], all);
  const around = leadingBack(graph, { at: drop.to, reached: beyond, keys: all });
  const further = graph.drops.filter(({ from, to }) => beyond.has(from) && !around.has(to));
  return new Set([drop.from, ...graph.exits, ...further.map(({ to }) => to)]);
}

/** Looks for a play-through that takes the drop and is then stuck. */
function deadEndAt(setting: Setting, drop: Drop): DeadEnd | null {
  const { graph, start } = setting;
  const held = union(setting.held, setting.given);
  const hasAny = (reached: Set<number>, nodes: ReadonlySet<number>) => [...reached].some((node) => nodes.has(node));
  if (walk(graph, [drop.to], held).has(drop.from)) return null;
  const all = everyKey(graph);
  const targets = waysOn(setting, drop, all);
  const goesOn = (keys: Keys) =>
    explore(graph, [drop.to], keys)?.some(({ reached }) => hasAny(reached, targets)) ?? true;
  if (goesOn(held)) return null;
  const areaOf = (nodes: Set<number>) => [...nodes].reduce((sum, node) => sum + graph.areas[node], 0);
  const beyond = walk(graph, [drop.to], all);
  if (!beyond.has(drop.from) && areaOf(beyond) >= MAIN_SHARE * areaOf(walk(graph, [drop.from], all))) return null;

  const needs = graph.ways[drop.from]
    .filter(({ to }) => to === drop.to)
    .map(({ locks }) => locks.map(({ key }) => key));
  const tries = new Map<string, string[]>([['[]', []]]);
  for (const shunned of tries.values()) {
    for (const { reached, keys } of explore(graph, start, held, { shunned: new Set(shunned) }) ?? []) {
      if (!reached.has(drop.from) || !needs.some((need) => need.every((key) => keys.has(key)))) continue;
      if (!goesOn(keys)) return { drop, without: helpfulKeys(keys, union(keys, setting.lying), goesOn) };
      // To be stuck, the body must leave behind one of the keys that this way on needs.
      for (const key of helpfulKeys(held, keys, goesOn)) {
        const more = [...shunned, key].sort();
        if (tries.size < MOST_TRIES) tries.set(JSON.stringify(more), more);
      }
    }
  }
  return null;
}

/** As few of `most` as give a way on when they are added to `least`. Empty if even all do not. */
function helpfulKeys(least: Keys, most: Keys, goesOn: (keys: Keys) => boolean): string[] {
  if (!goesOn(most)) return [];
  const keys = new Set(most);
  for (const key of most) {
    if (least.has(key)) continue;
    keys.delete(key);
    if (!goesOn(keys)) keys.add(key);
  }
  return [...keys].filter((key) => !least.has(key));
}

/** One for each link or border at most. */
export function findDeadEnds(setting: Setting): DeadEnd[] {
  const verdicts = new Map<string, DeadEnd | null>();
  const found = new Map<string, DeadEnd>();
  for (const drop of setting.graph.drops) {
    const ends = `${drop.from} ${drop.to}`;
    if (!verdicts.has(ends)) verdicts.set(ends, deadEndAt(setting, drop));
    const verdict = verdicts.get(ends);
    const link = `${drop.scene.id} ${drop.object.id}`;
    if (verdict && !found.has(link)) found.set(link, { ...verdict, drop });
  }
  return [...found.values()];
}

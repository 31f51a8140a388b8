// Where a body can get as it picks up keys. A key is never used up.
import type { KeyItem, LockGraph, Way } from './lock-graph.ts';

/** Each one-way choice can double the states. Past this many, a search gives up and claims nothing. */
const MOST_STATES = 2000;

export type Keys = ReadonlySet<string>;

export const everyKey = ({ locks }: LockGraph): Keys => new Set(locks.map(({ key }) => key));

export const isOpenTo = ({ locks }: Way, keys: Keys) => locks.every(({ key }) => keys.has(key));

export const isAmong = ({ nodes }: KeyItem, reached: ReadonlySet<number>) => nodes.some((node) => reached.has(node));

/** The nodes that a body gets to without picking anything up. */
export function walk(graph: LockGraph, from: Iterable<number>, keys: Keys): Set<number> {
  const reached = new Set(from);
  for (const node of reached) for (const way of graph.ways[node]) if (isOpenTo(way, keys)) reached.add(way.to);
  return reached;
}

/** As if a body could always get back: it holds each key that it gets to. That is quick, and never finds too little. */
export function gather(graph: LockGraph, from: readonly number[], held: Keys): Set<string> {
  const keys = new Set(held);
  for (let count = -1; count < keys.size; ) {
    count = keys.size;
    const reached = walk(graph, from, keys);
    for (const item of graph.keys) if (isAmong(item, reached)) keys.add(item.key);
  }
  return keys;
}

/** A moment of a play-through. */
export interface State {
  /** The node that the body is in. */
  at: number;
  keys: Keys;
  /** Where it can go with those keys. */
  reached: Set<number>;
  /** How many times it has gained keys. */
  round: number;
  /** What it picked up last. */
  picked: KeyItem[];
}

export interface ExploreOptions {
  /** Keys that the body leaves lying. */
  shunned?: Keys;
  /** Keys that the game hands over at their locks, once nothing more can be fetched. */
  given?: Keys;
}

/** The nodes that the body can go to and come back from. */
export function leadingBack(
  graph: LockGraph,
  { at, reached, keys }: Pick<State, 'at' | 'reached' | 'keys'>,
): Set<number> {
  const sources = new Map<number, number[]>([...reached].map((node) => [node, []]));
  for (const node of reached)
    for (const way of graph.ways[node]) if (isOpenTo(way, keys)) sources.get(way.to)?.push(node);
  const found = new Set([at]);
  for (const node of found) for (const source of sources.get(node) ?? []) found.add(source);
  return found;
}

/**
 * The states of all play-throughs, by round. It never harms to fetch a key that one can come back from, so those are
 * taken together. The search branches only over the keys that lie past a point of no return. Null if it gave up.
 */
export function explore(graph: LockGraph, start: readonly number[], held: Keys, options: ExploreOptions = {}) {
  const states = new Map<string, State>();
  const add = (at: number, keys: Keys, round: number, picked: KeyItem[]) => {
    const signature = JSON.stringify([at, [...keys].sort()]);
    if (!states.has(signature)) states.set(signature, { at, keys, reached: walk(graph, [at], keys), round, picked });
  };
  for (const node of start) add(node, held, 0, []);
  for (const state of states.values()) {
    if (states.size > MOST_STATES + start.length) return null;
    const { at, keys, reached, round } = state;
    const pick = (node: number, items: KeyItem[]) =>
      add(node, new Set([...keys, ...items.map(({ key }) => key)]), round + 1, items);
    const items = graph.keys.filter(
      (item) => !keys.has(item.key) && !options.shunned?.has(item.key) && isAmong(item, reached),
    );
    const near = items.length ? leadingBack(graph, state) : reached;
    const safe = items.filter((item) => isAmong(item, near));
    if (safe.length) {
      pick(at, safe);
      continue;
    }
    for (const item of items) for (const node of item.nodes) if (reached.has(node)) pick(node, [item]);
    const gifts = [...reached]
      .flatMap((node) => graph.ways[node].flatMap(({ locks }) => locks.map(({ key }) => key)))
      .filter((key) => options.given?.has(key) && !keys.has(key));
    if (gifts.length) add(at, new Set([...keys, ...gifts]), round + 1, []);
  }
  return [...states.values()];
}

/** What an element must share with another to be the same one. Undefined fits nothing. */
export type PairKey<T> = (element: T) => string | number | undefined;

/**
 * Finds, for each fresh element, the known one that it is. The surest key comes first, and each key sees only those
 * that are still single. Elements with equal keys are paired in order.
 */
export function pair<T>(fresh: readonly T[], known: readonly T[], keys: readonly PairKey<T>[]): Map<T, T> {
  const pairs = new Map<T, T>();
  let [singleFresh, singleKnown] = [fresh, known];
  for (const keyOf of keys) {
    if (!singleFresh.length || !singleKnown.length) break;
    const waiting = new Map<ReturnType<PairKey<T>>, T[]>();
    for (const element of singleKnown.toReversed()) {
      const key = keyOf(element);
      if (key !== undefined && !waiting.get(key)?.push(element)) waiting.set(key, [element]);
    }
    for (const element of singleFresh) {
      const partner = waiting.get(keyOf(element))?.pop();
      if (partner) pairs.set(element, partner);
    }
    const taken = new Set(pairs.values());
    singleFresh = singleFresh.filter((element) => !pairs.has(element));
    singleKnown = singleKnown.filter((element) => !taken.has(element));
  }
  return pairs;
}

// Each run of the program counts ids up from a random start. So an id is not given out twice, and two branches of a
// project do not pick the same one: with 10,000 new elements each, the chance is 1 in 45,000.

/** New ids have nine digits. They lie above those of imported maps, and fit a signed 32-bit integer. */
export const FIRST_NEW_ID = 100_000_000;
const ID_COUNT = 900_000_000;

let counter = Math.floor(Math.random() * ID_COUNT);

/** Returns a function that gives new ids, which none of `existing` has. */
export function idMaker(existing: Iterable<{ id: number }>): () => number {
  const taken = new Set<number>();
  for (const { id } of existing) taken.add(id);
  return () => {
    do counter = (counter + 1) % ID_COUNT;
    while (taken.has(FIRST_NEW_ID + counter));
    return FIRST_NEW_ID + counter;
  };
}

export function newId(existing: Iterable<{ id: number }>): number {
  return idMaker(existing)();
}

/** One past the highest small id. Only for imports and exports, where the same input must give the same bytes. */
export function nextSmallId(existing: readonly { id: number }[]): number {
  return existing.reduce((highest, { id }) => (isNewId(id) ? highest : Math.max(highest, id)), 0) + 1;
}

export function isNewId(id: number): boolean {
  return id >= FIRST_NEW_ID;
}

/** The last digits, which are enough for a person to tell unnamed elements apart. */
export function shortId(id: number): number {
  return isNewId(id) ? id % 10_000 : id;
}

/** Gives ids that depend on a place, so that an update finds the same element there whatever else has changed. */
export function placeIdMaker(existing: readonly { id: number }[]): (...place: number[]) => number {
  const taken = new Set(existing.map(({ id }) => id));
  const half = FIRST_NEW_ID / 2;
  return (...place) => {
    let id = half + (place.reduce((hash, part) => (Math.imul(hash, 40_009) + part) >>> 0, 0) % (half / 2));
    while (taken.has(id)) id++;
    taken.add(id);
    return id;
  };
}

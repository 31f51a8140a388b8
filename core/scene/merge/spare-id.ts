import { FIRST_NEW_ID } from '../ids.ts';
import type { Named } from '../references/reference.ts';
import { contentKey } from './plain-data.ts';

const ID_COUNT = 9 * FIRST_NEW_ID;

/** A new id for the element, which is added to `taken`. It depends only on the input, so a merge can be repeated. */
export function spareId({ id, name }: Named, taken: Set<number>): number {
  let hash = 0;
  for (const letter of contentKey([id, name])) hash = (hash * 65_599 + letter.charCodeAt(0)) % ID_COUNT;
  while (taken.has(FIRST_NEW_ID + hash)) hash = (hash + 1) % ID_COUNT;
  taken.add(FIRST_NEW_ID + hash);
  return FIRST_NEW_ID + hash;
}

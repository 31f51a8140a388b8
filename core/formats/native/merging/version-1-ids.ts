// Version 1 has no ids for NPC rules, and a migration numbers them by place. Two branches may have them in different
// places, so before a merge each gets the id of its namesake in the other files.
import { isNewId } from '../../../scene/ids.ts';
import type { Json } from '../../../scene/properties.ts';
import { isRecord, type JsonRecord, recordsIn } from '../../syntax/record.ts';

const RULE_LISTS = ['behaviours', 'decisionTrees', 'units', 'factions'];

const idOf = ({ id }: JsonRecord) => (typeof id === 'number' ? id : 0);
const fieldIn = (owner: Json | undefined, key: string) => (isRecord(owner) ? owner[key] : undefined);

/** `known` has the elements of the other files, which have ids. With `byPlace`, one of them may have been renamed. */
function numbered(list: JsonRecord[], known: JsonRecord[], byPlace: boolean): JsonRecord[] {
  const unclaimed = new Map(known.toReversed().map((each) => [idOf(each), each]));
  const claim = (match: JsonRecord | undefined) => (match && unclaimed.delete(idOf(match)) ? idOf(match) : undefined);
  const ids = list.map(({ name }) => claim(known.find((each) => each.name === name && unclaimed.has(idOf(each)))));
  let last = Math.max(byPlace ? list.length : 0, ...known.map(idOf).filter((id) => !isNewId(id)));
  return list.map((element, index) => {
    const place = index + 1;
    const isPlaceFree = byPlace && !ids.includes(place);
    const id = ids[index] ?? (isPlaceFree ? place : ++last);
    const states = known.filter((each) => each.id === id).flatMap((each) => recordsIn(each.states));
    return { ...element, id, ...(element.states && { states: numbered(recordsIn(element.states), states, byPlace) }) };
  });
}

function changeRules(file: JsonRecord, change: (list: JsonRecord[], key: string) => JsonRecord[]): JsonRecord {
  const { npcs } = file;
  if (!isRecord(npcs)) return file;
  const lists = RULE_LISTS.filter((key) => npcs[key]).map((key) => [key, change(recordsIn(npcs[key]), key)]);
  return { ...file, npcs: { ...npcs, ...Object.fromEntries(lists) } };
}

function withIds(file: JsonRecord, others: (JsonRecord | undefined)[], byPlace: boolean): JsonRecord {
  if (file.polku !== 1) return file;
  const known = (key: string) => others.flatMap((other) => recordsIn(fieldIn(other?.npcs, key)));
  return changeRules(file, (list, key) => numbered(list, known(key), byPlace));
}

/** Takes main files that are known to be valid. Those of later versions stay as they are. */
export function withMatchingIds(base: JsonRecord | undefined, ours: JsonRecord, theirs: JsonRecord) {
  const migrated = [ours, theirs].filter(({ polku }) => polku !== 1);
  const old = base && withIds(base, migrated, true);
  const our = withIds(ours, [old, ...migrated], false);
  return { base: old, ours: our, theirs: withIds(theirs, [old, our], false) };
}

export function withoutIds(file: JsonRecord): JsonRecord {
  const bare = ({ id: _, ...element }: JsonRecord): JsonRecord =>
    element.states ? { ...element, states: recordsIn(element.states).map(bare) } : element;
  return changeRules(file, (list) => list.map(bare));
}

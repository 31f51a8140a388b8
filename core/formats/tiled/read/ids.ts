import { numberFrom } from '../../syntax/fields.ts';
import type { JsonRecord } from '../../syntax/record.ts';

/** Larger ids than Tiled's own are replaced, so that new ones still fit a pack's 32 bits. */
const LARGEST_ID = 2 ** 31 - 1;

function idOf(record: JsonRecord): number {
  const id = numberFrom(record.id ?? null) ?? 0;
  return Number.isInteger(id) && id > 0 && id <= LARGEST_ID ? id : 0;
}

/** Gives a function that hands each record its own id, or a fresh one where it has none or repeats one. */
export function idKeeper(records: readonly JsonRecord[]): (record: JsonRecord) => number {
  const given = new Set([0]);
  let highest = records.reduce((most, record) => Math.max(most, idOf(record)), 0);
  return (record) => {
    const id = given.has(idOf(record)) ? ++highest : idOf(record);
    given.add(id);
    return id;
  };
}

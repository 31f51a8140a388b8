import type { Annotated } from '../../scene/properties.ts';
import { isRecord, type JsonRecord } from '../syntax/record.ts';

/** Under `foreign`: fields of Tiled's that Polku does not use, written back as they came. */
const UNUSED = 'tiled';
/** Under `foreign`: how the source put what Polku does use, so that an export can put it the same way. */
const NOTES = 'tiledNotes';

/** To be spread into an element. */
export function keepForeign(unused: JsonRecord, notes: JsonRecord = {}): Pick<Annotated, 'foreign'> {
  const kept = Object.entries({ [UNUSED]: unused, [NOTES]: notes }).filter(([, record]) => Object.keys(record).length);
  return kept.length ? { foreign: Object.fromEntries(kept) } : {};
}

type WithForeign = Pick<Annotated, 'foreign'>;

function foreignRecord({ foreign }: WithForeign, key: string): JsonRecord {
  const record = foreign?.[key];
  return isRecord(record) ? record : {};
}

export const unusedFields = (element: WithForeign) => foreignRecord(element, UNUSED);
export const sourceNotes = (element: WithForeign) => foreignRecord(element, NOTES);

export function withSourceNotes<Element extends WithForeign>(element: Element, notes: JsonRecord): Element {
  return { ...element, foreign: { ...element.foreign, [NOTES]: { ...sourceNotes(element), ...notes } } };
}

/** The reference to a tileset's file, if that file was missing at import. */
export function missingSource(tileset: Annotated): string | undefined {
  const { missing } = sourceNotes(tileset);
  return typeof missing === 'string' ? missing : undefined;
}

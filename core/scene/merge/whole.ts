import type { Cursor } from './cursor.ts';
import { isEqual } from './plain-data.ts';
import type { Versions } from './types.ts';
import { shownValues } from './wording.ts';

/** Takes a value whole from one side. Undefined is a value that was deleted, or never there. */
export function mergeWhole<T>(
  { base, ours, theirs }: Versions<T>,
  at: Cursor,
  shown = (value: T): unknown => value,
): T {
  if (isEqual(base, theirs) || isEqual(ours, theirs)) return ours;
  if (isEqual(base, ours)) {
    if (theirs === undefined) at.took('removed');
    else at.took(ours === undefined ? 'added' : 'changed');
    return theirs;
  }
  if (ours !== undefined && theirs !== undefined) {
    return at.settle({ values: shownValues([shown(ours)], [shown(theirs)]) }) === 'ours' ? ours : theirs;
  }
  at.keptThoughDeleted(ours === undefined ? 'theirs' : 'ours');
  return ours === undefined ? theirs : ours;
}

import type { Cursor } from './cursor.ts';
import { isEqual } from './plain-data.ts';
import type { Versions } from './types.ts';

/** Takes a value whole from one side. Undefined is a value that was deleted, or never there. */
export function mergeWhole<T>({ base, ours, theirs }: Versions<T>, at: Cursor): T {
  if (isEqual(base, theirs) || isEqual(ours, theirs)) return ours;
  if (isEqual(base, ours)) {
    if (theirs === undefined) at.took('removed');
    else at.took(ours === undefined ? 'added' : 'changed');
    return theirs;
  }
  if (ours !== undefined && theirs !== undefined) return at.settle() === 'ours' ? ours : theirs;
  at.keptThoughDeleted(ours === undefined ? 'theirs' : 'ours');
  return ours === undefined ? theirs : ours;
}

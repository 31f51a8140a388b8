// Finds what a merge has dropped, and puts it back.
import { freeName } from '../edits/names.ts';
import type { Project } from '../project.ts';
import type { Named } from '../references/reference.ts';
import type { Cursor } from './cursor.ts';
import { atElement } from './subjects.ts';
import type { Side, Versions } from './types.ts';

export interface Deleted<T> {
  element: T;
  /** The side that still has it. */
  side: Side;
}

export function deletedFrom<T extends Named>(
  merged: Project,
  projects: Versions<Project>,
  listOf: (project: Project) => readonly T[],
): Deleted<T>[] {
  const kept = new Set(listOf(merged).map(({ id }) => id));
  return (['ours', 'theirs'] as const).flatMap((side) =>
    listOf(projects[side]).flatMap((element) => (kept.has(element.id) ? [] : { element, side })),
  );
}

/** The list with the element back in it. The report no longer says that it was removed. */
export function restored<T extends Named>(list: readonly T[], { element, side }: Deleted<T>, atList: Cursor): T[] {
  const here = atElement(atList, element);
  const { changes } = here.report;
  const removal = changes.findIndex(({ message }) => message === `Removed ${here.title}.`);
  if (removal >= 0) changes.splice(removal, 1);
  here.keptThoughDeleted(side, 'used');
  return [...list, { ...element, name: freeName(list, element.name) }];
}

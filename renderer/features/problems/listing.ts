// The problems as the panel lists them: split by the project's dismissals, and grouped.
import { splitByDismissal } from '../../../core/checks/dismiss.ts';
import { groupProblems, type KindGroup } from '../../../core/checks/groups.ts';
import type { Problem } from '../../../core/checks/problem.ts';
import { sameItems } from '../../../core/same-items.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { problemsOf } from './problems.ts';

export interface Listing {
  /** Dismissed or not. */
  found: Problem[];
  open: KindGroup[];
  dismissed: KindGroup[];
}

const latest = new WeakMap<Editor, { inputs: unknown[]; listing: Listing }>();

/** Gives the same listing until it changes, since it is read on every move of the pointer. */
export function listingOf(editor: Editor): Listing {
  const { byScene, inProject } = problemsOf(editor).getState();
  const project = currentProject(editor);
  const inputs: unknown[] = [byScene, inProject, project.dismissed];
  for (const { id, dismissed } of project.scenes) inputs.push(id, dismissed);
  const known = latest.get(editor);
  if (known && sameItems(known.inputs, inputs)) return known.listing;
  const found = [...project.scenes.flatMap(({ id }) => byScene.get(id) ?? []), ...inProject];
  const { open, dismissed } = splitByDismissal(project, found);
  const listing = { found, open: groupProblems(open), dismissed: groupProblems(dismissed) };
  latest.set(editor, { inputs, listing });
  return listing;
}

export const problemsIn = (groups: readonly KindGroup[]) => groups.flatMap(({ problems }) => problems);

/** A check that runs again makes new objects for the same problems. */
export function isSameProblem(a: Problem, b: Problem | null): boolean {
  return a.sceneId === b?.sceneId && a.x === b.x && a.y === b.y && a.message === b.message;
}

import { dismissedKinds, dismissProblems, restoreProblems } from '../../../core/checks/dismiss.ts';
import type { Problem } from '../../../core/checks/problem.ts';
import { currentCamera } from '../../canvas/camera.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, showScene } from '../../kernel/view/current.ts';
import { isSameProblem, listingOf, problemsIn } from './listing.ts';
import { problemsOf } from './problems.ts';
import { problemsView } from './view.ts';

/** Near enough to see a gap of one tile. */
const MIN_VISIT_ZOOM = 2;

/** Those of the list that the panel is set to. */
export function listedGroups(editor: Editor) {
  return listingOf(editor)[problemsView(editor).getState().showsDismissed ? 'dismissed' : 'open'];
}

export function visitedProblem(editor: Editor): Problem | undefined {
  const { visited } = problemsOf(editor).getState();
  return problemsIn(listedGroups(editor)).find((problem) => isSameProblem(problem, visited));
}

export function visitProblem(editor: Editor, problem: Problem): void {
  showScene(editor, problem.sceneId);
  const zoom = Math.max(currentCamera(editor).zoom, MIN_VISIT_ZOOM);
  editor.view.setState({ camera: { x: problem.x, y: problem.y, zoom } });
  problemsOf(editor).setState({ visited: problem });
  const view = problemsView(editor);
  view.setState({ expanded: { ...view.getState().expanded, [problem.kind]: true } });
}

export function visitNextProblem(editor: Editor): void {
  const listed = problemsIn(listedGroups(editor));
  const visited = visitedProblem(editor);
  visitProblem(editor, listed[((visited ? listed.indexOf(visited) : -1) + 1) % listed.length]);
}

/** A failed check says nothing about the level, and a problem of a dismissed kind comes back only with its kind. */
export function canToggle(editor: Editor, { kind }: Pick<Problem, 'kind'>): boolean {
  return kind !== 'check-failed' && !dismissedKinds(currentProject(editor)).includes(kind);
}

export function dismiss(editor: Editor, problems: readonly Problem[]): void {
  const label = problems.length > 1 ? 'Dismiss problems' : 'Dismiss problem';
  editor.document.edit(label, (project) => dismissProblems(project, problems));
}

export function restore(editor: Editor, problems: readonly Problem[]): void {
  const label = problems.length > 1 ? 'Bring back problems' : 'Bring back problem';
  editor.document.edit(label, (project) => restoreProblems(project, problems, listingOf(editor).found));
}

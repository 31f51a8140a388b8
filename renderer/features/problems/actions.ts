import { dismissedKinds, dismissProblems, restoreProblems } from '../../../core/checks/dismiss.ts';
import type { Problem } from '../../../core/checks/problem.ts';
import { agentTypeOf } from '../../../core/scene/agent-types.ts';
import { placedObjects } from '../../../core/scene/layers.ts';
import type { AgentType } from '../../../core/scene/project.ts';
import { currentCamera } from '../../canvas/camera.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, currentScene, showScene } from '../../kernel/view/current.ts';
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

/** The agent type whose mesh shows a problem of the scene in view, if the problem is about one. */
function agentOf(editor: Editor, { identity: { element, objects } }: Problem): AgentType | undefined {
  const project = currentProject(editor);
  if (element?.kind === 'agentType') return agentTypeOf(project, element.id);
  // A pocket of a surface is found on the mesh of the smallest body that uses it.
  if (element?.kind === 'surface')
    return project.agentTypes
      .toSorted((a, b) => a.radius - b.radius)
      .find((each) => each.surfaces.includes(element.id));
  const role = placedObjects(currentScene(editor).layers).find(({ object }) => object.id === objects?.[0])?.object.role;
  return role && 'agent' in role ? agentTypeOf(project, role.agent) : undefined;
}

export function visitProblem(editor: Editor, problem: Problem): void {
  showScene(editor, problem.sceneId);
  const agent = agentOf(editor, problem);
  if (agent) editor.view.setState({ agentId: agent.id });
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

// Problems in the order and the groups that they are shown in.
import { PROBLEM_KIND_NAMES, type ProblemKind } from '../scene/problem-kinds.ts';
import type { Problem } from './problem.ts';

/** How many of a scene's pockets are listed one by one. A generated cave can have thousands. */
const MOST_LISTED: Partial<Record<ProblemKind, number>> = { 'sealed-objects': 10, 'empty-pocket': 3 };

export interface SceneGroup {
  sceneId: number;
  scene: string;
  problems: Problem[];
}

export interface KindGroup {
  kind: ProblemKind;
  scenes: SceneGroup[];
  problems: Problem[];
}

/** Pockets come largest first. */
function folded(problems: Problem[]): Problem[] {
  const most = MOST_LISTED[problems[0].kind] ?? Infinity;
  if (problems.length <= most + 1) return problems;
  const members = problems.slice(most);
  const message = `${members.length} more pockets are sealed. This is the largest of them.`;
  return [...problems.slice(0, most), { ...members[0], message, members }];
}

/** By kind, errors first, and then by scene, in the order given. */
export function groupProblems(problems: readonly Problem[]): KindGroup[] {
  return PROBLEM_KIND_NAMES.flatMap((kind) => {
    const byScene = new Map<number, SceneGroup>();
    for (const problem of problems) {
      if (problem.kind !== kind) continue;
      const { sceneId, scene } = problem;
      const group = byScene.get(sceneId) ?? { sceneId, scene, problems: [] };
      byScene.set(sceneId, group);
      group.problems.push(problem);
    }
    const scenes = [...byScene.values()].map((group) => ({ ...group, problems: folded(group.problems) }));
    return scenes.length ? [{ kind, scenes, problems: scenes.flatMap((group) => group.problems) }] : [];
  });
}

export function listProblems(problems: readonly Problem[]): Problem[] {
  return groupProblems(problems).flatMap((group) => group.problems);
}

// Which problems a project's dismissals cover, and the edits that dismiss problems and bring them back.
import { type Box, intersectBoxes } from '../geometry/box.ts';
import type { Dismissal, ProblemIdentity, WithDismissals } from '../scene/dismissals.ts';
import { changeEveryScene } from '../scene/edits/scenes.ts';
import type { ProblemKind } from '../scene/problem-kinds.ts';
import type { Project } from '../scene/project.ts';
import { withFields } from '../scene/sharing.ts';
import type { Problem } from './problem.ts';

/** Of two boxes' joint area. With less in common they are taken for different ground. */
const LEAST_OVERLAP = 1 / 3;
/** These are listed in whichever scene first uses the rule, so their dismissals belong to no scene. */
const PROJECT_KINDS: readonly ProblemKind[] = ['faulty-rule', 'doubtful-rule'];

/** Both edges count, so that a sliver whose box was rounded to a line has an area too. */
const areaOf = ({ left, top, right, bottom }: Box) => Math.max(0, right - left + 1) * Math.max(0, bottom - top + 1);

/** From 0 to 1. It is 1 where there are no boxes to compare. */
function overlap({ box: a }: ProblemIdentity, { box: b }: ProblemIdentity): number {
  if (!a || !b) return a === b ? 1 : 0;
  const shared = areaOf(intersectBoxes(a, b));
  return shared / (areaOf(a) + areaOf(b) - shared);
}

/** All that must be equal for a dismissal to cover a problem. */
function keyOf(kind: ProblemKind, { objects, element, detail }: ProblemIdentity): string {
  return JSON.stringify([kind, objects, element?.kind, element?.id, detail]);
}

/** Null for the project. */
const ownerOf = ({ kind, sceneId }: Problem) => (PROJECT_KINDS.includes(kind) ? null : sceneId);

/** The problems that each dismissal covers: only those that fit it best, so a new pocket beside a dismissed one shows. */
function matchDismissals(project: Project, problems: readonly Problem[]): Map<Dismissal, Problem[]>[] {
  const owners: [number | null, WithDismissals][] = [[null, project]];
  for (const scene of project.scenes) owners.push([scene.id, scene]);
  return owners.map(([owner, { dismissed = [] }]) => {
    const byKey = new Map<string, Problem[]>();
    for (const problem of dismissed.length ? problems : []) {
      if (ownerOf(problem) !== owner) continue;
      const key = keyOf(problem.kind, problem.identity);
      const alike = byKey.get(key) ?? [];
      byKey.set(key, alike);
      alike.push(problem);
    }
    const matches = new Map<Dismissal, Problem[]>();
    for (const dismissal of dismissed) {
      // A pocket does not become a new problem by losing its objects.
      const kinds: ProblemKind[] =
        dismissal.kind === 'sealed-objects' ? [dismissal.kind, 'empty-pocket'] : [dismissal.kind];
      let best = LEAST_OVERLAP;
      for (const problem of dismissal.all ? [] : kinds.flatMap((kind) => byKey.get(keyOf(kind, dismissal)) ?? [])) {
        const share = overlap(dismissal, problem.identity);
        if (share < best) continue;
        matches.set(dismissal, [...((share === best && matches.get(dismissal)) || []), problem]);
        best = share;
      }
    }
    return matches;
  });
}

export function dismissedKinds({ dismissed = [] }: Project): ProblemKind[] {
  return dismissed.filter(({ all }) => all).map(({ kind }) => kind);
}

/** Give it all the problems of a scene or none, since a dismissal takes the one that fits best. */
export function splitByDismissal(project: Project, problems: readonly Problem[]) {
  const covered = new Set(matchDismissals(project, problems).flatMap((matches) => [...matches.values()].flat()));
  const kinds = dismissedKinds(project);
  const isDismissed = (problem: Problem) => covered.has(problem) || kinds.includes(problem.kind);
  return { open: problems.filter((problem) => !isDismissed(problem)), dismissed: problems.filter(isDismissed) };
}

function withChange<Owner extends WithDismissals>(owner: Owner, added: Dismissal[], isGone = (_: Dismissal) => false) {
  const before = owner.dismissed ?? [];
  const lineOf = (each: Dismissal) => keyOf(each.kind, each) + JSON.stringify([each.all, each.box]);
  if (!added.length && !before.some(isGone)) return owner;
  const byLine = new Map([...added, ...before.filter((each) => !isGone(each))].map((each) => [lineOf(each), each]));
  const sorted = [...byLine].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
  return withFields<WithDismissals>(owner, { dismissed: sorted.length ? sorted : undefined }) as Owner;
}

const unfolded = (problems: readonly Problem[]) => problems.flatMap((problem) => problem.members ?? problem);

export function dismissProblems(project: Project, problems: readonly Problem[]): Project {
  const all = unfolded(problems);
  const ownedBy = (owner: number | null) =>
    all.filter((problem) => ownerOf(problem) === owner).map(({ kind, identity }) => ({ kind, ...identity }));
  return changeEveryScene(withChange(project, ownedBy(null)), (scene) => withChange(scene, ownedBy(scene.id)));
}

/** `found` is every problem of their scenes, dismissed or not. */
export function restoreProblems(project: Project, problems: readonly Problem[], found: readonly Problem[]): Project {
  const wanted = new Set(unfolded(problems));
  const [own, ...byScene] = matchDismissals(project, found).map(
    (matches) => (dismissal: Dismissal) => !!matches.get(dismissal)?.some((problem) => wanted.has(problem)),
  );
  return changeEveryScene(withChange(project, [], own), (scene) =>
    withChange(scene, [], byScene[project.scenes.indexOf(scene)]),
  );
}

export function dismissKind(project: Project, kind: ProblemKind): Project {
  return dismissedKinds(project).includes(kind) ? project : withChange(project, [{ kind, all: true }]);
}

/** The problems of the kind that were dismissed one by one stay dismissed. */
export function restoreKind(project: Project, kind: ProblemKind): Project {
  return withChange(project, [], (each) => each.kind === kind && !!each.all);
}

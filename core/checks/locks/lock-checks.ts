import type { LiveScene } from '../../runtime/live-scene.ts';
import type { Project } from '../../scene/project.ts';
import { findReferred } from '../../scene/references/reference.ts';
import type { Sliced } from '../../sliced.ts';
import { about, finding, type Problem, problemIn, subject } from '../problem.ts';
import { everyKey, isAmong, walk } from './explore.ts';
import { type DeadEnd, findDeadEnds, findDeadlocks, type Setting, settingOf } from './faults.ts';
import { canGoWrong, connectedScenes, type Level, levelOf } from './levels.ts';
import { buildLockGraph } from './lock-graph.ts';
import { planOf } from './scene-plan.ts';

const checkedLevels = new WeakMap<Project, Level[]>();

/** Only those in which something can go wrong. */
export function levelsToCheck(project: Project): Level[] {
  const known = checkedLevels.get(project);
  if (known) return known;
  const groups = canGoWrong(project.scenes) ? connectedScenes(project).filter(canGoWrong) : [];
  const levels = groups.flatMap((scenes) => levelOf(project, scenes) ?? []);
  checkedLevels.set(project, levels);
  return levels;
}

/** Notes what `checkLocks` will need of a scene that is baked already, so that it is not baked again. */
export function prepareLockCheck(live: LiveScene): void {
  const { project, scene } = live.navScene;
  const level = levelsToCheck(project).find(({ scenes }) => scenes.includes(scene));
  if (level) planOf(project, scene, level.agent, () => live);
}

function listed(keys: readonly string[]): string {
  const quoted = keys.map((key) => `"${key}"`);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} and ${quoted.at(-1)}` : quoted[0];
}

function deadlockProblem({ graph, start }: Setting, keys: string[]): Problem[] {
  const everywhere = walk(graph, start, everyKey(graph));
  const item = graph.keys.find((each) => each.key === keys[0] && isAmong(each, everywhere));
  if (!item) return [];
  const [lock, ...others] = graph.locks.filter(({ key }) => key === item.key);
  const noun = lock.object.role.kind;
  const own =
    lock.object.name && !others.length
      ? `the ${noun} "${lock.object.name}", which needs it`
      : `a ${noun} that needs it`;
  const message =
    keys.length > 1
      ? `The keys ${listed(keys)} lock each other in: none can be fetched without another of them.`
      : `The key ${listed(keys)} lies behind ${own}.`;
  return [problemIn(item.scene, finding('locked-key', about(item.object), item, message))];
}

function deadEndProblem({ drop, without }: DeadEnd): Problem {
  const link = subject(drop.object, `one-way ${drop.object.role.kind}`);
  const message = without.length
    ? `${link} can be taken without the ${without.length > 1 ? 'keys' : 'key'} ${listed(without)}, and there is then no way on or back.`
    : `${link} leads to ground with no way on and no way back.`;
  return problemIn(drop.scene, finding('dead-end-drop', about(drop.object), drop, message));
}

export function problemsOfSetting(setting: Setting): Problem[] {
  const deadlocks = findDeadlocks(setting).flatMap((keys) => deadlockProblem(setting, keys));
  return [...deadlocks, ...findDeadEnds(setting).map(deadEndProblem)];
}

/** Keys behind their own doors, and one-way drops with no way on, in all scenes. */
export function* checkLocks(project: Project): Sliced<Problem[]> {
  const problems: Problem[] = [];
  for (const level of levelsToCheck(project)) {
    const graph = yield* buildLockGraph(project, level);
    const { start, agent, scenes } = level;
    const home = findReferred(scenes, start?.sceneId);
    // With no start there is no telling which side of a door is behind it. A drop can still be a dead end for all.
    const nodes =
      start && home ? start.points.flatMap((point) => graph.nodesAt(home, point)) : graph.drops.map(({ from }) => from);
    const keys = start ? start.keys : [...everyKey(graph)];
    problems.push(...problemsOfSetting(settingOf(project, agent, graph, [...new Set(nodes)], keys)));
  }
  return problems;
}

import type { Point } from '../../../../core/geometry/point.ts';
import { findJourney } from '../../../../core/runtime/journey.ts';
import { LiveProject } from '../../../../core/runtime/live-project.ts';
import type { Journey } from '../../../../core/runtime/types.ts';
import { elementWithId } from '../../../../core/scene/edits/names.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface JourneyEnd extends Point {
  sceneId: number;
}

/** Keeps the scenes that a journey has baked, for the next. */
const newMemory = (): { live?: LiveProject } => ({});

/** A click on a small picture seldom hits open ground, so each end moves to the nearest. */
export function journey(workerScene: WorkerScene, { agent, ends }: { agent: string; ends: JourneyEnd[] }): Journey {
  const { project } = workerScene;
  const memory = workerScene.memory(newMemory);
  const live = memory.live ?? new LiveProject(project);
  memory.live = live;
  if (live.project !== project) live.update(project);
  const [from, to] = ends.map(({ sceneId, x, y }) => {
    const { name } = elementWithId(project.scenes, sceneId, 'scene');
    return { scene: name, ...(live.scene(name).navigator(agent).nearestPoint({ x, y }) ?? { x, y }) };
  });
  return findJourney(live, agent, from, to, {});
}

import { canGoWrong, connectedScenes, levelOf } from '../../../../core/checks/locks/levels.ts';
import { locksOf } from '../../../../core/checks/locks/lock-graph.ts';
import { placeKey, planOf } from '../../../../core/checks/locks/scene-plan.ts';
import { Zones } from '../../../../core/checks/locks/zones.ts';
import { findNamed } from '../../../../core/errors.ts';
import { findKeyOrder, type KeyOrder } from '../../../../core/insights/key-order.ts';
import { type RasterView, rasterise } from '../../../../core/insights/raster.ts';
import { LiveScene } from '../../../../core/runtime/live-scene.ts';
import type { AgentType, Scene } from '../../../../core/scene/project.ts';
import { findReferred } from '../../../../core/scene/references/reference.ts';
import type { Sliced } from '../../../../core/sliced.ts';
import { defineSlicedJob } from '../../../kernel/workers/sliced-job.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import { newPicture, type Picture, setPixel, stripePixel } from '../picture.ts';
import { bandColors } from '../ramps.ts';
import type { ScenePoint } from '../view.ts';
import { defaultStart } from './default-start.ts';

const OPACITY = 0.7;

interface KeyQuestion {
  agent: string;
  start: ScenePoint | null;
  view: RasterView;
}

interface Study {
  starts: ScenePoint[];
  hasGround: boolean;
  /** Null if the level has no locks and no drops. */
  order: KeyOrder | null;
}

export interface KeyAnswer extends Study {
  /** The ground by its stage. */
  picture: Picture | null;
  /** With stage 0, before the first key. */
  stageCount: number;
}

function* study(workerScene: WorkerScene, agent: AgentType, given: ScenePoint | null): Sliced<Study> {
  const { project, scene: shown, live } = workerScene;
  const open = (scene: Scene) => (scene === shown ? live : new LiveScene(project, scene));
  const scenes = connectedScenes(project).find((group) => group.includes(shown)) ?? [shown];
  // A start that was put in another level says nothing about this one.
  const chosen = findReferred(scenes, given?.sceneId) ? given : null;
  const own = levelOf(project, scenes)?.start;
  const sceneId = (chosen ?? own)?.sceneId ?? scenes[0].id;
  const home = findReferred(scenes, sceneId) ?? shown;
  const points = chosen
    ? [{ x: chosen.x, y: chosen.y }]
    : (own?.points ?? [defaultStart(open(home).navigator(agent.name).space())]);
  const starts = points.map((point) => ({ sceneId, ...point }));
  if (!canGoWrong(scenes) && !scenes.some((scene) => locksOf(scene).length))
    return { starts, hasGround: true, order: null };

  planOf(project, shown, agent, () => live);
  const { places } = planOf(project, home, agent);
  const zones = points.flatMap((point) => places.get(placeKey(point)) ?? new Zones(open(home), agent.name).at(point));
  const order = yield* findKeyOrder(project, { scenes, agent }, { sceneId, zones, keys: own?.keys ?? [] });
  return { starts, hasGround: zones.length > 0, order };
}

function* draw({ live, scene }: WorkerScene, found: Study, { agent, view }: KeyQuestion): Sliced<KeyAnswer> {
  const stageCount = 1 + (found.order?.steps ?? []).reduce((last, { stage }) => Math.max(last, stage ?? 0), 0);
  const stages = found.order?.stages.get(scene.id);
  if (!stages || !found.hasGround || found.order?.gaveUp) return { ...found, stageCount, picture: null };
  const zones = new Zones(live, agent);
  const stageOf = (zone: number | undefined) => (zone === undefined ? Number.NaN : stages[zone]);
  const values = yield* rasterise(zones.space.fields, view, ({ mesh }, polygon) =>
    stageOf(zones.ofRegion(mesh.regionOf[polygon])),
  );
  const [picture, colors] = [newPicture(view), bandColors(stageCount)];
  for (let at = 0; at < values.length; at++) {
    if (values[at] === Infinity) stripePixel(picture, at);
    else if (values[at] >= 0) setPixel(picture, at, colors[Math.min(values[at], stageCount - 1)], OPACITY);
  }
  return { ...found, stageCount, picture };
}

const studyJob = defineSlicedJob<Study>();
const drawJob = defineSlicedJob<KeyAnswer>();

/** For the level that the scene in view is part of. */
export function keyOrder(workerScene: WorkerScene, question: KeyQuestion): KeyAnswer {
  const agent = findNamed(workerScene.project.agentTypes, question.agent, 'agent type');
  workerScene.bakeFor([agent]);
  const found = studyJob(workerScene, [agent, JSON.stringify(question.start)], () =>
    study(workerScene, agent, question.start),
  );
  return drawJob(workerScene, [JSON.stringify(question)], () => draw(workerScene, found, question));
}

import { afterEach, expect, test, vi } from 'vitest';
import { box, door, item, line, projectOf, room, spawn, spot, teleport } from '../../../../core/bake/testing/scenes.ts';
import { defineSlicedJob } from '../../../kernel/workers/sliced-job.ts';
import { StillBaking } from '../../../kernel/workers/still-baking.ts';
import { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import { QUERIES } from './index.ts';

afterEach(() => vi.restoreAllMocks());

const view = { left: 0, top: 0, pixel: 1, width: 600, height: 100 };
const hall = (...figures) => room(600, 100, [spawn('hero', 20, 50, 'small'), ...figures]);

function ask(name, workerScene, question) {
  for (;;) {
    try {
      return QUERIES[name](workerScene, {
        agent: 'small',
        start: null,
        opensDoors: false,
        interval: null,
        view,
        ...question,
      });
    } catch (error) {
      if (!(error instanceof StillBaking)) throw error;
    }
  }
}

const colorAt = ({ rgba, width }, x, y) => [...rgba.slice(4 * (y * width + x), 4 * (y * width + x) + 4)];

test('Reach labels each contour where the body is at that time, and follows an edit and the doors', () => {
  const workerScene = new WorkerScene(projectOf(hall(item('gold', 500, 50))), 1);
  const { start, found } = ask('reach', workerScene);
  expect(start).toEqual({ x: 20, y: 50 });
  expect(found).toMatchObject({ interval: 1, bands: 10, places: [{ seconds: 0 }, { seconds: expect.closeTo(8, 2) }] });
  expect(found.labels.length).toBeGreaterThan(7);
  for (const { x, y, line } of found.labels) expect(Math.hypot(x - 20, y - 50) / 60).toBeCloseTo(line, 1);
  expect(colorAt(found.picture, 90, 50)).toEqual(colorAt(found.picture, 130, 50));
  expect(colorAt(found.picture, 90, 50)).not.toEqual(colorAt(found.picture, 150, 50));

  workerScene.project = projectOf(hall(item('gold', 500, 50), door('gate', box(300, 0, 310, 100))));
  expect(ask('reach', workerScene).found.places[1].seconds).toBe(Infinity);
  expect(ask('reach', workerScene, { opensDoors: true }).found.places[1].seconds).toBeCloseTo(8, 2);
  expect(ask('reach', workerScene, { start: { x: -500, y: 0 } }).found).toBeNull();
  workerScene.project = { ...workerScene.project, agentTypes: [{ ...workerScene.project.agentTypes[0], speed: 0 }] };
  expect(ask('reach', workerScene).found).toBeNull();
});

test("Keys and locks starts where the level does, in whichever scene, unless the user's start is in that level", () => {
  const landing = { ...spot(20, 50), name: 'landing', role: { kind: 'none' } };
  const vault = [landing, door('vault', box(300, 0, 310, 100), { key: 'brass' })];
  const project = projectOf(
    hall(teleport('stairs', 100, 50, 2, 'landing'), item('brass', 200, 50)),
    room(600, 100, vault, { id: 2, name: 'Cellar' }),
    room(600, 100, [line([0, 0], [9, 9])], { id: 3, name: 'Apart' }),
  );
  const stagesFrom = (start) =>
    ask('keyOrder', new WorkerScene(project, 2), { start }).order.steps.map(({ name, stage }) => [name, stage]);
  const fromHero = [
    ['brass', 1],
    ['vault', 1],
  ];
  expect(stagesFrom(null)).toEqual(fromHero);
  expect(stagesFrom({ sceneId: 3, x: 50, y: 50 })).toEqual(fromHero);
  expect(stagesFrom({ sceneId: 1, x: 555, y: 50 })).toEqual(fromHero);
  const { picture } = ask('keyOrder', new WorkerScene(project, 2));
  expect(colorAt(picture, 100, 50)).not.toEqual(colorAt(picture, 500, 50));
  expect(ask('keyOrder', new WorkerScene(project, 3)).order).toBeNull();
});

test('a long job goes on from slice to slice, and starts again after an edit', () => {
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => time);
  const start = vi.fn(function* () {
    for (const done of [0.25, 0.5, 0.75]) {
      time += 6;
      yield done;
    }
    return 'result';
  });
  const [job, workerScene] = [defineSlicedJob(10), new WorkerScene(projectOf(hall()), 1)];
  const run = () => job(workerScene, [], start);
  expect(run).toThrow(expect.objectContaining({ progress: { done: 0.5, total: 1 } }));
  expect([run(), run(), start.mock.calls.length]).toEqual(['result', 'result', 1]);
  workerScene.project = projectOf(hall());
  expect(run).toThrow(StillBaking);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { newObject, newObjectLayer, newProject, newScene } from '../../../core/scene/defaults.ts';
import { removeScene } from '../../../core/scene/edits/scene-list.ts';
import { createDocument } from '../../kernel/document/document.ts';
import { createNotices } from '../../kernel/notices.ts';
import { createView } from '../../kernel/view/view.ts';
import { testClient, testServer } from '../../shell/testing/connect.ts';
import { followProblems } from '../problems/problems.ts';
import { followMeshAnalysis } from './mesh-analysis.ts';
import { followNavigation } from './navigation.ts';
import { saveRouteCheck } from './route/save-route-check.ts';
import { navigationView } from './view.ts';

const box = (id, x, y, width, height, role = { kind: 'collider' }, name = '') =>
  newObject(id, { x, y, rotation: 0, shape: { kind: 'rectangle', width, height } }, role, name);
const sceneOf = (id, name, side, objects = []) => ({
  ...newScene(id, name, side, side),
  layers: [{ ...newObjectLayer(1, 'Objects'), objects }],
});
/** A wall down x 200 to 216, with a gap 20 wide round y 160. */
const WALL = [box(1, 200, 0, 16, 150), box(2, 200, 170, 16, 150)];
const ACROSS = { start: { x: 100, y: 160 }, goal: { x: 280, y: 160 } };

function connected(follow, scenes) {
  const editor = { document: createDocument(newProject('Game', scenes)), view: createView(), notices: createNotices() };
  const server = testServer();
  const asked = vi.spyOn(server, 'ask');
  const store = follow(editor, testClient(editor, server));
  const settled = (check) => vi.waitFor(() => check(store.getState()), { timeout: 60_000 });
  return { ...editor, store, settled, asked };
}

test('routes are compared for every agent type, and the one that fails says where', async () => {
  const { view, store, settled } = connected(followMeshAnalysis, [sceneOf(1, 'Yard', 20, WALL)]);
  navigationView({ view }).setState({ route: ACROSS });
  await settled(({ comparison }) => expect(comparison).toHaveLength(3));
  const [small, medium, large] = store.getState().comparison;
  expect([small.length, medium.length, small.seconds]).toEqual([180, 180, 3].map((each) => expect.closeTo(each)));
  expect(large).toMatchObject({ status: 'unreachable', explanation: { cause: 'gap', needed: 32 } });
  expect(large.explanation.y).toBeCloseTo(160, 0);
});

test('islands are numbered largest first, and come back whole after their view was left', async () => {
  const { view, store, settled } = connected(followMeshAnalysis, [sceneOf(1, 'Yard', 20, WALL)]);
  view.setState({ agentId: 3 });
  navigationView({ view }).setState({ meshView: 'islands' });
  await settled(({ structure }) => expect(structure.islandCount).toBe(2));
  const sides = [...store.getState().structure.regions[0].values()].map(({ x, island }) => [x < 200, island]);
  expect(sides.sort()).toEqual([
    [false, 1],
    [true, 0],
  ]);

  navigationView({ view }).setState({ meshView: 'sizes' });
  await settled(({ sizes, structure }) => expect([[...sizes.keys()], structure]).toEqual([[1, 2, 3], null]));
  navigationView({ view }).setState({ meshView: 'regions' });
  await settled(({ structure }) => expect(structure.pictures.size).toBe(1));
});

test('a long bake reports its progress, stops when cancelled, and resumes', async () => {
  // Every slice is then over after its first batch of chunks.
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => ++clock * 1000);
  onTestFinished(() => now.mockRestore());
  const { view, store, settled, asked } = connected(followNavigation, [sceneOf(1, 'Plain', 320)]);
  const seen = [];
  store.subscribe(({ progress }, before) => {
    if (!progress || progress === before.progress) return;
    seen.push(`${progress.done}/${progress.total}`);
    if (seen.length === 1) navigationView({ view }).setState({ bakeCancelled: true });
  });
  await settled(({ baking }) => expect([baking, seen.length]).toEqual([false, 1]));
  expect([store.getState().bake, asked.mock.calls.length]).toEqual([null, 1]);

  navigationView({ view }).setState({ bakeCancelled: false });
  await settled(({ pictures, progress }) => expect([pictures.size, progress]).toEqual([100, null]));
  expect(seen).toEqual(['32/100', '64/100', '96/100']);
});

test('a long bake does one slice for each question, and goes on from where it stopped', () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => ++clock * 1000);
  onTestFinished(() => now.mockRestore());
  const server = testServer();
  const delta = { kind: 'value', value: newProject('Game', [sceneOf(1, 'Plain', 640)]) };
  const ask = (update) => server.ask(update, 'meshChanges', { agent: 'small', viewer: 'mesh', epoch: 0 }).progress;
  expect(ask({ delta, sceneId: 1 })).toEqual({ done: 32, total: 400 });
  expect(ask(null)).toEqual({ done: 2 * 32, total: 400 });
});

test('problems cover scenes out of view, and an edit rechecks only the scenes that it can affect', async () => {
  const teleport = box(1, 32, 32, 16, 16, { kind: 'teleport', scene: 'Attic', target: 'hatch' });
  const hatch = box(1, 32, 32, 16, 16, { kind: 'none' }, 'hatch');
  const scenes = [sceneOf(1, 'Yard', 20, WALL), sceneOf(2, 'Hall', 8, [teleport]), sceneOf(3, 'Attic', 8, [hatch])];
  const editor = connected(
    (editor, worker) => followProblems(editor, worker, followNavigation(editor, worker)),
    scenes,
  );
  const errors = (id) =>
    editor.store
      .getState()
      .byScene.get(id)
      .flatMap(({ severity, message }) => (severity === 'error' ? message : []));
  const checked = () => editor.settled(({ checking }) => expect(checking).toBe(false));
  await checked();
  expect([1, 2, 3].flatMap(errors)).toEqual([]);

  editor.asked.mockClear();
  editor.view.setState({ agentId: 3 });
  navigationView(editor).setState({ route: ACROSS });
  saveRouteCheck(editor, 'reachable');
  await checked();
  expect(errors(1)).toEqual([expect.stringContaining('"Route 1" fails for large')]);
  expect(
    new Set(editor.asked.mock.calls.filter(([, name]) => name === 'problems').map(([, , { sceneId }]) => sceneId)),
  ).toEqual(new Set([1]));

  editor.document.edit('Delete scene', (project) => removeScene(project, 3));
  await checked();
  expect(errors(2)).toEqual([expect.stringContaining('Attic')]);
});

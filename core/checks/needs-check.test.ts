import { expect, test } from 'vitest';
import { box, item, objectsOf, pick, projectOf, room, seeded, spot, teleport } from '../bake/testing/scenes.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { addObjects, removeObjects } from '../scene/edits/objects.ts';
import { renameElement } from '../scene/edits/rename.ts';
import { removeScene } from '../scene/edits/scene-list.ts';
import { changeScene } from '../scene/edits/scenes.ts';
import { checkProject, findSceneProblems } from './check-project.ts';
import { dismissKind, dismissProblems } from './dismiss.ts';
import { needsCheck } from './needs-check.ts';

const landing = { ...spot(150, 50), name: 'landing', role: { kind: 'none' } };
const wall = box(96, 0, 104, 96);
const world = () =>
  projectOf(
    room(200, 96, [teleport('out', 20, 20, 2, 2), item('', 9, 300)], { id: 1, name: 'Yard' }),
    room(200, 96, [wall, landing], { id: 2, name: 'Hall' }),
    room(200, 96, [wall, landing], { id: 3, name: 'Attic', rows: ['..#'] }),
  );
const add = (project, sceneId, figure, id = 90) =>
  changeScene(project, sceneId, (scene) => addObjects(scene, 2, objectsOf([figure], id)));
const withoutSolidTiles = (project) => ({ ...project, tilesets: [{ ...project.tilesets[0], tiles: {} }] });

test.each([
  ['a wall is added', (project) => add(project, 2, box(0, 0, 9, 9)), [2]],
  ['a teleport is added', (project) => add(project, 1, teleport('', 50, 50, 3, 2)), [1, 3]],
  ['a teleport’s target is deleted', (project) => changeScene(project, 2, (hall) => removeObjects(hall, [2])), [1, 2]],
  ['a tileset changes', withoutSolidTiles, [3]],
  ['an agent type is renamed', (project) => renameElement(project, 'agentType', 1, 'imp'), [1, 2, 3]],
  ['problems are dismissed', (project) => dismissKind(dismissProblems(project, checkProject(project)), 'cut-off'), []],
])('when %s, only the scenes that it can affect are checked again', (_, edit, expected) => {
  const before = world();
  const after = edit(before);
  expect([1, 2, 3].filter((id) => needsCheck(id, before, after))).toEqual(expected);
});

test('a wall in one scene has its joined neighbour checked again, where it may close the way in', () => {
  const [yard, hall, attic] = world().scenes;
  const at = (x) => ({ world: '', x, y: 0, depth: 0 });
  const before = projectOf(yard, { ...hall, worldPosition: at(200), joins: [3] }, { ...attic, worldPosition: at(0) });
  const after = add(before, 2, box(0, 0, 32, 96));
  expect([1, 2, 3].filter((id) => needsCheck(id, before, after))).toEqual([2, 3]);
});

test('after random edits, a scene that needs no check has the problems that it had', () => {
  const problemsOf = (project, id) =>
    findSceneProblems(
      new LiveScene(
        project,
        project.scenes.find((scene) => scene.id === id),
      ),
    );
  let spared = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const between = seeded(seed);
    let project = world();
    for (let step = 10; step < 25; step++) {
      const before = project;
      const { id } = pick(between, project.scenes);
      const [x, y] = [between(0, 200), between(0, 96)];
      const [there, target] = [pick(between, [1, 2, 3, 'Hall', 'Cellar']), pick(between, [2, 'landing', ''])];
      project = pick(between, [
        () => add(before, id, teleport('', x, y, there, target), step),
        () => add(before, id, teleport('', x, y, there, target), step),
        () => add(before, id, { ...landing, x, y }, step),
        () => changeScene(before, id, (scene) => removeObjects(scene, [pick(between, [1, 2, step - 1, step - 2])])),
        () => changeScene(before, id, (scene) => ({ ...scene, name: pick(between, ['Cellar', 'Loft']) })),
        () => (before.scenes.length > 2 && step > 20 ? removeScene(before, id) : withoutSolidTiles(before)),
      ])();
      for (const scene of project.scenes.filter((each) => !needsCheck(each.id, before, project))) {
        expect(problemsOf(project, scene.id), `seed ${seed}, step ${step}`).toEqual(problemsOf(before, scene.id));
        spared++;
      }
    }
  }
  expect(spared).toBeGreaterThan(60);
});

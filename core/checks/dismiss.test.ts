import { expect, test } from 'vitest';
import { box, item, line, objectsOf, projectOf, room, spawn, spot } from '../bake/testing/scenes.ts';
import { writeProject } from '../formats/native/write.ts';
import { addObjects, removeObjects } from '../scene/edits/objects.ts';
import { renameElement } from '../scene/edits/rename.ts';
import { duplicateScene, moveScene } from '../scene/edits/scene-list.ts';
import { changeScene } from '../scene/edits/scenes.ts';
import { mergeProjects } from '../scene/merge/merge.ts';
import { behaviour, projectWith } from '../simulation/testing/play.ts';
import { checkProject, findProblems } from './check-project.ts';
import { dismissKind, dismissProblems, restoreKind, restoreProblems, splitByDismissal } from './dismiss.ts';

const walls = (left, top, right, bottom) =>
  line([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
const [house, barn] = [walls(96, 96, 192, 192), walls(288, 288, 400, 400)];
const field = (...figures) => projectOf(room(480, 480, figures));
const kindsIn = (project) => checkProject(project).map(({ kind }) => kind);
const allDismissed = (project) => dismissProblems(project, checkProject(project));
/** The same scene drawn anew, as after an edit or an update from its source. */
const redrawn = (project, ...figures) =>
  changeScene(project, 1, (scene) => ({ ...scene, layers: room(480, 480, figures).layers }));

test('a dismissed problem goes, the others stay, and bringing it back leaves the project as it was', () => {
  const project = field(house, barn, item('gold', 20, 500));
  const found = findProblems(project);
  const dismissed = dismissProblems(project, [found[1]]);
  expect(checkProject(dismissed)).toEqual([found[0], found[2]]);
  expect(restoreProblems(dismissed, [found[1]], found)).toStrictEqual(project);
});

test('a pocket stays dismissed when a wall moves or a crate is put in it, and a new pocket shows', () => {
  const project = allDismissed(field(house));
  expect(kindsIn(redrawn(project, walls(96, 112, 224, 192)))).toEqual([]);
  expect(kindsIn(redrawn(project, box(120, 120, 168, 168), house))).toEqual([]);
  expect(checkProject(redrawn(project, barn, house))).toMatchObject([{ identity: { box: { left: 288 } } }]);
  expect(kindsIn(redrawn(project, walls(176, 176, 272, 272)))).toEqual(['empty-pocket']);
});

test('when a dismissed pocket is cut in two, one part is new', () => {
  expect(kindsIn(redrawn(allDismissed(field(house)), house, line([138, 96], [138, 192])))).toEqual(['empty-pocket']);
});

test('an object that gets shut into a dismissed pocket shows, and one that leaves it does not', () => {
  const chest = { ...spot(140, 140), name: 'Chest', role: { kind: 'none' } };
  expect(kindsIn(redrawn(allDismissed(field(house)), house, chest))).toEqual(['sealed-objects']);
  expect(kindsIn(redrawn(allDismissed(field(house, chest)), house))).toEqual([]);
});

test('an object’s problem stays dismissed when it is renamed and nudged, but another fault of it shows', () => {
  const rock = box(96, 96, 192, 192);
  const project = allDismissed(field(rock, item('gold', 140, 140)));
  expect(kindsIn(redrawn(project, rock, item('silver', 150, 130)))).toEqual([]);
  expect(kindsIn(redrawn(project, rock, item('gold', 140, 600)))).toEqual(['outside-scene']);
  const second = changeScene(project, 1, (scene) => addObjects(scene, 2, objectsOf([item('gold', 140, 140)], 50)));
  expect(checkProject(second)).toMatchObject([{ identity: { objects: [50] } }]);
  expect(removeObjects(project.scenes[0], [2])).not.toHaveProperty('dismissed');
});

test('one of an object’s two dead references can be dismissed alone', () => {
  const project = field({ ...spot(50, 50), role: { kind: 'spawn', agent: '', behaviour: 'nap', unit: 'band' } });
  const [first, second] = checkProject(project);
  expect(checkProject(dismissProblems(project, [first]))).toEqual([second]);
});

test('no rename, and no other order of the scenes, brings a problem back', () => {
  const guard = behaviour('guard', { idle: [{ name: 'sing', arguments: {} }] });
  const scenes = [room(480, 480, [house, spawn('ann', 600, 9, 'small')]), room(400, 30, [], { id: 2, name: 'Ledge' })];
  const before = projectWith(scenes, { behaviours: [guard] });
  expect(kindsIn(before)).toEqual(['outside-scene', 'faulty-rule', 'nowhere-to-stand', 'empty-pocket']);
  let project = moveScene(allDismissed(before), 2, 0);
  const renamed = { scene: 1, agentType: 3, surface: 1, behaviour: project.npcs.behaviours[0].id };
  for (const [kind, id] of Object.entries(renamed)) project = renameElement(project, kind, id, 'other');
  expect(findProblems(project).filter(({ message }) => message.includes('other'))).toHaveLength(3);
  expect(kindsIn(project)).toEqual([]);
});

test('a dismissal holds in its own scene and in a copy of it, and nowhere else', () => {
  const project = projectOf(room(480, 480, [house]), room(480, 480, [house], { id: 2, name: 'Twin' }));
  const dismissed = dismissProblems(project, checkProject(project).slice(0, 1));
  expect(checkProject(duplicateScene(dismissed, 1, 3))).toMatchObject([{ scene: 'Twin' }]);
});

test('a dismissed kind hides later problems too, and bringing it back keeps the single dismissals', () => {
  const project = redrawn(dismissKind(allDismissed(field(house)), 'empty-pocket'), house, barn, item('', 9, 600));
  expect(kindsIn(project)).toEqual(['outside-scene']);
  expect(splitByDismissal(project, findProblems(project)).dismissed).toHaveLength(2);
  expect(kindsIn(restoreKind(project, 'empty-pocket'))).toEqual(['outside-scene', 'empty-pocket']);
});

test('a line that stands for several pockets dismisses those, and no later one', () => {
  const huts = [0, 1, 2, 3, 4, 5].map((at) => walls(64 + at * 64, 96, 112 + at * 64, 192));
  expect(checkProject(field(...huts))).toHaveLength(4);
  expect(checkProject(redrawn(allDismissed(field(...huts)), ...huts, barn))).toMatchObject([
    { identity: { box: { left: 288, top: 288 } } },
  ]);
});

test('each dismissal is one line of its file, in an order that does not depend on the order of dismissing', () => {
  const long = { ...spot(50, 50), role: { kind: 'spawn', agent: 'x'.repeat(200) } };
  const project = field(house, barn, long);
  const textAfter = (problems) =>
    new TextDecoder().decode(
      writeProject(problems.reduce((sum, each) => dismissProblems(sum, [each]), project))[1].bytes,
    );
  const text = textAfter(checkProject(project));
  expect(text).toMatch(/"dismissed": \[(\n {4}\{ "kind": .* \},?){3}\n {2}\]/);
  expect(textAfter(checkProject(project).reverse())).toBe(text);
});

test('a merge keeps the dismissals of both sides, and what one side brought back', () => {
  const plain = field(house, barn, item('gold', 20, 500));
  const found = findProblems(plain);
  const base = dismissProblems(plain, [found[0]]);
  const ours = dismissProblems(restoreProblems(base, [found[0]], found), [found[1]]);
  const theirs = dismissProblems(restoreProblems(base, [found[0]], found), [found[2]]);
  const { project, changes } = mergeProjects(base, ours, theirs);
  expect(changes.filter(({ kind }) => kind === 'conflict')).toEqual([]);
  expect(checkProject(project)).toEqual([found[0]]);
});

test('an update that moves the walls of a dismissed pocket keeps it dismissed', () => {
  const base = field(house);
  const { project } = mergeProjects(base, allDismissed(base), field(walls(96, 96, 208, 192), barn));
  expect(checkProject(project)).toMatchObject([{ identity: { box: { left: 288 } } }]);
});

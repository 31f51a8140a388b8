// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { newProject, newScene } from '../../core/scene/defaults.ts';
import { placedObjects } from '../../core/scene/layers.ts';
import { addBehaviour, addState } from '../features/behaviours/behaviour-edits.ts';
import { currentRules } from '../features/npcs/index.ts';
import { block, layerOf } from '../features/objects/testing/objects.ts';
import { listenToKeys } from '../kernel/commands/keyboard.ts';
import { currentProject, showScene } from '../kernel/view/current.ts';
import { selectObjects } from '../kernel/view/selection.ts';
import { resetViewForProject } from '../kernel/view/view.ts';
import { windowlessEditor } from './testing/windowless.ts';

const yard = { ...newScene(1, 'Yard', 64, 64), layers: [layerOf([block(1, 100, 100, 100, 100)])] };
const project = newProject('Test', [yard, newScene(2, 'Cellar', 8, 8)]);
const editor = windowlessEditor(project);
listenToKeys(editor);

beforeEach(() => {
  const panels = ['behaviours', 'details', 'scenes', 'problems', 'objects'].map((id) => `<p data-panel="${id}"></p>`);
  document.body.innerHTML = `${panels.join('')}<p data-panel="map" tabindex="-1"></p>`;
  editor.tools.cancel();
  editor.tools.choose('select');
  editor.document.load(project);
  editor.notices.setState({ notices: [] });
  resetViewForProject(editor.view);
  selectObjects(editor, [1]);
});

function press(...keys) {
  for (const chord of keys) {
    const [key, ctrlKey] = [chord.replace('Ctrl+', ''), chord.startsWith('Ctrl+')];
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey, bubbles: true, cancelable: true }));
  }
}
const panel = (id) => document.querySelector(`[data-panel=${id}]`);
const clickIn = (id) => panel(id).dispatchEvent(new Event('pointerdown', { bubbles: true }));
function click(...points) {
  for (const [x, y] of points) {
    clickIn('map');
    for (const kind of ['down', 'up']) editor.tools[kind]({ at: { x, y }, pixel: 1, button: 'left' });
  }
}
const shapesIn = (index) =>
  placedObjects(currentProject(editor).scenes[index].layers).map(
    ({ object: { shape } }) => shape.points?.length ?? shape.kind,
  );
const noticeTitles = () => editor.notices.getState().notices.map(({ title }) => title);
const [A, B, C, D] = [
  [300, 300],
  [400, 300],
  [400, 400],
  [300, 400],
];

test.each(['behaviours', 'details'])('after a click in the %s panel, Delete takes the state and no object', (id) => {
  addBehaviour(editor);
  clickIn(id);
  addState(editor);
  press('Delete', 'Delete');
  expect(currentRules(editor).behaviours[0].states.map(({ name }) => name)).toEqual(['Idle']);
  expect(shapesIn(0)).toEqual(['rectangle']);
});

test.each(['behaviours', 'scenes', 'problems'])('keys meant for the %s panel leave the selection alone', (id) => {
  clickIn(id);
  press('ArrowLeft', 'PageDown', 'Ctrl+d', 'Ctrl+x', 'Backspace');
  expect(currentProject(editor)).toBe(project);
});

test.each([
  ['a click on the map', () => clickIn('map')],
  ['a click in the object list', () => clickIn('objects')],
  ['Select all', () => press('Ctrl+a')],
  ['closing the panel', () => panel('behaviours').setAttribute('hidden', '')],
])('%s gives Delete back to the map', (_, act) => {
  clickIn('behaviours');
  act();
  press('Delete');
  expect(shapesIn(0)).toEqual([]);
});

test.each(['edit.paste', 'edit.pasteInPlace', 'edit.selectAll'])('%s takes the arrow keys from a list', async (id) => {
  await editor.run('edit.copy');
  panel('scenes').appendChild(document.createElement('button')).focus();
  await editor.run(id);
  expect(document.activeElement).toBe(panel('map'));
});

test.each(['Backspace', 'Delete'])('%s takes back corners, and once too often takes nothing more', (key) => {
  press('p');
  click(A, B, C);
  press('Enter');
  click([500, 500], [600, 500]);
  press(key, key, key);
  expect([shapesIn(0), editor.tools.getState().busy]).toEqual([['rectangle', 3], false]);
});

test('Undo takes back one corner, and not the whole unfinished polygon', () => {
  press('p');
  click(A, B, C, D);
  press('Ctrl+z', 'Enter');
  expect(shapesIn(0)).toEqual(['rectangle', 3]);
});

test('a second Delete in Edit vertices leaves the shape, and says how to delete it', () => {
  press('o');
  click([100, 100]);
  press('Delete', 'Delete');
  expect([shapesIn(0), noticeTitles()]).toEqual([[3], ['No vertex is selected']]);
});

test.each([
  ['another tool', () => press('b')],
  ['another scene', () => showScene(editor, 2)],
])('going to %s finishes a polygon where it was drawn, or says that it had too few corners', (_, leave) => {
  press('p');
  click(A, B, C);
  leave();
  expect([shapesIn(0), shapesIn(1), noticeTitles()]).toEqual([['rectangle', 3], [], []]);
  showScene(editor, 1);
  press('p');
  click(A, B);
  leave();
  expect([shapesIn(0), noticeTitles()]).toEqual([['rectangle', 3], ['The polygon was not added']]);
});

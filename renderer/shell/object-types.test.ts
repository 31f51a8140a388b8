// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { CHEST, LEVER, treasury, valuesIn } from '../../core/scene/object-types/testing/treasury.ts';
import { typesMatching } from '../features/object-types/TypesPanel.tsx';
import { takeType } from '../features/objects/index.ts';
import { startPicking } from '../features/objects/tools/pick-value.ts';
import { valueHandles } from '../features/objects/tools/value-handles.ts';
import { objectView } from '../features/objects/view.ts';
import { inspectorPanel } from '../features/properties/InspectorPanel.tsx';
import { showForm } from '../kernel/testing/forms.ts';
import { currentProject, currentScene, showScene } from '../kernel/view/current.ts';
import { selectedObjects, selectObjects } from '../kernel/view/selection.ts';
import { windowlessEditor } from './testing/windowless.ts';

function open(...selected) {
  const editor = windowlessEditor(treasury());
  editor.tools.choose('select');
  selectObjects(editor, selected);
  const pointer = ([x, y], more) => ({
    at: { x, y },
    pixel: 0.25,
    button: 'left',
    shift: false,
    ctrl: false,
    alt: false,
    ...more,
  });
  return Object.assign(editor, {
    drag(from, to = from, more = {}) {
      editor.tools.down(pointer(from, more));
      editor.tools.move(pointer(to, more));
      editor.tools.up(pointer(to, more));
    },
    handle(kind) {
      const { x, y } = valueHandles(editor, 0.25).find((handle) => handle.kind === kind).at;
      return [x, y];
    },
    values: (id, scene = undefined) => valuesIn(currentProject(editor), id, scene),
    steps: () => editor.document.getState().undoSteps.map(({ label }) => label),
  });
}

test('the palette finds types by name and by tag', () => {
  const names = (search) => typesMatching(treasury().objectTypes, search).map(({ name }) => name);
  expect(['', 'e', 'LEV', 'cont che', 'x'].map(names)).toEqual([
    ['Chest', 'Lever'],
    ['Chest', 'Lever'],
    ['Lever'],
    ['Chest'],
    [],
  ]);
});

describe('placing', () => {
  test('on the grid, a chest stands on the middle of the bottom of the cell under the pointer', () => {
    const editor = open();
    objectView(editor).setState({ snap: 'grid' });
    takeType(editor, CHEST);
    editor.drag([101, 110]);
    expect(selectedObjects(editor)[0].object).toMatchObject({
      name: 'Chest',
      type: CHEST,
      x: 104,
      y: 112,
      role: { kind: 'collider' },
    });
  });

  test('a drag gives a plain shape its size, and Enter places one with no pointer', () => {
    const editor = open();
    takeType(editor, LEVER);
    editor.drag([130, 120], [100, 100]);
    expect(selectedObjects(editor)[0].object).toMatchObject({ x: 100, y: 100, shape: { width: 30, height: 20 } });
    editor.tools.key('Enter');
    expect(selectedObjects(editor)[0].object).toMatchObject({ name: 'Lever 2', shape: { width: 8 } });
  });
});

describe('on the map', () => {
  test('points are added, moved, put between and removed, each as one step', () => {
    const editor = open(2);
    editor.drag(editor.handle('add'), [100, 100]);
    editor.drag(editor.handle('add'), [100, 140]);
    editor.drag([100, 100], [120, 100]);
    editor.drag([110, 120], [140, 130]);
    expect(editor.values(2).drop).toEqual([
      { x: 120, y: 100 },
      { x: 140, y: 130 },
      { x: 100, y: 140 },
    ]);
    editor.drag([120, 100], undefined, { alt: true });
    expect(editor.values(2).drop).toHaveLength(2);
    expect(editor.steps()).toEqual(Array(5).fill('Change drop'));
  });

  test('a reference is dragged only onto an object of an allowed type', () => {
    const editor = open(3);
    editor.drag(editor.handle('item'), [140, 140]);
    expect(editor.steps()).toEqual([]);
    editor.drag(editor.handle('item'), [64, 40]);
    expect(editor.values(3).opens).toEqual({ scene: 'Hall', id: 2 });
  });

  test('a reference is picked in another scene, and the view comes back', () => {
    const editor = open();
    showScene(editor, 2);
    startPicking(editor, {
      sceneId: 2,
      objectIds: [1],
      field: currentProject(editor).objectTypes[1].fields[0],
      index: 0,
    });
    showScene(editor, 1);
    editor.drag([100, 52]);
    expect(editor.steps()).toEqual([]);
    editor.drag([32, 40]);
    expect(editor.values(1, 'Vault').opens).toEqual({ scene: 'Hall', id: 1 });
    expect([currentScene(editor).name, selectedObjects(editor).length]).toEqual(['Vault', 1]);
  });
});

test('the inspector marks a value that differs from the default, and refuses one out of bounds', async () => {
  const editor = open(2);
  const form = await showForm(editor, inspectorPanel);
  const isMarked = () => form.field('gold').closest('.value-row').dataset.own;
  expect([form.field('gold').value, isMarked()]).toEqual(['5', 'false']);
  await form.type('gold', '101');
  expect(form.text()).toContain('100');
  await form.type('gold', '7');
  await form.press('Enter');
  expect([editor.values(2).gold, isMarked()]).toEqual([7, 'true']);
});

test('a change to a field lists what it would lose, and waits for the answer', async () => {
  const editor = open(1);
  const form = await showForm(editor, { open: () => editor.run('settings.objectTypes') });
  await form.click('loot');
  await form.click('List');
  expect(form.text()).toMatch(/1 value would be lost:.* in Hall, loot: Key/);
  await form.click('Cancel');
  expect(editor.steps()).toEqual([]);
  await form.click('List');
  await form.click('Change field');
  expect([editor.values(1).loot, editor.steps()]).toEqual(['Sword', ['Change field']]);
});

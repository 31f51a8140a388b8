import { expect, test } from 'vitest';
import { searchCommands } from '../features/help/search.ts';
import { objectView } from '../features/objects/view.ts';
import { tileView } from '../features/tiles/view.ts';
import { menuSection } from '../kernel/commands/command.ts';
import { menuBar } from '../kernel/commands/menus.ts';
import { starterProject } from '../kernel/document/starter.ts';
import { COMMANDS, windowlessEditor } from './testing/windowless.ts';

test.each(['id', 'label'])('no two commands have the same %s', (field) => {
  const values = COMMANDS.map((command) => command[field]);
  expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([]);
});

test('a command that is always enabled never hides a later one with the same keys', () => {
  const hidden = COMMANDS.filter((command, index) =>
    COMMANDS.slice(0, index).some(
      ({ enabled, keys }) => !enabled && keys?.some((each) => command.keys?.includes(each)),
    ),
  );
  expect(hidden.map(({ id }) => id)).toEqual([]);
});

test('a menu gathers its sections from any topic, in order, with lines between', () => {
  const section = (number, id) => menuSection('Edit', number, [{ id, label: id, run() {} }]);
  const bar = menuBar([...section(20, 'cut'), ...section(10, 'undo'), ...section(20, 'paste')]);
  expect(bar.map(({ label, items }) => [label, items.map((item) => item?.id)])).toEqual([
    ['Edit', ['undo', undefined, 'cut', 'paste']],
  ]);
});

test('the size keys reach the brush in hand, and no other', async () => {
  const editor = windowlessEditor(starterProject());
  for (const tool of ['area', 'area', 'terrain']) {
    editor.tools.choose(tool);
    await editor.run('tiles.larger');
  }
  expect(objectView(editor).getState().objectOptions.areaBrushSize).toBe(3);
  expect(tileView(editor).getState().tileOptions.size).toBe(2);
});

test('a command in the middle of a stroke keeps what is drawn as an undo step, but Undo rolls it back', async () => {
  const editor = windowlessEditor(starterProject());
  const steps = () => editor.document.getState().undoSteps.map(({ label }) => label);
  for (const [x, command] of [
    [8, 'edit.undo'],
    [40, 'tiles.larger'],
    [120, 'tool.brush'],
  ]) {
    editor.tools.choose('area');
    editor.tools.down({ at: { x, y: 8 }, pixel: 1, button: 'left' });
    await editor.run(command);
    expect(editor.document.getState().gesture).toBeNull();
  }
  expect(steps()).toEqual(['Paint area', 'Paint area']);
});

test("the palette puts a command's own label before a match on its menu's name", () => {
  const found = (search) => searchCommands(COMMANDS, search).map(({ id }) => id);
  expect([found('save')[0], found('play')[0], found('dup lay')[0]]).toEqual([
    'file.save',
    'play.play',
    'layer.duplicate',
  ]);
  expect(found('layer').indexOf('layer.addGroup')).toBeGreaterThan(found('layer').indexOf('layer.delete'));
  expect(found('qqq')).toEqual([]);
});

test.each([
  ['resize', 'scene.settings'],
  ['resize map', 'scene.settings'],
  ['rename scene', 'scene.settings'],
  ['rename project', 'settings.general'],
  ['rename layer', 'layer.rename'],
  ['hide layer', 'layer.hide'],
  ['unlock layer', 'layer.lock'],
  ['hide grid', 'overlay.grid'],
  ['remove layer', 'layer.delete'],
  ['add scene', 'scene.add'],
  ['rotate tiles right', 'tiles.turnRight'],
])('the palette answers "%s" with %s', (search, id) => {
  expect(searchCommands(COMMANDS, search)[0]?.id).toBe(id);
});

test.each([
  ['layer.hide', ['Hide layer', 'Show layer']],
  ['layer.lock', ['Lock layer', 'Unlock layer']],
])('%s twice leaves the layers as they were', async (id, labels) => {
  const editor = windowlessEditor(starterProject());
  await editor.run('layer.addTiles');
  editor.view.setState({ layerIds: [] });
  const before = editor.document.getState().project;
  await editor.run(id);
  await editor.run(id);
  const { project, undoSteps } = editor.document.getState();
  expect(undoSteps.slice(1).map(({ label }) => label)).toEqual(labels);
  expect(project).toEqual(before);
});

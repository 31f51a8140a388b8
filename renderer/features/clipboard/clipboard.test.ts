import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { rangeRuns } from '../../../core/scene/cell-runs.ts';
import { newObject, newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import { roadsOf } from '../../../core/scene/edits/roads.ts';
import { placedObjects } from '../../../core/scene/layers.ts';
import { commandById } from '../../kernel/commands/command.ts';
import { describeCommand, menuBar } from '../../kernel/commands/menus.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { selectObjects } from '../../kernel/view/selection.ts';
import { COMMANDS, windowlessEditor } from '../../shell/testing/windowless.ts';
import { layerOf } from '../objects/testing/objects.ts';
import { selectionView } from '../selection/index.ts';
import { paintOnce } from '../tiles/tools/paint-target.ts';
import { tileView } from '../tiles/view.ts';

const waypoint = (id, to) =>
  newObject(
    id,
    { x: 16 * id, y: 16, rotation: 0, shape: { kind: 'point' } },
    { kind: 'waypoint', activities: [], edges: [{ to, oneWay: true, requires: '' }] },
  );

function editorWithBoth() {
  const layers = [layerOf([waypoint(1, 2), waypoint(2, 1)]), newTileLayer(2, 'Ground')];
  const editor = windowlessEditor(newProject('Test', [{ ...newScene(1, 'Yard', 8, 8), layers }]));
  paintOnce(editor, 'Paint', [{ runs: rangeRuns({ left: 0, top: 0, right: 2, bottom: 2 }), valueAt: () => 7 }]);
  return editor;
}

test('the Edit menu has one entry a shortcut', () => {
  const edit = menuBar(COMMANDS).find(({ label }) => label === 'Edit');
  const keys = edit.items.flatMap((item) => item?.keys ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});

test('Paste takes what was copied last, whatever tool is in hand, and says which', async () => {
  const editor = editorWithBoth();
  selectionView(editor).setState({ allLayers: false });
  const paste = () => describeCommand(editor, commandById(editor, 'edit.paste'));
  const copyAllWith = async (tool) => {
    editor.tools.choose(tool);
    await editor.run('edit.selectAll');
    await editor.run('edit.copy');
  };
  expect(paste()).toMatchObject({ label: 'Paste', enabled: false });
  await copyAllWith('select');
  await copyAllWith('brush');
  editor.tools.choose('select');
  expect(paste()).toMatchObject({ label: 'Paste selection', enabled: true });
  await editor.run('edit.paste');
  expect([editor.tools.getState().toolId, tileView(editor).getState().stamp.tiles[0]]).toEqual(['brush', 7]);

  await copyAllWith('select');
  editor.tools.choose('brush');
  await editor.run('edit.paste');
  expect(placedObjects(currentScene(editor).layers)).toHaveLength(4);
});

test.each([[['edit.duplicate']], [['edit.copy', 'edit.paste']]])(
  'after %s, the copied waypoints have roads to each other',
  async (commands) => {
    const editor = editorWithBoth();
    selectObjects(editor, [1, 2]);
    for (const id of commands) await editor.run(id);
    const objects = placedObjects(currentScene(editor).layers).map(({ object }) => object);
    expect(objects.map(({ role }) => objects.findIndex(({ id }) => id === role.edges[0].to))).toEqual([1, 0, 3, 2]);
  },
);

test('a cut and a paste leave the roads to a waypoint, and the paste is one undo step', async () => {
  const editor = editorWithBoth();
  const roads = () => roadsOf(currentScene(editor)).map(({ from, to }) => `${from}>${to}`);
  selectObjects(editor, [2]);
  await editor.run('edit.cut');
  expect(roads()).toEqual([]);
  for (const id of ['edit.paste', 'edit.undo', 'edit.paste']) await editor.run(id);
  expect(roads()).toEqual(['1>2', '2>1']);
});

test.each(['tiles', 'objects'])('the icon for flipping %s across has an upright mirror', (subject) => {
  const drawing = (id) => renderToStaticMarkup(createElement(COMMANDS.find((each) => each.id === id).icon));
  // The mirror is a dashed line through the middle of a picture 24 units square.
  expect(drawing(`${subject}.flipX`)).toMatch(/"M12 \d+v/);
  expect(drawing(`${subject}.flipY`)).toMatch(/"M\d+ 12[hH]/);
});

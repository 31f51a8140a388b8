import { expect, test } from 'vitest';
import { writeProject } from '../../../core/formats/native/write.ts';
import { cellAt } from '../../../core/scene/cells.ts';
import { newObject, newProject, newScene, newTileset } from '../../../core/scene/defaults.ts';
import { replaceElement } from '../../../core/scene/edits/navigation-types.ts';
import { addObjects } from '../../../core/scene/edits/objects.ts';
import { placedObjects } from '../../../core/scene/layers.ts';
import { portionIn } from '../../../core/scene/pieces/region.ts';
import { addStamp, addVariation, changeStamp } from '../../../core/scene/pieces/saved.ts';
import { NO_PORTION, takePiece } from '../../../core/scene/pieces/take.ts';
import { makePrefab } from '../../../core/scene/prefabs/edits.ts';
import { instancesIn } from '../../../core/scene/prefabs/instances.ts';
import { overridesOf } from '../../../core/scene/prefabs/overrides.ts';
import {
  at,
  CELLAR,
  DOOR,
  GROUND,
  HOUSE,
  HOUSE_PORTION,
  member,
  ROOFS,
  rowsOf,
  THINGS,
  tile,
  village,
  WELL,
  withHouses,
} from '../../../core/scene/prefabs/testing/village.ts';
import { tilesetIdOf } from '../../../core/scene/tile.ts';
import { chooseLayer, currentProject, currentScene, setLayerFields, showScene } from '../../kernel/view/current.ts';
import { selectObjects } from '../../kernel/view/selection.ts';
import { resetViewForProject } from '../../kernel/view/view.ts';
import { windowlessEditor } from '../../shell/testing/windowless.ts';
import { chooseStamp, holdPieces, singleStamp } from '../tiles/index.ts';
import { partsOf } from './parts.ts';

function editorOf(project, toolId) {
  const editor = windowlessEditor(project);
  editor.tools.choose(toolId);
  const over = ([column, row], keys) => ({
    at: { x: 16 * column + 8, y: 16 * row + 8 },
    pixel: 0.1,
    button: 'left',
    ...keys,
  });
  return Object.assign(editor, {
    drag(from, to = from, keys = {}) {
      editor.tools.down(over(from, keys));
      editor.tools.move(over(to, keys));
      editor.tools.up(over(to, keys));
    },
    rows: (name = 'Ground') => rowsOf(currentScene(editor), name),
    objects: () => placedObjects(currentScene(editor).layers).map(({ object }) => object),
    warnings: () => editor.notices.getState().notices.map(({ title }) => title),
    async runAll(...ids) {
      for (const id of ids) await editor.run(id);
    },
  });
}

const portionAt = (column, row, cellLayers) => ({
  ...NO_PORTION,
  boxes: [{ left: 16 * column, top: 16 * row, right: 16 * column + 16, bottom: 16 * row + 16 }],
  cellLayers,
});

test('a region moves and flips its tiles on all layers, its painted areas and its objects, as one undo step each', async () => {
  const editor = editorOf(village(), 'selectTiles');
  editor.drag([1, 1], [2, 2]);
  editor.drag([1, 1], [5, 1]);
  await editor.run('selection.flipX');
  expect([editor.rows()[1], editor.rows('Roofs')[1], cellAt(currentScene(editor).paintedAreas, 5, 2)]).toEqual([
    '1..11321',
    '......6.',
    5,
  ]);
  expect(editor.objects().map(({ id, x }) => [id, x])).toEqual([
    [DOOR, 100],
    [CELLAR, 88],
    [WELL, 4],
  ]);
  await editor.runAll('edit.undo', 'edit.undo');
  expect(currentProject(editor)).toEqual(village());
});

test('a region takes neither a line that passes through it nor an area that lies all round it', () => {
  const line = (id, length) =>
    newObject(
      id,
      {
        x: 32 - length / 2,
        y: 32,
        rotation: 0,
        shape: {
          kind: 'polyline',
          points: [
            { x: 0, y: 0 },
            { x: length, y: 0 },
          ],
        },
      },
      { kind: 'none' },
    );
  const wide = newObject(
    9,
    { x: -8, y: -8, rotation: 0, shape: { kind: 'rectangle', width: 80, height: 80 } },
    { kind: 'none' },
  );
  const scene = addObjects(village().scenes[0], THINGS, [line(7, 30), line(8, 40), wide]);
  expect(portionIn(scene, HOUSE_PORTION.boxes).objects).toEqual([DOOR, CELLAR, 7]);
});

test('a region leaves hidden and locked layers alone', async () => {
  const editor = editorOf(village(), 'selectTiles');
  setLayerFields(editor, 'Lock', GROUND, { locked: true });
  setLayerFields(editor, 'Hide', ROOFS, { visible: false });
  await editor.runAll('edit.selectAll', 'edit.delete');
  expect([editor.rows()[1], editor.rows('Roofs')[1], editor.objects()]).toEqual(['12311111', '.6......', []]);
});

test('a house that is copied to another scene floats there, and its door leads to its own cellar', async () => {
  const editor = editorOf(village(), 'selectTiles');
  editor.drag([1, 1], [2, 2]);
  await editor.run('edit.copy');
  showScene(editor, 2);
  await editor.run('edit.pasteInPlace');
  editor.tools.key('ArrowRight');
  const [door, cellar] = editor.objects();
  expect([editor.rows(), door.role.target, cellar.x]).toEqual([['....', '..23', '..45'], cellar.id, 56]);
});

test('copied layers with no objects become the stamp, which paints each on its own layer', async () => {
  const editor = editorOf(village(), 'selectTiles');
  editor.drag([1, 1]);
  await editor.runAll('edit.copy', 'edit.paste');
  editor.drag([4, 0], [5, 0]);
  expect([editor.rows()[0], editor.rows('Roofs')[0]]).toEqual(['11112211', '....66..']);
});

test('each dab of a saved stamp brings objects of its own, once, and the stamp can be turned', async () => {
  const start = village();
  const editor = editorOf(
    addStamp(start, { id: 60, name: 'House' }, takePiece(start.scenes[0], HOUSE_PORTION).piece),
    'brush',
  );
  holdPieces(editor, 60);
  await editor.run('tiles.turnRight');
  editor.drag([5, 1], [7, 1]);
  const added = editor.objects().slice(3);
  expect(editor.rows().slice(0, 2)).toEqual(['11114242', '12315353']);
  expect(added.map(({ name }) => name)).toEqual(['Door 2', 'Cellar 2', 'Door 3', 'Cellar 3']);
  expect([added[0].role.target, added[2].role.target]).toEqual([added[1].id, added[3].id]);
});

test('random mode picks variations by weight, and a stamp of one layer goes on the chosen one', async () => {
  const start = village();
  const [two, three, four] = [
    [1, 1],
    [2, 1],
    [1, 2],
  ].map((cell) => takePiece(start.scenes[0], portionAt(...cell, [GROUND])).piece);
  const stamped = addVariation(addVariation(addStamp(start, { id: 60, name: 'Stones' }, two), 60, three), 60, four);
  const unused = (stamp) => ({ ...stamp, variations: stamp.variations.with(2, { ...stamp.variations[2], weight: 0 }) });
  const editor = editorOf(changeStamp(stamped, 60, unused), 'shapeFill');
  chooseLayer(editor, ROOFS);
  holdPieces(editor, 60);
  editor.drag([0, 0], [7, 3]);
  expect([...new Set(editor.rows('Roofs').join(''))].sort()).toEqual(['2', '3']);
  await editor.run('tiles.random');
  editor.drag([0, 0], [7, 0]);
  expect([editor.rows('Roofs')[0], editor.rows()]).toEqual(['22222222', rowsOf(start.scenes[0], 'Ground')]);
});

test('the grass under a roof is offered as ground, and a floor is not', () => {
  const [scene] = village().scenes;
  const grounds = (portion) => partsOf(scene, portion).flatMap(({ name, isGround }) => (isGround ? name : []));
  expect([grounds(portionAt(5, 1, [GROUND])), grounds(HOUSE_PORTION)]).toEqual([['Ground'], []]);
});

test('a drag places a row of instances, and the select tool moves, duplicates and deletes one', async () => {
  const editor = editorOf(withHouses(), 'prefab');
  editor.drag([4, 0], [6, 0]);
  expect(editor.rows()[0]).toBe('11112323');
  editor.tools.choose('select');
  editor.drag([6, 0]);
  editor.drag([6, 0], [6, 2]);
  expect(editor.rows()).toEqual(['11112311', '12314511', '14511123', '11111145']);
  await editor.runAll('edit.cut', 'edit.pasteInPlace');
  editor.tools.key('ArrowLeft');
  expect([editor.rows()[3], instancesIn(currentScene(editor)).length]).toEqual(['11111451', 3]);
  await editor.run('edit.delete');
  expect([editor.rows()[3], editor.objects().length]).toEqual(['11111111', 5]);
});

test('a stroke in an open prefab reaches its instances in the same undo step', async () => {
  const project = withHouses(at(5, 1));
  const editor = editorOf(project, 'select');
  editor.drag([1, 1]);
  await editor.run('prefab.edit');
  expect(currentScene(editor).id).toBe(HOUSE);
  editor.tools.choose('brush');
  chooseLayer(editor, GROUND);
  chooseStamp(editor, singleStamp(tile(7)), 1);
  editor.drag([0, 0], [1, 0]);
  await editor.run('prefab.close');
  expect(editor.rows()[1]).toBe('17711771');
  await editor.run('edit.undo');
  expect(currentProject(editor)).toEqual(project);
});

test('a prefab cannot be placed or pasted inside itself', async () => {
  const editor = editorOf(withHouses(), 'select');
  editor.drag([1, 1]);
  await editor.runAll('edit.copy', 'prefab.edit', 'edit.paste', 'tool.prefab', 'prefab.placeInView');
  expect([editor.warnings(), editor.document.getState().undoSteps]).toEqual([['A prefab cannot be inside itself'], []]);
});

test('a duplicate of an instance’s only object is an instance too, but one of a house’s door is not', async () => {
  const start = withHouses();
  const editor = editorOf(
    makePrefab(start, start.scenes[0], { ...NO_PORTION, objects: [WELL] }, { id: 51, name: 'Well' }),
    'select',
  );
  for (const id of [WELL, DOOR]) {
    selectObjects(editor, [id]);
    await editor.run('edit.duplicate');
  }
  expect(instancesIn(currentScene(editor)).map(({ base }) => base.name)).toEqual(['House', 'Well', 'Well']);
  expect(member(currentScene(editor), 2, WELL)).toMatchObject({ x: 20, y: 20, name: 'Well 2' });
});

test('a copy outlasts its project, and brings its tileset, area type and prefab to the next, once', async () => {
  const start = withHouses();
  const mud = { id: 77, name: 'Mud', color: '#553311', cost: 3 };
  const editor = editorOf(
    replaceElement({ ...start, areaTypes: [...start.areaTypes, mud] }, 'areaType', 5, 77),
    'select',
  );
  const images = [];
  const addImage = async ({ name, bytes }) => images.push(bytes) && { path: `images/new-${name}` };
  editor.session.setState({ files: { readImage: async () => 'the bytes', addImage } });
  editor.drag([1, 1]);
  await editor.run('edit.copy');
  editor.document.load({ ...newProject('Other', [newScene(1, 'Bare', 6, 3)]), tilesets: [newTileset(1, 'Own', 16)] });
  resetViewForProject(editor.view);
  await editor.runAll('edit.pasteInPlace', 'edit.paste');
  const { tilesets, areaTypes, prefabs, scenes } = currentProject(editor);
  expect([tilesets.map(({ name }) => name), tilesets[1].image.path, images]).toEqual([
    ['Own', 'Sheet'],
    'images/new-sheet.png',
    ['the bytes'],
  ]);
  expect(tilesetIdOf(cellAt(scenes[0].layers[0].cells, 1, 1))).toBe(tilesets[1].id);
  expect(areaTypes.slice(8)).toEqual([{ ...mud, id: cellAt(prefabs[0].paintedAreas, 1, 1) }]);
  expect(instancesIn(scenes[0]).map((placed) => overridesOf(scenes[0], placed))).toEqual([[], []]);
  expect([member(scenes[0], 1, DOOR).role.target, prefabs.length]).toEqual([member(scenes[0], 1, CELLAR).id, 1]);
  expect(() => writeProject(currentProject(editor))).not.toThrow();
});

import { expect, test } from 'vitest';
import { outlineBox } from '../../../../core/geometry/outline.ts';
import { cellAt, withCells } from '../../../../core/scene/cells.ts';
import { AREA, newTileInfo, newTileLayer, newTileset } from '../../../../core/scene/defaults.ts';
import { placedObjects } from '../../../../core/scene/layers.ts';
import { objectSolids } from '../../../../core/scene/placement.ts';
import { makeTile } from '../../../../core/scene/tile.ts';
import { singleStamp } from '../../tiles/stamp.ts';
import { tileView } from '../../tiles/view.ts';
import { areaTool } from '../areas/area.ts';
import { block, layerOf, objectRig } from '../testing/objects.ts';
import { objectView, setObjectOptions } from '../view.ts';
import { placeObject } from './place-object.ts';
import { linkTool, objectTool } from './placeables.ts';
import { polylineTool } from './polygon.ts';
import { propTool } from './prop.ts';
import { rectangleTool } from './rectangle.ts';

function withOptions(tool, options, layer = layerOf([])) {
  const editor = objectRig(tool, layer);
  setObjectOptions(editor, options);
  editor.tools.cancel();
  return editor;
}

test('a rectangle is dragged out in any direction, and Shift makes it square', () => {
  const editor = objectRig(rectangleTool);
  editor.pull(100, 100, 60, 130);
  editor.pull(300, 300, 280, 250, { shift: true });
  expect([editor.box(editor.nth(1)), editor.box(editor.nth(2))]).toEqual([
    [60, 100, 100, 130],
    [250, 250, 300, 300],
  ]);
  expect(editor.selected()).toEqual([editor.nth(2)]);
});

test("a polyline needs two corners, and starts on another shape's vertex that is in reach", () => {
  const editor = objectRig(polylineTool, layerOf([block(1, 10.5, 10.5, 40, 40)]));
  editor.click(53, 52);
  editor.click(200, 70, { shift: true });
  editor.tools.key('Enter');
  expect(editor.objects()[1].shape.kind).toBe('polyline');
  expect(editor.points(editor.nth(2))).toEqual([
    [50.5, 50.5],
    [200, 50.5],
  ]);
});

test('links run from the first click to the second, and each gets a name of its own', () => {
  const editor = objectRig(linkTool);
  editor.click(200, 100);
  editor.click(100, 140);
  editor.pull(300, 300, 400, 300);
  expect(editor.points(editor.nth(1))).toEqual([
    [200, 100],
    [100, 140],
  ]);
  expect(editor.objects().map(({ name, role }) => [name, role.kind])).toEqual([
    ['link', 'link'],
    ['link 2', 'link'],
  ]);
});

test.each([
  ['door', 'door', 'rectangle'],
  ['teleport', 'teleport', 'rectangle'],
  ['trap', 'trap', 'rectangle'],
  ['item', 'item', 'point'],
  ['spawn', 'spawn', 'point'],
  ['route', 'route', 'polyline'],
  ['border', 'border', 'rectangle'],
  ['marker', 'none', 'point'],
  ['text', 'none', 'text'],
])('the object tool places a %s in one step, unless Esc comes first', (placing, role, shape) => {
  const editor = withOptions(objectTool, { placing });
  editor.down(10, 10);
  editor.move(50, 50);
  editor.tools.key('Escape');
  editor.up(50, 50);
  editor.pull(100, 100, 140, 120);
  expect(editor.objects()).toMatchObject([{ role: { kind: role }, shape: { kind: shape } }]);
  expect(editor.box(editor.nth(1)).slice(2)).toEqual([140, 120]);
  expect(editor.steps()).toHaveLength(1);
});

test('a locked layer takes no object, and says so', () => {
  const editor = withOptions(objectTool, { placing: 'item' }, layerOf([], { locked: true }));
  editor.view.setState({ layerIds: [1] });
  editor.click(50, 50);
  expect(editor.objects()).toEqual([]);
  expect(editor.notices.getState().notices[0].title).toBe('The layer "Objects" is locked');
});

test('the area brush leaves no gaps, stays in the scene, erases with Alt and picks with the right button', () => {
  const editor = withOptions(areaTool, { areaId: AREA.road });
  const row = () => [-1, 0, 1, 2, 3, 4].map((column) => cellAt(editor.scene().paintedAreas, column, 1));
  editor.pull(-30, 20, 60, 20);
  editor.click(20, 20, { alt: true });
  expect(row()).toEqual([0, AREA.road, 0, AREA.road, AREA.road, 0]);
  expect(editor.steps()).toEqual(['Paint area', 'Erase area']);
  setObjectOptions(editor, { areaId: AREA.bank });
  editor.click(40, 20, { button: 'right' });
  expect(objectView(editor).getState().objectOptions.areaId).toBe(AREA.road);
});

test('the area fill follows the joined patch of the tile in view, wherever its layer lies', () => {
  const pond = [
    [0, 0],
    [1, 0],
    [1, 1],
    [3, 0],
  ].map(([column, row]) => ({ column, row, value: 9 }));
  const layer = { ...newTileLayer(1, 'Pond'), offset: { x: 32, y: 0 }, cells: withCells({}, pond) };
  const editor = withOptions(areaTool, { areaId: AREA.water, areaMethod: 'fill' }, layer);
  const rows = () =>
    [0, 1].map((row) =>
      [1, 2, 3, 4, 5]
        .map((column) => (cellAt(editor.scene().paintedAreas, column, row) === AREA.water ? '~' : '.'))
        .join(''),
    );
  editor.click(40, 8);
  expect(rows()).toEqual(['.~~..', '..~..']);
  editor.click(300, 300);
  expect(editor.notices.getState().notices[0].title).toBe('There is no tile here');
  editor.click(56, 24, { alt: true });
  expect([rows(), editor.steps()]).toEqual([
    ['.....', '.....'],
    ['Fill area', 'Erase area'],
  ]);
});

test('an area shape takes the chosen type, and may be an overpass', () => {
  const editor = withOptions(areaTool, { areaId: AREA.road, areaMethod: 'circle', overpass: true });
  editor.pull(100, 100, 130, 100);
  expect(editor.objects()[0].role).toEqual({ kind: 'area', area: AREA.road, overpass: true });
  expect(editor.box(editor.nth(1))).toEqual([70, 70, 130, 130]);
});

test("a prop is held by its middle, and blocks with its tile's collision shapes", () => {
  const editor = objectRig(propTool);
  editor.click(100, 100);
  expect(editor.notices.getState().notices[0].title).toBe('There is no prop to place');
  const tiles = { 0: { ...newTileInfo(), shapes: [block(1, 12, 24, 8, 8)] } };
  const tilesets = [{ ...newTileset(1, 'Trees', 32), image: { path: 'trees.png', width: 64, height: 32 }, tiles }];
  editor.document.edit('Add tileset', (project) => ({ ...project, tilesets }));
  tileView(editor).setState({ stamp: singleStamp(makeTile(1, 0)) });
  editor.click(100, 100);
  expect(editor.box(editor.nth(1))).toEqual([84, 84, 116, 116]);
  const solids = objectSolids(placedObjects(editor.scene().layers)[0], tilesets);
  expect(solids.map(outlineBox)).toEqual([{ left: 96, top: 108, right: 104, bottom: 116 }]);
});

test('the area fill shows the patch that it would take, in the colour of the area type', () => {
  const cells = withCells(
    {},
    [0, 1, 3].map((column) => ({ column, row: 2, value: 9 })),
  );
  const editor = withOptions(
    areaTool,
    { areaId: AREA.road, areaMethod: 'fill' },
    { ...newTileLayer(1, 'Road'), cells },
  );
  editor.move(8, 40);
  const { color } = editor.original.areaTypes.find(({ id }) => id === AREA.road);
  expect(editor.tools.getState().marks).toMatchObject([
    { painting: { runs: [{ row: 2, left: 0, right: 2 }] }, fill: color },
  ]);
  editor.move(8, 40, { alt: true });
  expect(editor.tools.getState().marks).toMatchObject([{ tone: 'danger', fill: undefined }]);
  expect(editor.steps()).toEqual([]);
});

test('with Shift the area brush draws a straight line, and Esc rolls a stroke back', () => {
  const editor = withOptions(areaTool, { areaId: AREA.road });
  editor.drag(
    [
      [8, 8],
      [24, 200],
      [56, 8],
    ],
    { shift: true },
  );
  editor.move(8, 24);
  editor.down(8, 24);
  editor.tools.key('Escape');
  const row = (at) => [0, 1, 2, 3, 4].map((column) => cellAt(editor.scene().paintedAreas, column, at));
  expect([row(0), row(1)]).toEqual([[...Array(4).fill(AREA.road), 0], Array(5).fill(0)]);
});

test.each([{ name: 'Collisions' }, { name: 'Walls', properties: [{ name: 'collides', type: 'bool', value: true }] }])(
  'only colliders land on a layer that is solid by convention: $name',
  (solid) => {
    const editor = withOptions(objectTool, { placing: 'door' }, layerOf([], solid));
    const roles = () =>
      editor.scene().layers.map(({ name, objects }) => [name, ...objects.map(({ role }) => role.kind)]);
    const square = { x: 0, y: 0, rotation: 0, shape: { kind: 'rectangle', width: 8, height: 8 } };
    placeObject(editor, 'Add', square, { kind: 'collider' });
    editor.pull(100, 100, 140, 120);
    editor.view.setState({ layerIds: [1] });
    placeObject(editor, 'Add', square, { kind: 'none' });
    expect(roles()).toEqual([
      [solid.name, 'collider'],
      ['Objects', 'door', 'none'],
    ]);
    expect(editor.steps()).toHaveLength(3);
  },
);

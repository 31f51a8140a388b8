import { cellAt, withCells } from '../../cells.ts';
import { newObject, newObjectLayer, newProject, newScene, newTileLayer, newTileset } from '../../defaults.ts';
import { changeObjects } from '../../edits/objects.ts';
import { changeScene } from '../../edits/scenes.ts';
import { paintTiles } from '../../edits/tiles.ts';
import { newRole } from '../../kinds/kinds.ts';
import { layersOfKind, placedObjects } from '../../layers.ts';
import { PAINTED_AREAS } from '../../pieces/instance.ts';
import { UPRIGHT } from '../../pieces/orientation.ts';
import { makeTile, tileIdOf } from '../../tile.ts';
import { makePrefab, placePrefab } from '../edits.ts';
import { followPrefabs } from '../follow.ts';
import { instancesIn } from '../instances.ts';

export const [GROUND, ROOFS, THINGS] = [1, 2, 3];
export const [DOOR, CELLAR, WELL] = [1, 2, 3];
export const HOUSE = 50;

export const tile = (id) => makeTile(1, id);

/** Tile ids as digits, with a dot for an empty cell. */
export const changesOf = (lines, left = 0, top = 0) =>
  lines.flatMap((line, y) =>
    [...line].map((sign, x) => ({ column: left + x, row: top + y, value: sign === '.' ? 0 : tile(Number(sign)) })),
  );

export const tileLayer = (id, name, lines) => ({ ...newTileLayer(id, name), cells: withCells({}, changesOf(lines)) });

export function rowsOf(scene, name) {
  const { cells } = layersOfKind(scene.layers, 'tiles').find(({ layer }) => layer.name === name).layer;
  const line = (row) =>
    Array.from({ length: scene.bounds.right / 16 }, (_, column) => tileIdOf(cellAt(cells, column, row)) || '.');
  return Array.from({ length: scene.bounds.bottom / 16 }, (_, row) => line(row).join(''));
}

export const point = (id, x, y, role, name) =>
  newObject(id, { x, y, rotation: 0, shape: { kind: 'point' } }, role, name);
export const at = (column, row, orientation = {}) => ({ x: 16 * column, y: 16 * row, ...UPRIGHT, ...orientation });

/** A house of 2 x 2 tiles on grass, whose door leads to its cellar, and a well outside it. There is also an empty field. */
export function village() {
  const door = { x: 16, y: 40, rotation: 0, shape: { kind: 'rectangle', width: 12, height: 8 } };
  const objects = [
    newObject(DOOR, door, newRole('teleport', { target: CELLAR }), 'Door'),
    point(CELLAR, 40, 20, newRole('item', { tags: ['wine'] }), 'Cellar'),
    point(WELL, 4, 4, newRole('item'), 'Well'),
  ];
  const layers = [
    tileLayer(GROUND, 'Ground', ['11111111', '12311111', '14511111', '11111111']),
    tileLayer(ROOFS, 'Roofs', ['', '.6']),
    { ...newObjectLayer(THINGS, 'Things'), objects },
  ];
  const paintedAreas = withCells({}, [{ column: 2, row: 2, value: 5 }]);
  const sheet = { ...newTileset(1, 'Sheet', 16), image: { path: 'images/sheet.png', width: 256, height: 16 } };
  const scenes = [{ ...newScene(1, 'Village', 8, 4), layers, paintedAreas }, newScene(2, 'Field', 4, 3)];
  return { ...newProject('Test', scenes), tilesets: [sheet] };
}

export const HOUSE_PORTION = {
  boxes: [{ left: 16, top: 16, right: 48, bottom: 48 }],
  cellLayers: [GROUND, ROOFS, PAINTED_AREAS],
  objects: [DOOR, CELLAR],
  instances: [],
};

export const placed = (project, sceneId, ...placements) =>
  changeScene(project, sceneId, (scene) => placePrefab(scene, project.prefabs[0], placements));

/** The village with its house made a prefab, and more instances of it. */
export function withHouses(...placements) {
  const start = village();
  return placed(makePrefab(start, start.scenes[0], HOUSE_PORTION, { id: HOUSE, name: 'House' }), 1, ...placements);
}

export const paint = (project, sceneId, layerId, lines, left, top) =>
  followPrefabs(changeScene(project, sceneId, (scene) => paintTiles(scene, layerId, changesOf(lines, left, top))));

export const change = (project, sceneId, objectId, fields) =>
  followPrefabs(
    changeScene(project, sceneId, (scene) => changeObjects(scene, [objectId], (object) => ({ ...object, ...fields }))),
  );

/** The object of the scene's nth instance that has this id in the prefab. */
export function member(scene, index, id) {
  const { instance } = instancesIn(scene)[index];
  return placedObjects(scene.layers).find(({ object }) => object.id === instance.objects[id])?.object;
}

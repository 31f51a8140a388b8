import { writePack } from '../../../pack/write.ts';
import { loadPack } from '../../../runtime/load-pack.ts';
import { newObjectLayer, newProject, newScene, newTileset } from '../../defaults.ts';
import { changeObjects } from '../../edits/objects.ts';
import { changeScene } from '../../edits/scenes.ts';
import { findObject } from '../../find-object.ts';
import { makeTile } from '../../tile.ts';
import { blankObjectType } from '../edits.ts';
import { newObjectOfType } from '../objects.ts';

export const [CHEST, LEVER, ITEM] = [11, 12, 21];
export const FIELD = { gold: 1, locked: 2, note: 3, glow: 4, loot: 5, drop: 6, opens: 7, prize: 8 };
export const [SWORD, BREAD, KEY] = [31, 32, 33].map((enumValue) => ({ enumValue }));

const DEFINITIONS = {
  enums: [
    {
      id: ITEM,
      name: 'Item',
      values: [
        { id: 31, name: 'Sword', color: '#cccccc', tile: makeTile(1, 2) },
        { id: 32, name: 'Bread' },
        { id: 33, name: 'Key' },
      ],
    },
  ],
  objectTypes: [
    {
      ...blankObjectType(CHEST, 'Chest', '#f59e0b', 16),
      ...{ tile: makeTile(1, 1), pivot: { x: 0.5, y: 1 }, tags: ['container'], role: { kind: 'collider' } },
      fields: [
        { id: 1, name: 'gold', type: 'number', whole: true, min: 0, max: 100, unit: 'coins', default: 5 },
        { id: 2, name: 'locked', type: 'flag' },
        { id: 3, name: 'note', type: 'text', form: 'lines', description: 'Shown when it opens.' },
        { id: 4, name: 'glow', type: 'color', default: '#ffcc00' },
        { id: 5, name: 'loot', type: 'enum', enum: ITEM, list: { max: 3 }, default: [BREAD] },
        { id: 6, name: 'drop', type: 'point', list: {}, drawnAs: 'path' },
        { id: 8, name: 'prize', type: 'enum', enum: ITEM, givesPicture: true },
      ],
    },
    {
      ...blankObjectType(LEVER, 'Lever', '#38bdf8', 8),
      fields: [{ id: 7, name: 'opens', type: 'reference', objectTypes: [CHEST], required: true }],
    },
  ],
};

/** Two scenes with a field of every kind. "Hall" has chests 1 and 2 and lever 3, and lever 1 of "Vault" opens chest 2. */
export function treasury() {
  const [chest, lever] = DEFINITIONS.objectTypes;
  const place = (type, id, x, values) => ({
    ...newObjectOfType(DEFINITIONS, type, id, { x, y: 48 }),
    ...(values && { values }),
  });
  const scene = (id, name, objects) => ({
    ...newScene(id, name, 10, 10),
    layers: [{ ...newObjectLayer(1, 'Things'), objects }],
  });
  const rich = { 1: 40, 2: true, 3: '12', 4: null, 5: [SWORD, KEY], 6: [{ x: 10, y: -4 }] };
  const hall = scene(1, 'Hall', [
    place(chest, 1, 32, rich),
    place(chest, 2, 64),
    place(lever, 3, 96, { 7: { object: 1 } }),
  ]);
  const vault = scene(2, 'Vault', [place(lever, 1, 16, { 7: { object: 2, scene: 1 } })]);
  const sheet = { ...newTileset(1, 'Sheet', 16), image: { path: 'images/sheet.png', width: 64, height: 16 } };
  return { ...newProject('Treasury', [hall, vault]), tilesets: [sheet], ...DEFINITIONS };
}

export const objectIn = (project, id, scene = 0) => findObject(project.scenes[scene], id).object;

export const withObject = (project, id, change) =>
  changeScene(project, 1, (scene) => changeObjects(scene, [id], change));

/** With no meshes, which these tests do not need. */
export const packBytesOf = (project) =>
  writePack({ project, images: new Map(), scenes: project.scenes.map(() => ({ meshes: [], links: [] })) });

export const packOf = (project) => loadPack(packBytesOf(project));

/** As a game reads them. */
export const valuesIn = (project, id, scene = undefined) => packOf(project).scene(scene).objectById(id).values;

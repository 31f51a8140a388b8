import { describe, expect, test } from 'vitest';
import { findProblems } from '../../checks/check-project.ts';
import { needsCheck } from '../../checks/needs-check.ts';
import { readProject } from '../../formats/native/read.ts';
import { savedFiles } from '../../formats/sources/testing/studio.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { scaledFigure, turnedFigure } from '../edits/figures.ts';
import { preparePaste } from '../edits/object-copies.ts';
import { removeObjects } from '../edits/objects.ts';
import { withElementIds, withTilesetsRenumbered } from '../edits/renumber.ts';
import { changeScene } from '../edits/scenes.ts';
import { removeTileset } from '../edits/tilesets.ts';
import { newRole } from '../kinds/kinds.ts';
import { mergeProjects } from '../merge/merge.ts';
import { placePrefab } from '../prefabs/edits.ts';
import { followPrefabs } from '../prefabs/follow.ts';
import { makeTile } from '../tile.ts';
import * as edits from './edits.ts';
import { withObjectType } from './from-properties.ts';
import { withValue } from './objects.ts';
import {
  BREAD,
  CHEST,
  FIELD,
  ITEM,
  KEY,
  objectIn,
  packOf,
  SWORD,
  treasury,
  valuesIn,
  withObject,
} from './testing/treasury.ts';

const project = treasury();
const [chest, lever] = project.objectTypes;
const set = (each, id, fieldId, value) =>
  withObject(each, id, (object) => {
    const field = each.objectTypes.flatMap(({ fields }) => fields).find((one) => one.id === fieldId);
    return withValue(each, object, field, value);
  });
const changeChest = (each, fields) => edits.changeObjectType(each, CHEST, (type) => ({ ...type, ...fields }));
const changeField = (id, fields, each = project) =>
  edits.changeField(each, CHEST, id, (field) => ({ ...field, ...fields }));
const retype = (id, settings) => edits.changeField(project, CHEST, id, (field) => edits.retyped(field, settings));
const withoutField = (id) => changeChest(project, { fields: chest.fields.filter((field) => field.id !== id) });
const lost = ({ losses }) =>
  losses.map(({ object, field, values }) => `${object?.id ?? 'default'} ${field}: ${values}`);
const problemsOf = (each) =>
  findProblems(each).flatMap(({ kind, severity, message }) =>
    kind.endsWith('-value') ? `${severity}: ${message}` : [],
  );

test('types, enums and values are saved and opened again', () => {
  expect(readProject(memoryFiles(savedFiles(project)), '').project).toEqual(project);
});

describe('a game', () => {
  const pack = packOf(project);

  test('reads values by name, with the defaults filled in', () => {
    expect(
      pack
        .scene()
        .objectsOfType('Chest')
        .map(({ values }) => values),
    ).toEqual([
      { gold: 40, locked: true, note: '12', glow: null, loot: ['Sword', 'Key'], drop: [{ x: 42, y: 44 }], prize: null },
      { gold: 5, locked: false, note: null, glow: '#ffcc00', loot: ['Bread'], drop: [], prize: null },
    ]);
    expect(() => pack.scene().objectsOfType('Chets')).toThrow('Chest');
  });

  test('follows a reference into another scene', () => {
    const { scene, id } = pack.scene('Vault').objectById(1).values.opens;
    expect(pack.scene(scene).objectById(id)).toMatchObject({ type: 'Chest', className: 'Chest', x: 64 });
    expect(pack.scene().objectById(3).values.opens).toEqual({ scene: 'Hall', id: 1 });
  });

  test('reads the types and enums', () => {
    expect(pack.enums).toEqual([{ name: 'Item', values: ['Sword', 'Bread', 'Key'] }]);
    expect(pack.objectTypes[0]).toMatchObject({
      name: 'Chest',
      tags: ['container'],
      width: 16,
      pivot: { x: 0.5, y: 1 },
    });
    expect(pack.objectTypes[0].fields[4]).toEqual({
      name: 'loot',
      type: 'enum',
      list: true,
      enum: 'Item',
      default: ['Bread'],
    });
  });

  test("gets an NPC with its spawn's values", () => {
    const spawning = changeChest(project, { role: newRole('spawn') }).project;
    const simulation = new LiveScene(spawning, spawning.scenes[0]).createSimulation();
    expect(simulation.npcs.map(({ values }) => values.get('gold'))).toEqual([40, 5]);
  });
});

describe('a change to a type', () => {
  test('renames a field or an enum value without touching a scene', () => {
    const renamed = edits.changeEnumValue(changeField(FIELD.loot, { name: 'holds' }).project, ITEM, 31, (value) => ({
      ...value,
      name: 'Blade',
    }));
    expect(renamed.project.scenes).toBe(project.scenes);
    expect(valuesIn(renamed.project, 1).holds).toEqual(['Blade', 'Key']);
    expect(() => changeField(FIELD.loot, { name: 'Gold' })).toThrow('Another field is called "gold"');
  });

  test('gives a new default to the objects that have no value of their own', () => {
    const changed = changeField(
      FIELD.gold,
      { default: 9 },
      set(set(project, 2, FIELD.gold, 6), 2, FIELD.gold, 5),
    ).project;
    expect([1, 2].map((id) => valuesIn(changed, id).gold)).toEqual([40, 9]);
  });

  test.each([
    ['gold', { type: 'text' }, ['40', '5'], []],
    ['note', { type: 'number' }, [12, null], []],
    ['locked', { type: 'number' }, [1, null], []],
    ['loot', { type: 'text' }, [['Sword', 'Key'], ['Bread']], []],
    ['gold', { type: 'flag' }, [false, false], ['default gold: 5', '1 gold: 40']],
    ['drop', { type: 'reference' }, [[], []], ['1 drop: a point']],
  ])('converts "%s" to %j, and lists what does not fit', (name, settings, values, losses) => {
    const changed = retype(FIELD[name], settings);
    expect([1, 2].map((id) => valuesIn(changed.project, id)[name])).toEqual(values);
    expect(lost(changed)).toEqual(losses);
  });

  test('keeps the first of a list that becomes one value, and lists the rest', () => {
    const changed = changeField(FIELD.loot, { list: undefined });
    expect([valuesIn(changed.project, 1).loot, valuesIn(changed.project, 2).loot]).toEqual(['Sword', 'Bread']);
    expect(lost(changed)).toEqual(['1 loot: Key']);
  });

  test('lists the values that go with a field or an enum value, unless another takes its place', () => {
    expect(lost(withoutField(FIELD.loot))).toEqual(['1 loot: Sword,Key']);
    expect(objectIn(withoutField(FIELD.loot).project, 1).values[FIELD.loot]).toBeUndefined();
    expect(lost(edits.removeEnumValue(project, ITEM, KEY.enumValue))).toEqual(['1 loot: Key']);
    expect(lost(edits.removeEnumValue(project, ITEM, BREAD.enumValue))).toEqual(['default loot: Bread']);
    const replaced = edits.removeEnumValue(project, ITEM, KEY.enumValue, BREAD.enumValue);
    expect([lost(replaced), valuesIn(replaced.project, 1).loot]).toEqual([[], ['Sword', 'Bread']]);
  });

  test('loses nothing with an enum or a type', () => {
    expect(valuesIn(edits.removeEnum(project, ITEM).project, 1)).toEqual(valuesIn(project, 1));
    const plain = edits.removeObjectType(project, CHEST);
    const [before, after] = [project, plain].map((each) => packOf(each).scene().objectById(1));
    expect([after.type, after.className, after.properties]).toEqual([undefined, 'Chest', before.properties]);
    expect(problemsOf(plain)).toEqual([]);
    // Given the type again, the object is as it was. An empty value has no property to come back from.
    expect(withObjectType(project, objectIn(plain, 1), chest).values).toEqual({
      ...objectIn(project, 1).values,
      4: undefined,
    });
  });

  test('takes up the custom properties that have the name of a field', () => {
    const weighed = (each, id) =>
      withObject(each, id, (object) => ({ ...object, properties: [{ name: 'weight', type: 'int', value: 3 }] }));
    const changed = changeField(FIELD.gold, { name: 'weight' }, weighed(weighed(project, 1), 2));
    expect(
      [1, 2].map((id) => [valuesIn(changed.project, id).weight, objectIn(changed.project, id).properties]),
    ).toEqual([
      [40, []],
      [3, []],
    ]);
    expect(lost(changed)).toEqual(['1 weight: a custom property of the same name']);
  });

  test("reaches prefabs and their instances, and counts a prefab's loss once", () => {
    const piece = { ...project.scenes[0], id: 77, name: 'Room' };
    const placed = changeScene({ ...project, prefabs: [piece] }, 2, (scene) =>
      placePrefab(scene, piece, [{ x: 0, y: 0, flipX: false, flipY: false, turns: 0 }]),
    );
    const changed = changeField(FIELD.loot, { list: undefined }, placed);
    expect(lost(changed)).toHaveLength(3);
    expect(followPrefabs(changed.project)).toBe(changed.project);
    expect(packOf(changed.project).scene('Vault').objectsOfType('Chest')[0].values.loot).toBe('Sword');
  });

  test('makes an enum of the texts that a field holds', () => {
    const noted = set(project, 2, FIELD.note, 'Beware');
    const made = edits.enumForField(noted, chest, chest.fields[2]);
    expect([made.name, made.values.map(({ name }) => name)]).toEqual(['Note', ['12', 'Beware']]);
  });

  test('reaches the look of objects that have none of their own, and moves no point', () => {
    const wide = withObject(project, 2, (object) => ({ ...object, shape: { ...object.shape, width: 32 } }));
    const changed = changeChest(wide, { tile: undefined, width: 20, height: 10 }).project;
    // Both still stand on the middle of their bottom edge.
    expect(objectIn(changed, 1)).toMatchObject({ x: 22, y: 38, shape: { kind: 'rectangle', width: 20, height: 10 } });
    expect(objectIn(changed, 2)).toMatchObject({ x: 48, y: 32, shape: { kind: 'rectangle', width: 32, height: 16 } });
    expect(valuesIn(changed, 1).drop).toEqual([{ x: 42, y: 44 }]);
  });

  test("reaches each value of the role that is not the object's own, and lists those that a new kind drops", () => {
    const doors = changeChest(project, { role: newRole('door') }).project;
    const keyed = withObject(doors, 1, (object) => ({ ...object, role: { ...object.role, key: 'brass' } }));
    const changed = changeChest(keyed, { role: newRole('door', { open: true, key: 'iron' }) }).project;
    expect([1, 2].map((id) => objectIn(changed, id).role)).toMatchObject([
      { open: true, key: 'brass' },
      { open: true, key: 'iron' },
    ]);
    expect(lost(changeChest(keyed, { role: newRole('none') }))).toEqual(['1 Role: its settings as a door']);
  });
});

describe('an object', () => {
  test('shows the picture of its enum value, if that has one', () => {
    const armed = set(project, 2, FIELD.prize, SWORD);
    expect([armed, set(armed, 2, FIELD.prize, KEY)].map((each) => objectIn(each, 2).shape.tile)).toEqual([
      makeTile(1, 2),
      makeTile(1, 1),
    ]);
  });

  test.each([
    ['turns', (object) => turnedFigure(object, object, 90), { x: 36, y: 58 }],
    ['flips', (object) => scaledFigure(object, { x: 0, y: 0 }, { x: -1, y: 1 }), { x: -42, y: 44 }],
    ['grows', (object) => scaledFigure(object, { x: 24, y: 32 }, { x: 2, y: 3 }), { x: 42, y: 44 }],
  ])('has its point in the right place after it %s', (_, change, point) => {
    expect(valuesIn(withObject(project, 1, change), 1).drop).toEqual([point]);
  });

  test('that is pasted refers to the copy of its target, or else to the original in its own scene', () => {
    const paste = (ids) =>
      preparePaste(project, project.scenes[1], { sceneId: 1, objects: ids.map((id) => objectIn(project, id)) }).objects;
    const [copy, leverCopy] = paste([1, 3]);
    expect(leverCopy.values[FIELD.opens]).toEqual({ object: copy.id });
    expect(paste([3])[0].values[FIELD.opens]).toEqual({ object: 1, scene: 1 });
  });

  test('keeps its references when scenes swap ids, and types follow their tileset', () => {
    const swapped = withElementIds(
      project,
      'scene',
      new Map([
        [1, 2],
        [2, 1],
      ]),
    );
    expect([valuesIn(swapped, 1, 'Vault').opens, valuesIn(swapped, 3).opens]).toEqual([
      { scene: 'Hall', id: 2 },
      { scene: 'Hall', id: 1 },
    ]);
    const moved = withTilesetsRenumbered(project, new Map([[1, 9]]));
    expect([moved.objectTypes[0].tile, moved.enums[0].values[0].tile]).toEqual([makeTile(9, 1), makeTile(9, 2)]);
    expect(removeTileset(project, 1).objectTypes[0].tile).toBeUndefined();
  });
});

describe('the level checks', () => {
  test.each([
    [3, FIELD.opens, null, 'This Lever: "opens" needs a value.'],
    [3, FIELD.opens, { object: 3 }, 'This Lever: "opens" refers to an object whose type is not Chest.'],
    [2, FIELD.gold, 101, 'This Chest: "gold" is 101, but must be a number from 0 to 100.'],
    [2, FIELD.gold, 'ten', 'This Chest: "gold" was set when the field held another kind of value.'],
    [2, FIELD.loot, [KEY, KEY, KEY, KEY], 'This Chest: "loot" may have at most 3, but has 4.'],
    [2, FIELD.prize, { enumValue: 99 }, 'This Chest: "prize" has a value that was deleted from its enum.'],
  ])('warn of object %i with field %i set to %j', (id, field, value, message) => {
    expect(problemsOf(set(project, id, field, value))).toEqual([`warning: ${message}`]);
  });

  test('look again at a scene whose reference has died in another', () => {
    const emptied = changeScene(project, 1, (scene) => removeObjects(scene, [2]));
    expect([needsCheck(2, project, emptied), needsCheck(2, project, set(project, 2, FIELD.gold, 1))]).toEqual([
      true,
      false,
    ]);
    expect(findProblems(emptied).filter(({ kind }) => kind.startsWith('dead'))).toMatchObject([
      { kind: 'dead-value', scene: 'Vault' },
    ]);
  });
});

describe('a merge', () => {
  const merged = (ours, theirs) => mergeProjects(project, ours, theirs);

  test('takes a rename from one side and values from both', () => {
    const ours = changeField(FIELD.gold, { name: 'coins' }, set(project, 2, FIELD.locked, true)).project;
    const result = merged(ours, set(project, 2, FIELD.gold, 7));
    expect(valuesIn(result.project, 2)).toMatchObject({ coins: 7, locked: true });
    expect(result.changes.filter(({ kind }) => kind === 'conflict')).toEqual([]);
  });

  test('takes a list whole, and reports the conflict by the name of its field', () => {
    const result = merged(set(project, 1, FIELD.loot, [KEY]), set(project, 1, FIELD.loot, [SWORD]));
    expect(valuesIn(result.project, 1).loot).toEqual(['Key']);
    expect(result.changes).toMatchObject([{ kind: 'conflict', message: expect.stringContaining('"loot"') }]);
  });

  test('brings back a field, an enum value or a type that the other side has used', () => {
    const theirs = set(set(project, 2, FIELD.note, 'Mine'), 2, FIELD.prize, KEY);
    const ours = edits.removeEnumValue(withoutField(FIELD.note).project, ITEM, KEY.enumValue).project;
    expect(valuesIn(merged(ours, theirs).project, 2)).toMatchObject({ note: 'Mine', prize: 'Key' });
    const retyped = withObject(project, 2, (object) => withObjectType(project, object, lever));
    expect(objectIn(merged(edits.removeObjectType(project, lever.id), retyped).project, 2).type).toBe(lever.id);
    expect(merged(edits.removeObjectType(project, lever.id), retyped).project.objectTypes).toHaveLength(2);
  });
});

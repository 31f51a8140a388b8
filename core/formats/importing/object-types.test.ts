import { describe, expect, test } from 'vitest';
import { addObjects } from '../../scene/edits/objects.ts';
import { asPlainObject } from '../../scene/object-types/as-properties.ts';
import { changeField, changeObjectType } from '../../scene/object-types/edits.ts';
import { mapTypedObjects, typedObjectsOf } from '../../scene/object-types/every-object.ts';
import { newObjectOfType } from '../../scene/object-types/objects.ts';
import { packOf, treasury, withObject } from '../../scene/object-types/testing/treasury.ts';
import { followPrefabs } from '../../scene/prefabs/follow.ts';
import * as ldtk from '../ldtk/testing/projects.ts';
import { Studio } from '../sources/testing/studio.ts';
import * as tiled from '../tiled/testing/maps.ts';
import { writeTiled } from '../tiled/write.ts';
import { surveyOf } from './survey/survey.ts';
import { withTypeFromObjects } from './type-from-objects.ts';

const objectsIn = (project, scene = undefined) =>
  packOf(project)
    .scene(scene)
    .layers.flatMap(({ objects = [] }) => objects);
const asRead = (project) =>
  project.scenes.map(({ name }) =>
    objectsIn(project, name).map(({ className, properties }) => ({ className, properties })),
  );

describe('LDtk', () => {
  const fieldDefs = [
    ['life', 'Int', { canBeNull: false, min: 1, max: 9, defaultOverride: { params: [3] }, doc: 'Hits.' }],
    ['tint', 'Color', { canBeNull: false }],
    ['weapon', 'LocalEnum.Item', { canBeNull: false }],
    ['patrol', 'Array<Point>', { editorDisplayMode: 'PointPathLoop', arrayMaxLength: 4 }],
    ['friends', 'Array<EntityRef>', { allowedRefs: 'OnlyTags', allowedRefTags: ['actor'] }],
    ['icon', 'Tile', {}],
  ].map(([identifier, __type, more], index) => ({ identifier, __type, uid: 50 + index, canBeNull: true, ...more }));
  const imp = {
    identifier: 'Imp',
    uid: 21,
    width: 16,
    height: 8,
    color: '#FF0044',
    pivotX: 0.5,
    pivotY: 1,
    tags: ['actor'],
    fieldDefs,
  };
  const enums = [{ identifier: 'Item', uid: 5, values: [{ id: 'Bow', color: 255 }, { id: 'Axe' }] }];
  const level = (name, fieldInstances) =>
    ldtk.level(
      name,
      [
        ldtk.layer('Entities', 'Things', {
          entityInstances: [ldtk.entity('Imp', 24, 16, { iid: `imp of ${name}`, fieldInstances })],
        }),
      ],
      { iid: name },
    );
  const levels = (lifeName = 'life') => [
    level('Hall', [
      ldtk.field(lifeName, 'Int', 7),
      ldtk.field('tint', 'Color', '#000000'),
      ldtk.field('weapon', 'LocalEnum.Item', 'Axe'),
      ldtk.field('patrol', 'Array<Point>', [{ cx: 2, cy: 1 }]),
      ldtk.field(
        'friends',
        'Array<EntityRef>',
        ['Hall', 'Cave'].map((name) => ({ entityIid: `imp of ${name}`, levelIid: name })),
      ),
      ldtk.field('icon', 'Tile', { tilesetUid: 7, x: 1, y: 2, w: 16, h: 16 }),
    ]),
    level('Cave', [
      ldtk.field(lifeName, 'Int', 3),
      ldtk.field('tint', 'Color', '#000000'),
      ldtk.field('patrol', 'Array<Point>', []),
      ldtk.field('friends', 'Array<EntityRef>', []),
    ]),
  ];
  const files = (entities, lifeName = undefined) => ({
    'game.ldtk': ldtk.project(levels(lifeName), { defs: { entities, enums } }),
  });
  const { project } = ldtk.openFiles(files([imp]));

  test('entity definitions become types, with their defaults and bounds', () => {
    const [type] = project.objectTypes;
    expect(type).toMatchObject({
      name: 'Imp',
      color: '#ff0044',
      width: 16,
      height: 8,
      pivot: { x: 0.5, y: 1 },
      tags: ['actor'],
    });
    expect(type.fields).toMatchObject([
      { name: 'life', type: 'number', whole: true, min: 1, max: 9, default: 3, description: 'Hits.' },
      { type: 'color', default: '#000000' },
      { type: 'enum', required: true },
      { type: 'point', list: { max: 4 }, drawnAs: 'loop', grid: 16 },
      { type: 'reference', objectTypes: [type.id] },
      { type: 'text' },
    ]);
    expect(objectsIn(project)[0].values).toEqual({
      ...{ life: 7, tint: '#000000', weapon: 'Axe', patrol: [{ x: 40, y: 24 }], icon: '1,2,16,16' },
      friends: ['Hall', 'Cave'].map((scene) => ({ scene, id: 1 })),
    });
  });

  test('a game and the import rules get the class and properties that they get with no definitions', () => {
    const untyped = ldtk.openFiles(files([])).project;
    expect(asRead(project)).toEqual(asRead(untyped));
    const [subjects, expected] = [project, untyped].map((each) =>
      surveyOf(each).sightings.map(({ subject }) => subject),
    );
    expect(subjects).toEqual(expected);
  });

  test('a rule for a class gives the type its role', () => {
    const ruled = ldtk.openFiles(files([imp]), [{ class: 'Imp', is: 'door', open: true, key: '{weapon}' }]);
    expect(ruled.project.objectTypes[0].role).toEqual({ kind: 'door', open: true, key: '' });
    expect(objectsIn(ruled.project)[0].role.key).toBe('Axe');
  });

  test('a faulty definition is a warning, and its entities keep their properties', () => {
    const faulty = ldtk.openFiles(files([{ ...imp, fieldDefs: [{ ...fieldDefs[0], min: 'low' }] }]));
    expect(faulty.warnings[0]).toMatch('The definition of the entity "Imp" was left out. "min" must be a number');
    expect(asRead(faulty.project)).toEqual(asRead(project));
  });

  test('a type and a field that are renamed there keep the values of objects placed here', () => {
    const studio = new Studio(files([imp]), ['game.ldtk']);
    const [type] = studio.project.objectTypes;
    const placed = {
      ...newObjectOfType(studio.project, type, 123_456_789, { x: 8, y: 8 }),
      values: { [type.fields[0].id]: 8 },
    };
    studio.edit('Cave', (scene) => addObjects(scene, scene.layers[0].id, [placed]));
    studio.update(
      files(
        [
          {
            ...imp,
            identifier: 'Devil',
            width: 4,
            fieldDefs: fieldDefs.with(0, { ...fieldDefs[0], identifier: 'hp' }),
          },
        ],
        'hp',
      ),
    );
    expect(objectsIn(studio.project, 'Cave').at(-1)).toMatchObject({
      type: 'Devil',
      values: { hp: 8 },
      shape: { width: 4 },
    });
  });

  test('a project from before types gets them in an update, and no object twice', () => {
    const studio = new Studio(files([imp]), ['game.ldtk']);
    const {
      objectTypes: _,
      enums: __,
      ...older
    } = mapTypedObjects(studio.project, (object) => asPlainObject(studio.project, object));
    studio.project = older;
    studio.forgetRecord();
    studio.update();
    expect(objectsIn(studio.project).map(({ values }) => values)).toEqual([objectsIn(project)[0].values]);
  });

  test('references into other levels come back from a Tiled export', () => {
    const files = tiled.exported({ project, images: new Map() }, 'game.tmj');
    expect(objectsIn(tiled.open({ 'game.world': '', ...files }).project, 'Hall')[0].values).toEqual(
      objectsIn(project)[0].values,
    );
  });
});

describe('Tiled', () => {
  const member = (name, type, value, propertyType = undefined) => ({ name, type, value, propertyType });
  const members = [
    member('gold', 'int', 5),
    member('keys', 'int', 1, 'Keys'),
    member('mood', 'string', 'Calm', 'Mood'),
    member('owner', 'object', 0),
    member('stats', 'class', { hp: 2 }, 'Stats'),
    member('tint', 'color', ''),
  ];
  const typesWith = (chestMembers) => [
    {
      id: 1,
      type: 'class',
      name: 'Chest',
      color: '#ffa0a0a4',
      useAs: ['object', 'layer'],
      drawFill: true,
      members: chestMembers,
    },
    { id: 2, type: 'enum', name: 'Keys', storageType: 'int', values: ['red', 'green', 'blue'], valuesAsFlags: true },
    { id: 3, type: 'enum', name: 'Mood', storageType: 'string', values: ['Calm', 'Wild'], valuesAsFlags: false },
    { id: 4, type: 'class', name: 'Stats', useAs: ['property'], members: [member('hp', 'int', 1)] },
    {
      id: 5,
      type: 'class',
      name: 'door',
      color: '#ff000000',
      useAs: ['object'],
      drawFill: true,
      members: [member('open', 'bool', true), member('key', 'string', '')],
    },
  ];
  const own = [
    { name: 'extra', type: 'bool', value: true },
    { name: 'keys', type: 'int', propertytype: 'Keys', value: 6 },
    { name: 'owner', type: 'object', value: 2 },
  ];
  const map = tiled.jsonMap([
    tiled.objects('O', [
      { ...tiled.box('Chest'), id: 1, name: 'box', properties: own },
      { ...tiled.box('door'), id: 2 },
    ]),
  ]);
  const files = (more = { 'game.tiled-project': { propertyTypes: typesWith(members) } }) => ({
    'map.tmj': map,
    'sheet.png': tiled.png(64, 32),
    ...more,
  });
  const bundle = tiled.open(files());

  test('classes for objects become types, and the members of a role become the role', () => {
    const [chest, door] = bundle.project.objectTypes;
    expect(bundle.project.objectTypes).toHaveLength(2);
    expect([chest.color, door.role, door.fields]).toEqual(['#a0a0a4', { kind: 'door', open: true, key: '' }, []]);
    expect(objectsIn(bundle.project)[0].values).toEqual({
      gold: 5,
      keys: ['green', 'blue'],
      mood: 'Calm',
      owner: { scene: 'map', id: 2 },
      tint: '',
    });
  });

  test("a game gets the object's own properties first, and then its class's defaults", () => {
    expect(objectsIn(bundle.project)[0].properties).toEqual([
      own[0],
      { name: 'keys', type: 'int', className: 'Keys', value: 6 },
      own[2],
      { name: 'gold', type: 'int', value: 5 },
      { name: 'mood', type: 'string', className: 'Mood', value: 'Calm' },
      { name: 'stats', type: 'class', className: 'Stats', value: [{ name: 'hp', type: 'int', value: 2 }] },
      { name: 'tint', type: 'color', value: '' },
    ]);
  });

  test('a class that is spelt nearly as a type is named in a warning', () => {
    const { warnings } = tiled.open({ ...files(), 'map.tmj': JSON.stringify(map).replace('"Chest"', '"chest "') });
    expect(warnings).toContain('Objects of the class "chest " have no type, since the type is spelt "Chest".');
  });

  test("a template's object has its type in the prefab too", () => {
    const template = { type: 'template', object: { ...tiled.box('Chest'), properties: [own[1]] } };
    const placed = tiled.jsonMap([tiled.objects('O', [{ id: 1, x: 8, y: 8, template: 'chest.tj' }])]);
    const { project } = tiled.open({ ...files(), 'map.tmj': placed, 'chest.tj': template });
    expect(typedObjectsOf(project)).toHaveLength(2);
    expect(followPrefabs(project)).toBe(project);
    expect(objectsIn(project)[0].values.keys).toEqual(['green', 'blue']);
  });

  test('an export gives the custom types back', () => {
    const { propertyTypes } = JSON.parse(Buffer.from(tiled.exported(bundle, 'out.tmx')['out-files/out.tiled-project']));
    const byName = (list) =>
      Object.fromEntries(list.map((each) => [each.name, { ...each, members: each.members && byName(each.members) }]));
    const { SceneLink: _, ...given } = byName(propertyTypes);
    expect(given).toEqual(byName(typesWith(members)));
  });

  test("a door that is shut stays shut in Tiled, where its class's default is open", () => {
    const { project } = bundle;
    const shut = {
      ...newObjectOfType(project, project.objectTypes[1], 3, { x: 0, y: 0 }),
      role: { kind: 'door', open: false, key: '' },
    };
    const scenes = [addObjects(project.scenes[0], project.scenes[0].layers[0].id, [shut])];
    const back = tiled.open(tiled.exported({ ...bundle, project: { ...project, scenes } }, 'out.tmx'));
    expect(tiled.objectsOf(back).map(({ role }) => role.open)).toEqual([undefined, true, false]);
  });

  test.each(['out.tmx', 'out.tmj'])("a designer's types and values come back from %s", (name) => {
    expect(writeTiled({ project: treasury(), images: new Map() }, name).warnings.join()).toMatch('default of "glow"');
    const project = withObject(treasury(), 1, (object) => ({ ...object, values: { ...object.values, 4: '#000000' } }));
    const back = tiled.open({ 'out.world': '', ...tiled.exported({ project, images: new Map() }, name) }).project;
    const read = (each) =>
      ['Hall', 'Vault'].map((scene) =>
        objectsIn(each, scene).map(({ type, values, role }) => ({ type, values, role })),
      );
    expect(read(back)).toEqual(read(project));
    expect(back.objectTypes.map(({ fields }) => fields)).toEqual(project.objectTypes.map(({ fields }) => fields));
  });

  test.each([
    [
      'objecttypes.xml',
      '<objecttypes><objecttype name="Chest" color="#112233"><property name="gold" type="int" default="5"/></objecttype></objecttypes>',
    ],
    ['objecttypes.json', [{ name: 'Chest', color: '#112233', properties: [member('gold', 'int', 5)] }]],
  ])('%s is read, alone or through a project', (name, content) => {
    for (const more of [
      { [name]: content },
      { 'a.tiled-project': { objectTypesFile: 'old/types' }, 'old/types': content },
    ]) {
      const { project } = tiled.open(files(more));
      expect([project.objectTypes[0].color, objectsIn(project)[0].values]).toEqual(['#112233', { gold: 5 }]);
    }
  });

  test("an update takes Tiled's changes to a class, and keeps the designer's", () => {
    const studio = new Studio(files(), ['map.tmj']);
    const [type] = studio.project.objectTypes;
    const [gold, , mood] = type.fields;
    studio.project = changeField(studio.project, type.id, gold.id, (field) => ({
      ...field,
      name: 'coins',
      max: 50,
    })).project;
    studio.set('map', 'box', {
      values: { ...studio.object('map', 'box').values, [mood.id]: { enumValue: studio.project.enums[1].values[1].id } },
    });
    const changed = [member('gold', 'int', 8), members[1], ...members.slice(3), member('weight', 'float', 1.5)];
    const { messages } = studio.update({ 'game.tiled-project': { propertyTypes: typesWith(changed) } });
    expect(objectsIn(studio.project)[0].values).toMatchObject({ coins: 8, mood: 'Wild', weight: 1.5 });
    expect(studio.project.objectTypes[0].fields[0].max).toBe(50);
    expect(messages.join()).toMatch(
      'field "mood" of the object type "Chest" was deleted in the source but used in Polku',
    );
  });

  test("a type that is made here from a class follows the map's properties, under any name", () => {
    const studio = new Studio(files({}), ['map.tmj']);
    const made = withTypeFromObjects(studio.project, studio.scene('map'), [studio.object('map', 'box')]);
    expect(asRead(made.project)).toEqual(asRead(studio.project));
    studio.project = changeObjectType(made.project, made.type.id, (type) => ({ ...type, name: 'Crate' })).project;
    const { messages } = studio.update({ 'map.tmj': JSON.stringify(map).replace('"value":6', '"value":2') });
    expect(objectsIn(studio.project)[0]).toMatchObject({ type: 'Crate', values: { extra: true, keys: 2 } });
    expect(messages).toHaveLength(1);
  });

  test('a property that was changed here is kept as a value when its class is defined there', () => {
    const studio = new Studio(files({ 'game.tiled-project': { propertyTypes: [] } }), ['map.tmj']);
    studio.set('map', 'box', {
      properties: [...studio.object('map', 'box').properties, { name: 'gold', type: 'int', value: 70 }],
    });
    studio.update(files());
    expect(objectsIn(studio.project)[0]).toMatchObject({
      type: 'Chest',
      values: { gold: 70, keys: ['green', 'blue'] },
    });
  });
});

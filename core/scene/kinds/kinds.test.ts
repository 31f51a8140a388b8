// A field that is added to a descriptor joins these tests by itself, and fails them until the pack's schema has it.
import { describe, expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { box, line, room } from '../../bake/testing/scenes.ts';
import { importMap } from '../../formats/import.ts';
import { readProject } from '../../formats/native/read.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { writeTiled } from '../../formats/tiled/write.ts';
import { readPack } from '../../pack/read.ts';
import { writePack } from '../../pack/write.ts';
import { behaviour, projectWith, waypoint } from '../../simulation/testing/play.ts';
import { AREA } from '../defaults.ts';
import { bindNames } from '../references/names.ts';
import { valuesFrom } from './field.ts';
import { fitsShape, KIND_NAMES, KINDS, lookOf, newRole } from './kinds.ts';
import { kindsPage } from './testing/manual-page.ts';

const unusualValue = (field) =>
  ({
    flag: () => !field.default,
    number: () => 7.5,
    word: () => 'brass',
    words: () => ['red', 'round'],
    choice: () => field.choices.at(-1).value,
    element: () => (field.of === 'areaType' ? AREA.road : 1),
    object: () => 1,
    list: () => [valuesFrom(field.fields, unusualValue)],
  })[field.type]();

const usualValue = (field) => (field.of === 'areaType' ? AREA.walkable : undefined);

/** For each field alone, a role in which it differs from its default, so that no two fields can be swapped. */
function rolesOf(kind) {
  const { fields } = KINDS[kind];
  const changing = (changed) =>
    valuesFrom(fields, (field, name) => (name === changed ? unusualValue : usualValue)(field));
  return ['', ...Object.keys(fields)].map((name) => newRole(kind, changing(name)));
}

const filesOf = (written) => memoryFiles(Object.fromEntries(written.map(({ path, bytes }) => [path, bytes])));

const TRIPS = {
  "the project's files": ({ project }) => readProject(filesOf(writeProject(project)), '').project,
  'a pack': (bundle) => {
    const { project, readScene } = readPack(writePack(bakeProject(bundle)));
    return bindNames({ ...project, scenes: [readScene(0).scene] });
  },
  'a Tiled map': (bundle) => importMap(filesOf(writeTiled(bundle, 'Room.tmx').files), 'Room.tmx').project,
};

describe.each(Object.entries(TRIPS))('through %s', (_, trip) => {
  test.each(KIND_NAMES)('every field of the kind %s keeps its value', (kind) => {
    const shape = fitsShape(kind, 'rectangle') ? box(20, 20, 40, 40) : line([20, 20], [40, 40]);
    const roles = rolesOf(kind);
    const project = projectWith(
      [room(64, 64, [waypoint('post', 8, 8), ...roles.map((role) => ({ ...shape, role }))])],
      {
        behaviours: [behaviour('idle', { Idle: [] })],
        units: [{ name: 'crew', values: [], orders: [] }],
        factions: [{ name: 'town', hostileTo: [] }],
      },
    );
    const [, ...objects] = trip({ project, images: new Map(), warnings: [] }).scenes[0].layers[1].objects;
    expect(objects.map(({ role }) => role)).toEqual(roles);
  });
});

test('what a descriptor says of its other fields is true', () => {
  for (const { fields, variants = [] } of Object.values(KINDS)) {
    const named = Object.values(fields).flatMap(
      ({ shownWith, hiddenBy, sceneField }) => shownWith ?? hiddenBy ?? sceneField ?? [],
    );
    expect(Object.keys(fields)).toEqual(expect.arrayContaining([...named, ...variants.map(({ when }) => when)]));
  }
});

test('a later variant of a look wins', () => {
  const [shut, locked, open] = [{}, { key: 'brass' }, { key: 'brass', open: true }].map((given) =>
    lookOf(newRole('door', given)),
  );
  expect(new Set([shut.glyph, locked.glyph, open.glyph]).size).toBe(3);
  expect([shut.fill, locked.fill, open.fill]).toEqual([0.4, 0.4, 0.14]);
});

test("the manual's page is current (vitest -u rewrites it)", async () => {
  await expect(kindsPage()).toMatchFileSnapshot('../../../docs/object-kinds.md');
});

// What a released version of the format accepts, and what it means, may grow but never change.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { homeSurface } from '../../scene/area-types.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { jsonSchemas } from './json-schema.ts';
import { FORMAT_VERSION, MIGRATIONS } from './migrations.ts';
import { readProject } from './read.ts';
import { fullProject } from './testing/full-project.ts';
import { writeProject } from './write.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const frozen = (path) => readFileSync(new URL(path, FIXTURES));

const VERSION_1 = Object.fromEntries(
  ['project.polku', 'scenes/yard.json', 'scenes/cellar.json'].map((path) => [path, frozen(`version-1/${path}`)]),
);

/** A line for each field, default, bound and choice. A union's options go by their tag, so that more can join. */
function promisesOf(schema, place = '') {
  return Object.entries(schema).flatMap(([key, value]) => {
    const isKeyword = !place.endsWith('/properties') || place.endsWith('/properties/properties');
    if (isKeyword && key === 'description') return [];
    if (isKeyword && key === 'enum') return value.map((choice) => `${place} may be ${choice}`);
    if (isKeyword && key === 'required') return value.map((field) => `${place} requires ${field}`);
    if (isKeyword && key === 'anyOf') return value.flatMap((option) => promisesOf(option, place));
    if (typeof value !== 'object' || (isKeyword && key === 'default'))
      return `${place}/${key} is ${JSON.stringify(value)}`;
    const tag = Array.isArray(schema) && Object.values(value.properties ?? {})[0]?.const;
    return promisesOf(value, `${place}/${tag || key}`);
  });
}

test('each version but the first has a migration, and each but the latest a frozen project', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
  expect(readdirSync(FIXTURES).length).toBeGreaterThanOrEqual(FORMAT_VERSION - 1);
});

test.each(readdirSync(FIXTURES))('the frozen project of %s opens with all that it held', (version) => {
  const paths = ['project.polku', 'scenes/yard.json', 'scenes/cellar.json'];
  const files = Object.fromEntries(paths.map((path) => [path, frozen(`${version}/${path}`)]));
  expect(readProject(memoryFiles(files), '').project).toMatchObject(fullProject());
});

describe('a project of version 1', () => {
  const opened = (change = (_path, text) => text) => {
    const files = Object.entries(VERSION_1).map(([path, bytes]) => [path, change(path, String(bytes))]);
    return readProject(memoryFiles(Object.fromEntries(files)), '').project;
  };
  const rolesIn = ({ scenes }) => scenes[0].layers[1].objects.map(({ role }) => role);
  const withMainFile = (change) =>
    opened((path, text) => (path === 'project.polku' ? JSON.stringify(change(JSON.parse(text))) : text));

  test('refers by id to all that its names found, and keeps the names that found nothing', () => {
    const project = opened();
    const { behaviours, units, factions } = project.npcs;
    expect(rolesIn(project)[6]).toEqual({ kind: 'teleport', scene: 2, target: 'stairs' });
    expect(rolesIn(project)[12]).toMatchObject({ agent: '', behaviour: 1, unit: 1, faction: 1 });
    expect(behaviours[0].transitions[0]).toMatchObject({ from: '', to: 2 });
    expect([units[0].orders[0].areas, factions[0].hostileTo, project.linkArea]).toEqual([[5], ['raiders'], 3]);
  });

  test('leads a teleport to the first object of the name, as it always did', () => {
    const stairs = (id) => ({ id, name: 'stairs', x: id, y: 0, shape: { kind: 'point' } });
    const layers = [{ kind: 'objects', id: 1, name: 'O', objects: [stairs(8), stairs(4)] }];
    const project = opened((path, text) =>
      path.includes('cellar') ? JSON.stringify({ ...JSON.parse(text), layers }) : text,
    );
    expect(rolesIn(project)[6]).toEqual({ kind: 'teleport', scene: 2, target: 8 });
  });

  test('that had deleted Jump has no area type for links, and one with land not first still has it as its home', () => {
    const project = withMainFile((file) => ({
      ...file,
      areaTypes: file.areaTypes.filter(({ id }) => id !== 3),
      surfaces: file.surfaces.map((each) => ({ ...each, areas: each.areas.filter((id) => id !== 3) })).reverse(),
    }));
    expect([project.linkArea, project.surfaces.map(({ name }) => name)]).toEqual([undefined, ['air', 'water', 'land']]);
    expect(homeSurface(project).name).toBe('land');
  });

  test('is saved as the latest version, and opens the same from that', () => {
    const files = Object.fromEntries(writeProject(opened()).map(({ path, bytes }) => [path, bytes]));
    expect(JSON.parse(Buffer.from(files['project.polku'])).polku).toBe(FORMAT_VERSION);
    expect(readProject(memoryFiles(files), '').project).toEqual(opened());
  });

  test('with a fault in its rules is refused with the place', () => {
    expect(() => withMainFile((file) => ({ ...file, npcs: { behaviours: [7] } }))).toThrow(
      'npcs.behaviours[0]: expected an object',
    );
  });
});

test.each(Object.entries(jsonSchemas()))('%s accepts all that version 1 did, once that is migrated', (name, schema) => {
  const [before, now] = [JSON.parse(frozen(`version-1/${name}`)), schema].map((each) => promisesOf(each));
  const isDemand = (promise) => promise.includes(' requires ');
  const isMigrated = (promise) =>
    /^\/properties\/(polku\/|source(\/properties\/(path|rules)\/| requires paths))|^\/properties\/npcs\/.* requires id$/.test(
      promise,
    );
  const wasThere = (demand) => before.some((promise) => promise.startsWith(`${demand.split(' ')[0]}/properties/`));
  const lost = before.filter((promise) => !isDemand(promise) && !now.includes(promise));
  const demanded = now.filter((promise) => isDemand(promise) && !before.includes(promise) && wasThere(promise));
  expect(before.length).toBeGreaterThan(300);
  expect([...lost, ...demanded].filter((promise) => !isMigrated(promise))).toEqual([]);
});

test.each(Object.entries(jsonSchemas()))('%s is current (vitest -u rewrites it)', async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../../resources/schemas/${name}`);
});

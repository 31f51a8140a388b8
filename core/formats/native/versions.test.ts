// What a released version of the format accepts, and what it means, may grow but never change.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryFiles } from '../testing/memory-files.ts';
import { jsonSchemas } from './json-schema.ts';
import { FORMAT_VERSION, MIGRATIONS } from './migrations.ts';
import { readProject } from './read.ts';
import { fullProject } from './testing/full-project.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const frozen = (path) => readFileSync(new URL(path, FIXTURES));

/** A line for each field, default, bound and choice. A union's options go by their tag, so that more can join. */
function promisesOf(schema, place = '') {
  return Object.entries(schema).flatMap(([key, value]) => {
    const isKeyword = !place.endsWith('/properties') || place.endsWith('/properties/properties');
    if (isKeyword && key === 'description') return [];
    if (isKeyword && key === 'enum') return value.map((choice) => `${place} may be ${choice}`);
    if (typeof value !== 'object' || (isKeyword && ['default', 'required'].includes(key))) {
      return `${place}/${key} is ${JSON.stringify(value)}`;
    }
    const tag = Array.isArray(schema) && Object.values(value.properties ?? {})[0]?.const;
    return promisesOf(value, `${place}/${tag || key}`);
  });
}

test('each version has a frozen project, and each but the first a migration', () => {
  expect(readdirSync(FIXTURES)).toHaveLength(FORMAT_VERSION);
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test.each(readdirSync(FIXTURES))('the frozen project of %s opens with all that it held', (version) => {
  const paths = ['project.polku', 'scenes/yard.json', 'scenes/cellar.json'];
  const files = Object.fromEntries(paths.map((path) => [path, frozen(`${version}/${path}`)]));
  expect(readProject(memoryFiles(files), '').project).toMatchObject(fullProject());
});

test.each(Object.entries(jsonSchemas()))('%s keeps every promise of its frozen copy', (name, schema) => {
  const kept = new Set(promisesOf(schema));
  const promised = promisesOf(JSON.parse(frozen(`version-${FORMAT_VERSION}/${name}`)));
  expect(promised.length).toBeGreaterThan(300);
  expect(promised.filter((promise) => !kept.has(promise))).toEqual([]);
});

test.each(Object.entries(jsonSchemas()))('%s is current (vitest -u rewrites it)', async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../../resources/schemas/${name}`);
});

import { expect, test } from 'vitest';
import { projectOf, room } from '../../bake/testing/scenes.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { decodeText } from '../text.ts';
import { ParsedFiles } from './parsed-files.ts';
import { readProject } from './read.ts';
import { writeProject } from './write.ts';

const [MAIN, HALL, CELLAR] = ['project.polku', 'scenes/hall.json', 'scenes/cellar.json'];
const PROJECT = projectOf(room(64, 64, [], { id: 1, name: 'Hall' }), room(64, 64, [], { id: 2, name: 'Cellar' }));
const textsOf = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)]));
const CLEAN = textsOf(writeProject(PROJECT));
const read = (texts, parsed) => readProject(memoryFiles(texts), '', parsed);
const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

test('a second reading parses the file that changed, though its size did not, and no other', () => {
  const parsed = new ParsedFiles();
  const before = read(CLEAN, parsed).project;
  const changed = { ...CLEAN, [HALL]: CLEAN[HALL].replace('"Hall"', '"Mall"') };
  const after = read(changed, parsed).project;
  expect(after).toEqual(read(changed).project);
  expect(after.scenes[0].name).toBe('Mall');
  expect(after.scenes[1]).toBe(before.scenes[1]);
});

test('a scene that has not changed is checked against the new settings, and gives its warnings again', () => {
  const [parsed, files] = [new ParsedFiles(), { ...CLEAN, [HALL]: latin1(CLEAN[HALL].replace('Hall', 'Häll')) }];
  read(files, parsed);
  expect(read(files, parsed).warnings[0]).toContain('hall.json is not valid UTF-8');
  const main = JSON.parse(CLEAN[MAIN]);
  Object.assign(main, { areaTypes: main.areaTypes.slice(1), surfaces: [{ ...main.surfaces[0], areas: [4] }] });
  main.agentTypes = [];
  expect(() => read({ ...files, [MAIN]: JSON.stringify(main) }, parsed)).toThrow(/hall\.json.*area type 1/);
});

test('a save keeps the file of an unchanged scene as it was read, unless that gave a warning', () => {
  const cellar = CLEAN[CELLAR].replaceAll('\n', '\r\n');
  const hall = CLEAN[HALL].replace('"name": "Hall",', '"name": "Hall",\n  "folder": "Mäki",');
  const { project, written } = read({ ...CLEAN, [CELLAR]: cellar, [HALL]: latin1(hall) });
  expect(textsOf(writeProject(project, written))).toEqual({ ...CLEAN, [CELLAR]: cellar, [HALL]: hall });
});

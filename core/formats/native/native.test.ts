import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../errors.ts';
import { withCells } from '../../scene/cells.ts';
import { newObject, newObjectLayer, newProject, newScene, newTileLayer } from '../../scene/defaults.ts';
import { imagePaths, withImagePaths } from '../../scene/images.ts';
import { makeTile } from '../../scene/tile.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { decodeText } from '../text.ts';
import { readProject } from './read.ts';
import { fullProject } from './testing/full-project.ts';
import { writeProject } from './write.ts';

const [MAIN, YARD] = ['project.polku', 'scenes/yard.json'];
const textsOf = (project) =>
  Object.fromEntries(writeProject(project).map((file) => [file.path, decodeText(file.bytes)]));
const read = (texts) => readProject(memoryFiles(texts), '');
const withLayer = (layer) => newProject('One', [{ ...newScene(1, 'Yard', 8, 8), layers: [layer] }]);

function edited(path, from, to) {
  const texts = textsOf(fullProject());
  const changed = texts[path].replace(from, to);
  expect(changed).not.toBe(texts[path]);
  return { ...texts, [path]: changed };
}

function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys);
  if (typeof value !== 'object' || value === null || value instanceof Uint32Array) return value;
  const entries = Object.entries(value).map(([key, entry]) => [key, key === 'foreign' ? entry : reversedKeys(entry)]);
  return Object.fromEntries(entries.reverse());
}

describe('writing and reading', () => {
  test('every field of the model comes back', () => {
    expect(read(textsOf(fullProject())).project).toStrictEqual(fullProject());
  });

  test('the bytes do not depend on the order in which fields and chunks were made', () => {
    expect(textsOf(reversedKeys(fullProject()))).toEqual(textsOf(fullProject()));
  });

  test('any cells come back', () => {
    const place = fc.integer({ min: -70, max: 70 });
    const value = fc.oneof(fc.constantFrom(makeTile(1, 0), 0), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
    const changes = fc.array(fc.record({ column: place, row: fc.integer({ min: -2, max: 1 }), value }), {
      size: 'large',
    });
    fc.assert(
      fc.property(changes, (each) => {
        const project = withLayer({ ...newTileLayer(1, 'Floor'), cells: withCells({}, each) });
        expect(read(textsOf(project)).project).toEqual(project);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('a row of tiles is one line, which gives its own place', () => {
    expect(textsOf(fullProject())[YARD]).toMatch(/\n +"-2,-1 \| 1:0\*3 1:513xyd",\n +"-1,0 \| 1:513xyd \. 1:0"\n/);
  });

  test('scenes get files of their own, whatever their names', () => {
    const scenes = ['Keep', 'KEEP', '../up', 'con', ''].map((name, i) => newScene(i, name, 2, 2));
    const texts = textsOf(newProject('Names', scenes));
    expect(Object.keys(texts).slice(1)).toEqual(
      ['keep', 'keep-2', '_up', '_con', 'unnamed'].map((stem) => `scenes/${stem}.json`),
    );
    expect(read(texts).project.scenes).toEqual(scenes);
  });

  test('a field that is not in the model does not stop a save', () => {
    const shape = { kind: 'polyline', points: [{ x: 1, y: 2, surface: 'land' }], width: 3 };
    const objects = [newObject(1, { x: 0, y: 0, rotation: 0, shape }, { kind: 'collider' })];
    const { project } = read(textsOf(withLayer({ ...newObjectLayer(1, 'Things'), objects })));
    expect(project.scenes[0].layers[0].objects[0].shape).toEqual({ kind: 'polyline', points: [{ x: 1, y: 2 }] });
  });

  test('a project that would not open again is not written', () => {
    const layer = { ...newTileLayer(1, 'Floor'), offset: { x: Number.NaN, y: 0 } };
    expect(() => writeProject(withLayer(layer))).toThrow('layers[0].offset.x: expected a number, but found NaN.');
    expect(() => writeProject(withLayer({ ...newTileLayer(1, 'Floor'), area: 40 }))).toThrow('area type 40');
  });

  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['another layout', (text) => JSON.stringify(JSON.parse(text))],
  ])('files saved with %s read the same', (_, resave) => {
    const texts = Object.entries(textsOf(fullProject())).map(([path, text]) => [path, resave(text)]);
    expect(read(Object.fromEntries(texts)).project).toEqual(fullProject());
  });

  test('a scene saved as Windows-1252 opens, with a warning', () => {
    const texts = edited(YARD, '"Yard"', '"Mäki"');
    const { project, warnings } = read({ ...texts, [YARD]: Buffer.from(texts[YARD], 'latin1') });
    expect(project.scenes[0].name).toBe('Mäki');
    expect(warnings[0]).toMatch(/^yard\.json is not valid UTF-8/);
  });

  test('images that are missing or are not pictures are named and left out', () => {
    const gif = Uint8Array.of(...Buffer.from('GIF89a'), 1, 0, 1, 0);
    const { images, warnings } = read({ ...textsOf(fullProject()), 'images/SHEET.png': gif, '../art/tree.png': 'key' });
    expect([...images]).toEqual([['images/sheet.png', gif]]);
    expect(warnings).toEqual([
      'The image "../art/tree.png" is damaged or is not a picture.',
      'The image "images/sketch.png" is missing.',
    ]);
  });

  test('moving images reaches sheets, single tiles and layers in groups', () => {
    const moved = withImagePaths(fullProject(), (path) => path.replace(/.*\//, ''));
    expect([...imagePaths(moved)]).toEqual(['sheet.png', 'tree.png', 'sketch.png']);
  });

  test('tiles of a lost tileset are kept, with a warning', () => {
    const texts = edited(YARD, '1:0*3', '9:0*3');
    expect(read(texts).warnings[0]).toMatch('"Yard" has tiles of tileset 9');
    expect(textsOf(read(texts).project)).toEqual(texts);
  });
});

describe('bad files', () => {
  test.each([
    [MAIN, '"polku": 2', '"polku": 3', /project\.polku: A newer version of Polku/],
    [MAIN, '"polku": 2,', '', /not a Polku project/],
    [MAIN, '"polku": 2', '"polku": "1"', /"polku" must be the version of the format, such as 2, but is "1"/],
    [MAIN, '"id": 3, "name": "air"', '"id": 0, "name": "air"', /surfaces\[2\]\.id: expected at least 1/],
    [MAIN, '"513": {', '"2097152": {', /Tile 2097152 of .* is past the last/],
    [YARD, '"id": 99', '"id": 4294967297', /id: expected at most 4294967295/],
    [MAIN, '"radius": 4', '"radius": "4"', /agentTypes\[0\]\.radius: expected a number, but found "4"/],
    [MAIN, '"radius": 4', '"radios": 4', /agentTypes\[0\]: .* no field "radios"/],
    [MAIN, '"radius": 4,', '', /agentTypes\[0\]\.radius: this field is missing/],
    [MAIN, '"cost": 2', '"cost": 0', /areaTypes\[2\]\.cost: expected more than 0/],
    [MAIN, '"id": 7, "name": "Bank"', '"id": 6, "name": "Bank"', /Two area types, "Shore" and "Bank", have the id 6/],
    [MAIN, '"surfaces": [1, 2]', '"surfaces": [1, 9]', /"otter" uses surface 9/],
    [MAIN, 'scenes/cellar', 'scenes/attic', /scenes\/attic\.json: There is no such file/],
    [MAIN, /"scenes": \[[^\]]*/, '"scenes": [', /project\.polku: scenes: A project has at least one scene/],
    [MAIN, 'scenes/cellar', 'scenes/yard', /lists this scene twice/],
    [MAIN, 'scenes/cellar', '../cellar', /scenes\[1\]: expected a path such as/],
    [YARD, /^ {2}"name"/m, '<<<<<<< HEAD\n  "name"', /yard\.json: line 3, column 1: A merge conflict/],
    [YARD, '"id": 1,', '"id": 2,', /Two scenes/],
    [YARD, '"id": 99', '"id": 1', /Two objects, "" and "sign", have the id 1/],
    [YARD, '35,2 | 8', '35,2 | 80', /A painted cell uses area type 80/],
    [YARD, '"kind": "trap"', '"kind": "pit"', /objects\[7\]\.role\.kind: .* no kind "pit", only none, collider, /],
    [YARD, '1:0*3', '1;0*3', /layers\[0\]\.layers\[0\]\.cells: row -1: "1;0" is not a tile/],
    [YARD, '"-1,0 |', '"-1,-1 |', /row -1 is there twice/],
    [YARD, '1:0*3', '1:0*99999999999', /past the limit/],
    [YARD, '1:0*3', '1:0*7000000', /256 MiB/],
    [YARD, '"right": 640', '"right": 640000', /4,096 tiles/],
    [YARD, '"right": 640', '"right": -640', /bounds/],
    [YARD, '"objects": [', `"objects": [${'{},'.repeat(200_000)}`, /200,000 objects/],
  ])('fault %# in %s is named', (path, from, to, message) => {
    expect(() => read(edited(path, from, to))).toThrow(message);
  });

  test('any damage ends in a clear error, or in a project that can be saved', () => {
    const texts = textsOf(fullProject());
    const scrap = fc.constantFrom('', '0', '-', '9', '1e99', 'null', '[]', '{}', '""', '"__proto__"', ',', '*');
    fc.assert(
      fc.property(fc.constantFrom(MAIN, YARD), fc.noBias(fc.nat()), scrap, (path, seed, replacement) => {
        const words = texts[path].split(/("[^"|]*"|[\d.]+|true|false)/);
        const damaged = words.with((2 * seed + 1) % (words.length - 1), replacement).join('');
        let project = null;
        try {
          project = read({ ...texts, [path]: damaged }).project;
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        expect(read(textsOf(project)).project).toEqual(project);
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  test('a manifest cannot name a file outside the project', () => {
    const manifest = { written: [], removed: ['../notes.txt'] };
    expect(() => read({ ...textsOf(fullProject()), '.polku/commit.json': manifest })).toThrow('inside the project');
  });
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { withCells } from '../scene/cells.ts';
import { newObject, newObjectLayer, newProject, newScene, newTileLayer } from '../scene/defaults.ts';
import { ORDER_TARGETS, PARAMETER_KINDS } from '../scene/npcs/behaviours.ts';
import { FITS, LAYER_KINDS, PROPERTY_TYPES, ROLE_KINDS, SHAPE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { readPack } from './read.ts';
import { everyFeature, readWholePack } from './testing/every-feature.ts';
import { writePack } from './write.ts';

const FROZEN = fileURLToPath(new URL('./fixtures/version-1-fields.pack', import.meta.url));
const SCHEMA = fileURLToPath(new URL('../../resources/schemas/pack.fbs', import.meta.url));
const { project, scenes } = everyFeature();

const unbaked = (layers) => ({
  project: newProject('', [{ ...newScene(1, '', 4, 4), layers }]),
  images: new Map(),
  scenes: [{ meshes: [], links: [] }],
});

test('every field comes back as it was written', () => {
  expect(readWholePack(writePack(everyFeature()))).toStrictEqual({ project, scenes });
});

test('every field of the frozen pack of version 1 still reads', () => {
  expect(readWholePack(readFileSync(FROZEN))).toStrictEqual({ project, scenes });
});

test('any coordinates, names and cells come back exactly', () => {
  // Adding 0 turns -0, which FlatBuffers takes for the default, into 0.
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const text = fc.string({ unit: 'binary' });
  const point = fc.tuple(number, number).map(([x, y]) => ({ x, y }));
  const object = fc
    .tuple(point, number, fc.array(point), fc.array(text), text)
    .map(([at, rotation, points, tags, name]) => {
      const placed = newObject(
        1,
        { ...at, rotation, shape: { kind: 'polygon', points } },
        { kind: 'item', tags },
        name,
      );
      return { ...placed, properties: [{ name, type: 'float', value: rotation }] };
    });
  const place = fc.integer({ min: -5000, max: 5000 });
  const cell = fc.record({ column: place, row: place, value: fc.integer({ min: 1, max: 2 ** 32 - 1 }) });
  const survives = fc.property(fc.array(object), fc.array(cell, { maxLength: 4 }), (objects, cells) => {
    const baked = unbaked([
      { ...newObjectLayer(1, ''), objects },
      { ...newTileLayer(2, ''), cells: withCells({}, cells) },
    ]);
    expect(readWholePack(writePack(baked)).project).toEqual(baked.project);
  });
  fc.assert(survives, { seed: 2, numRuns: 60 });
});

test('the order of painting, and of reading images, does not change the bytes', () => {
  const changes = [70, -70, 0].map((column) => ({ column, row: column % 4, value: 9 }));
  const painted = (order) => writePack(unbaked([{ ...newTileLayer(1, ''), cells: withCells({}, order) }]));
  expect(painted(changes.toReversed())).toEqual(painted(changes));
  const baked = everyFeature();
  expect(writePack({ ...baked, images: new Map([...baked.images].reverse()) })).toEqual(writePack(baked));
});

test('settings of the editor, foreign data and unused images are left out', () => {
  const baked = everyFeature();
  const [yard, cellar] = baked.project.scenes;
  const locked = { ...yard, layers: yard.layers.map((layer) => ({ ...layer, locked: true })) };
  const edited = { ...baked.project, scenes: [locked, cellar], exportOnSave: 'a.pack', foreign: { tiled: 1 } };
  const images = new Map([...baked.images, ['images/removed.png', Uint8Array.of(1)]]);
  expect(writePack({ ...baked, project: edited, images })).toEqual(writePack(baked));
});

test('images are found by path, and a missing one is null', () => {
  const pack = readPack(writePack(everyFeature()));
  pack.image('images/sky.png').fill(0);
  expect(pack.image('images/sky.png')).toEqual(Uint8Array.of(1, 2, 3));
  expect(pack.image('images/missing.png')).toBeNull();
});

test('an ArrayBuffer or an unaligned Buffer loads, and may be reused at once', () => {
  const bytes = writePack(everyFeature());
  for (const input of [bytes.slice().buffer, Buffer.concat([Buffer.alloc(1), bytes]).subarray(1)]) {
    const pack = readPack(input);
    (Buffer.isBuffer(input) ? input : new Uint8Array(input)).fill(0);
    expect(pack.readScene(0)).toStrictEqual({ scene: project.scenes[0], baked: scenes[0] });
  }
});

test('the header is as the schema describes it', () => {
  const bytes = Buffer.from(writePack(everyFeature()));
  const checksum = crc32(Buffer.concat([bytes.subarray(0, 16), bytes.subarray(20)]));
  expect(bytes.toString('latin1', 4, 8)).toBe('PLKU');
  expect([8, 12, 16, 20].map((at) => bytes.readUInt32LE(at))).toEqual([2, bytes.length, checksum, 0]);
});

test('the lists of words are in the order of the enums in the schema', () => {
  const names = (generated) => Object.values(generated).flatMap((name) => name.toLowerCase?.().replace('_', '') ?? []);
  const enums = [stored.PropertyType, stored.ShapeKind, stored.RoleKind, stored.Fit, stored.LayerKind];
  expect([PROPERTY_TYPES, SHAPE_KINDS, ROLE_KINDS, FITS, LAYER_KINDS]).toEqual(enums.map(names));
  expect(ORDER_TARGETS).toEqual(names(stored.OrderTarget));
  expect(names(PARAMETER_KINDS)).toEqual(names(stored.ParameterKind));
});

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'polku-pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const flatcTest = test.skipIf(spawnSync('flatc', ['--version']).error);

flatcTest('the schema keeps the place, type and default of every field and enum value of version 1', () => {
  const frozenSchema = fileURLToPath(new URL('./fixtures/version-1.fbs', import.meta.url));
  const { status, stdout, stderr } = spawnSync('flatc', ['--conform', frozenSchema, SCHEMA], { encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});

flatcTest('flatc makes readers for the languages of common engines', () => {
  const folder = scratchFolder();
  const languages = ['--csharp', '--dart', '--go', '--java', '--lua', '--rust'];
  expect(spawnSync('flatc', [...languages, SCHEMA], { cwd: folder }).status).toBe(0);
  const dart = readdirSync(folder).find((name) => name.endsWith('.dart'));
  const classes = readFileSync(join(folder, dart), 'utf8').match(/^class \w+/gm);
  expect(classes).toEqual([...new Set(classes)]);
});

flatcTest('flatc reads a pack with the published schema', () => {
  const folder = scratchFolder();
  expect(spawnSync('flatc', ['--json', '--strict-json', '-o', folder, SCHEMA, '--', FROZEN]).status).toBe(0);
  const json = JSON.parse(readFileSync(join(folder, 'version-1-fields.json'), 'utf8'));
  expect(json.agent_types[0]).toMatchObject({ name: 'imp', costs: [{ area: 5, cost: 0.5 }] });
  expect(json.scenes[0].meshes[0].edge_twin).toEqual([...scenes[0].meshes[0].edgeTwin]);
  expect(json.scenes[0].layers[1].layers[1].objects[1].role).toEqual({ kind: 'Door', open: true, key: 'brass' });
});

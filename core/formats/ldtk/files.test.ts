// LDtk files as people save them, lose parts of them and damage them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { InputError } from '../../errors.ts';
import { readWholePack } from '../../pack/testing/every-feature.ts';
import { writePack } from '../../pack/write.ts';
import { exportFiles } from '../export.ts';
import { importMap } from '../import.ts';
import { writeProject } from '../native/write.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { entity, furnishedLevel, intGrid, layer, level, openFiles, project, tile } from './testing/projects.ts';

const whole = project([furnishedLevel()]);
const text = JSON.stringify(whole, null, '\t');
const stub = (name, externalRelPath) => level(name, null, { externalRelPath });
const ofLayers = (...layers) => project([level('Hall', layers)]);

/** What a game gets, which leaves out how the source spelt things. */
const packOf = (map) => writePack(bakeProject({ ...map, project: { ...map.project, name: '' } }));

test.each([
  ['a byte-order mark, CRLF and blank lines', { 'game.ldtk': `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}` }],
  ['UTF-16', { 'game.ldtk': Buffer.from(`\ufeff${text}`, 'utf16le') }],
  ['a capitalised name with spaces', { 'Kylä 1 (copy).LDTK': text }],
  ['the extension .json', { 'game.json': text }],
  ['backslashes and another case in a reference', { 'game.ldtk': text.replaceAll('art/Kylä', 'ART\\\\kyla\u0308') }],
  ['numbers and "true" as strings', { 'game.ldtk': text.replace(/(?<=[\t ])(-?[\d.]+|true)(?=,?\n)/g, '"$1"') }],
  [
    'an external level',
    { 'game.ldtk': project([stub('Hall', 'Game\\HALL.ldtkl')]), 'game/Hall.ldtkl': furnishedLevel() },
  ],
])('%s gives the same result', (what, files) => {
  const [map, clean] = [openFiles(files), openFiles({ 'game.ldtk': text })];
  expect(map.warnings).toEqual([]);
  expect(map.report).toEqual(clean.report);
  // The members of a point have no declared type, so digits in quotes stay text.
  const comparable = what.startsWith('numbers') ? (each) => bakeProject(each).scenes : packOf;
  expect(comparable(map)).toEqual(comparable(clean));
});

test('a level goes on to Tiled and comes back with the same meshes', () => {
  const baked = bakeProject(openFiles({ 'game.ldtk': whole }));
  const files = exportFiles(baked, 'game.tmx').files.map(({ path, bytes }) => [path, bytes]);
  expect(bakeProject(importMap(memoryFiles(Object.fromEntries(files)), 'game.tmx')).scenes).toEqual(baked.scenes);
});

test('a missing image is named, and the tiles and solids stay', () => {
  const map = importMap(memoryFiles({ 'game.ldtk': whole }), 'game.ldtk');
  expect(map.warnings).toEqual(['The image "art/Kylä tiles.png", which game.ldtk uses, is missing.']);
  expect(map.report).toEqual(openFiles({ 'game.ldtk': whole }).report);
  expect(map.project.tilesets[0].image).toMatchObject({ width: 72, height: 36 });
  expect(exportFiles(bakeProject(map), 'game.json').warnings).toEqual(
    ['Stone', 'Pictures'].map(
      (name) => `The tileset "${name}" lacks its image "images/Kylä tiles.png", so a game cannot draw its tiles.`,
    ),
  );
});

test.each([
  ['a missing level', project([furnishedLevel(), stub('Attic', 'game/Attic.ldtkl')]), /"game\/Attic.ldtkl" is missing/],
  ['a newer version', { ...whole, jsonVersion: '2.0.0' }, /LDtk 2.0.0, which is newer/],
  [
    "LDtk's own icons as tiles",
    ofLayers(intGrid('Ground', { __tilesetDefUid: 8, autoLayerTiles: [tile(0, 0, 0)] })),
    /"Icons" has no image file/,
  ],
])('%s gets a warning', (_, content, warning) => {
  expect(openFiles({ 'game.ldtk': content }).warnings).toEqual([expect.stringMatching(warning)]);
});

const tiled = (gridTiles, more) => ofLayers(layer('Tiles', 'Floor', { gridTiles, ...more }));
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test.each([
  ['a file cut short', text.slice(0, 300), /^game.ldtk: line \d+, column \d+: /],
  ['other JSON', '{}', /not an LDtk project/],
  ['a level by itself', furnishedLevel(), /Open the .ldtk file/],
  ['no levels', project([]), /no levels/],
  ['no level files', project([stub('Hall', 'gone.ldtkl')]), /level files is there, such as "gone.ldtkl"/],
  ['a damaged level file', project([stub('Hall', 'cut.ldtkl')]), /level "Hall": cut.ldtkl: line 1, column \d+/],
  ['a short IntGrid', ofLayers(intGrid('A', { intGridCsv: [1] })), /layer "A": "intGridCsv" has 1 value, but 4 x 2/],
  ['a negative value', ofLayers(intGrid('A', { intGridCsv: times(8, (i) => 6 - i) })), /"intGridCsv\[7]" must be/],
  ['an unknown tileset', tiled([tile(0, 0, 0)], { __tilesetDefUid: 99 }), /layer "Floor": .* uid 99/],
  ['a picture between tiles', tiled([tile(0, 0, 0, { src: [5, 1] })]), /tile 1: "src" must be the corner of a tile/],
  ['a vast level', project([level('Hall', [], { pxWid: 9e9 })]), /limit of 4,096 tiles/],
  ['a vast IntGrid', ofLayers(intGrid('A', { __cWid: 1e9 })), /limit of 4,096 tiles/],
  ['too many layers', ofLayers(...times(257, () => layer('Tiles', 'A'))), /limit of 256 layers/],
  ['too deep a stack of tiles', tiled(times(257, () => tile(0, 0, 0))), /layer "Floor": .*limit of 256 layers/],
  ['tiles strewn far and wide', tiled(times(70_000, (i) => tile(0, 512 * (i % 300), 512 * (i >> 8)))), /256 MiB/],
  ['too many entities', ofLayers(layer('Entities', 'A', { entityInstances: times(200_001, () => ({})) })), /200,000/],
  [
    'a far entity',
    ofLayers(layer('Entities', 'A', { entityInstances: [entity('Rock', 1e9, 0)] })),
    /entity 1: .*origin/,
  ],
])('%s is refused with the cause', (_, content, cause) => {
  expect(() => openFiles({ 'game.ldtk': content, 'cut.ldtkl': '{"identifier": ' })).toThrow(cause);
});

const placesIn = (value) =>
  Object.keys(typeof value === 'object' && value ? value : {}).flatMap((key) => [
    [value, key],
    ...placesIn(value[key]),
  ]);

function openOrRefuse(content) {
  try {
    return openFiles({ 'game.ldtk': content });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^game.ldtk: (?!.*(undefined|NaN|\[object))/);
    return null;
  }
}

test('any mutation gives a project that saves, bakes and loads, or a clear error', () => {
  const odd = [undefined, null, true, 0, -1, 0.5, 3, 7, 8, 4097, 7e6, 1e300, '', 'Tiles', '__proto__', [], [[]], {}];
  const mutation = fc.tuple(fc.nat(placesIn(whole).length - 1), fc.constantFrom(...odd));
  const opened = fc
    .sample(fc.array(mutation, { minLength: 1, maxLength: 3 }), { seed: 5, numRuns: 600, unbiased: true })
    .map((changes) => {
      const content = JSON.parse(text);
      const places = placesIn(content);
      for (const [place, value] of changes) places[place][0][places[place][1]] = value;
      const map = openOrRefuse(content);
      if (!map) return false;
      writeProject(map.project);
      readWholePack(packOf(map));
      return true;
    });
  expect(opened.filter(Boolean).length).toBeGreaterThan(100);
  expect(opened.filter((each) => !each).length).toBeGreaterThan(100);
});

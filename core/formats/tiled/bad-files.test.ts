import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { missingFileWarnings } from '../missing-files.ts';
import * as maps from './testing/maps.ts';

const { box, cellsOf, jsonMap, layerOf, MILL, objects, open, openJson, openXml, sheet, tiles } = maps;
const packed = (bytes, compression = 'zlib') =>
  tiles('L', Buffer.from(bytes).toString('base64'), { encoding: 'base64', compression });
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

describe('files as people save them', () => {
  const withText = (change) =>
    Object.fromEntries(
      Object.entries(MILL).map(([path, file]) => [path, typeof file === 'string' ? change(file) : file]),
    );
  const clean = open(MILL);

  test.each([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
    ['blank lines', (text) => `\n\n${text.replace(/([>,])\n/g, '$1\n\n')}\n`],
    ['references in capitals', (text) => text.replace(/stone\.(xml|png)|gate\.tx/g, (name) => name.toUpperCase())],
    ['backslashes', (text) => text.replace(/(source|template)="/g, '$1=".\\art\\..\\')],
  ])('%s: the result is that of the clean files', (_, change) => {
    expect(open(withText(change))).toEqual(clean);
  });

  test('each file that is not in Unicode is named in a warning', () => {
    const { warnings } = open(withText((text) => Buffer.from(`${text}<!-- \x95\xc7 -->`, 'latin1')));
    const named = warnings.flatMap((warning) => /^(.*) is not valid UTF-8/.exec(warning)?.[1] ?? []);
    expect(named.sort()).toEqual(
      Object.keys(MILL)
        .filter((path) => typeof MILL[path] === 'string')
        .map((path) => path.split('/').at(-1))
        .sort(),
    );
  });

  test('a path may have spaces, capitals, and accents in either Unicode form', () => {
    const map = open({
      'Kylä 1/Map (copy).TMJ': jsonMap([], { tilesets: [sheet({ image: '..\\Åsa art\\Kivi ä.PNG' })] }),
      ['åsa art/kivi ä.png'.normalize('NFD')]: maps.png(64, 32),
    });
    expect(map.project.tilesets[0].image).toEqual({ path: 'images/kivi ä.png', width: 64, height: 32 });
  });

  test('the content decides the format, whatever the extension', () => {
    expect(open({ 'level.map': jsonMap([objects('O', [box('collider')])]) }).report.solids).toEqual([
      '1 object on "O"',
    ]);
  });
});

describe('missing files', () => {
  const without = (name) => open(Object.fromEntries(Object.entries(MILL).filter(([path]) => path !== name)));

  test.each([
    ['stone.xml', 'The tileset "stone.xml", which mill.tmx uses, is missing, so collision may be incomplete.'],
    ['gate.tx', 'The template "gate.tx", which mill.tmx uses, is missing, so collision may be incomplete.'],
    ['stone.png', 'The image "stone.png", which stone.xml uses, is missing.'],
  ])('%s is named at import and at export, and the tiles stay', (name, warning) => {
    const map = without(name);
    expect(map.warnings).toEqual([warning]);
    expect(missingFileWarnings(map)).toEqual([expect.stringMatching(`${name}.*collision may be incomplete`)]);
    expect(cellsOf(layerOf(map, 'Ground'), 4, 3).filter(Boolean)).toHaveLength(8);
  });

  test('a whole map exports with no such warning', () => expect(missingFileWarnings(open(MILL))).toEqual([]));

  test('a file that is not a picture is never copied', () => {
    const map = open({ 'map.tmj': jsonMap([], { tilesets: [sheet({ image: 'notes.txt' })] }), 'notes.txt': 'private' });
    expect(map.images.size).toBe(0);
    expect(map.warnings[0]).toMatch(/"notes.txt".* is not a picture/);
  });

  test('an image that has changed size, or a tile past its end, is named', () => {
    const { warnings } = openJson([tiles('Solid', [9, 10, 8, 0])], { tilesets: [sheet({ imagewidth: 80 })] });
    expect(warnings).toEqual([
      expect.stringContaining('is 64 pixels wide, but was 80'),
      'The tileset "Sheet" has no picture for 2 tiles in use, such as number 8.',
    ]);
  });
});

describe('refusals name the file, the place and the cause', () => {
  test.each(['isometric', 'staggered', 'hexagonal'])('an orientation of %s', (orientation) => {
    expect(() => openJson([], { orientation })).toThrow(`map.tmj: The map's orientation is ${orientation},`);
  });

  test.each([
    [{ 'a.tmx': ' \n' }, 'a.tmx: The file is empty.'],
    [{ 'a.tmx': '<map>\n <layer>\n</map>' }, /^a.tmx: line 3, column 6: The XML is damaged/],
    [{ 'a.tmx': '<map>\n <layer>' }, 'a.tmx: line 2, column 8: The file ends inside <layer>.'],
    [{ 'a.tmj': '{\n "tilewidth": 16,\n}' }, 'a.tmj: line 3, column 1: JSON allows no comma before "}"'],
    [{ 'a.tmx': '<map class="R&D;"/>' }, 'line 1, column 16: The XML is damaged: an "&" in text must be written'],
    [{ 'a.tsx': MILL['stone.xml'] }, 'a.tsx: This is a Tiled tileset. Open a map that uses it.'],
    [{ 'a.txt': 'Dear diary' }, 'a.txt: This is not a map that Polku can import.'],
    [{ ...MILL, 'stone.xml': '<tileset>\n<' }, /^mill.tmx: stone.xml: line 2, column 1: /],
    [{ 'a.tmx': '<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>' }, 'XML entities are not allowed'],
  ])('damaged file %#', (files, message) => expect(() => open(files)).toThrow(message));

  const flipped = deflateSync(new Uint8Array(16));
  flipped[flipped.length - 1] ^= 1;

  test.each([
    [tiles('L', [1, 2, 3]), 'layer "L": The data has 3 cells, but its size is 2 x 2.'],
    [tiles('L', '1,2,x,4'), 'layer "L": The cell in row 2, column 1 is not a tile number.'],
    [tiles('L', '!!', { encoding: 'base64' }), 'layer "L": The base64 data is damaged.'],
    [packed(flipped), 'layer "L": The zlib data is damaged or cut short.'],
    [packed([1], 'lzma'), 'layer "L": The compression "lzma" is not one of Tiled\'s.'],
    [objects('O', [{ id: 7, x: '1,5' }]), 'layer "O": object 7: "x" must be a number, but is "1,5".'],
  ])('damaged layer %#', (layer, message) => expect(() => openJson([layer])).toThrow(`map.tmj: ${message}`));
});

describe('limits', () => {
  // Its data is nonsense, so any message but the limit's shows that it was decoded.
  const hugeLayer = tiles('L', '!', { width: 4096, height: 4096 });
  const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
  const polygon = `<objectgroup><object><polygon points="${'0,0 '.repeat(1_000_001)}"/></object></objectgroup>`;
  const areas = many(300, (i) => box('area', { area: `Area ${i}` }));

  test.each([
    ['4,096 tiles', () => openJson([], { width: 4097 })],
    ['4,096 tiles', () => openJson([tiles('L', '!', { width: 1e9 })])],
    ['4,096 tiles', () => openJson([{ type: 'tilelayer', chunks: [-9000, 9000].map(chunk) }], { infinite: true })],
    ['256 layers', () => openJson(many(257, () => objects('O', [])))],
    ['268,435,456 bytes', () => openJson(many(5, () => hugeLayer))],
    ['200,000 objects', () => openXml(`<objectgroup>${'<object/>'.repeat(200_001)}<broken`)],
    [
      '200,000 objects',
      () =>
        openJson([
          objects(
            'O',
            many(200_001, () => ({})),
          ),
        ]),
    ],
    ['1,000,000 collider vertices', () => openXml(`${polygon}<broken`)],
    ['4,000,000 elements', () => openXml('<a/>'.repeat(4_000_001))],
    ['4,000,000 elements', () => open({ 'a.tmj': `[${'{},'.repeat(4_000_001)}` })],
    ['64 levels', () => openXml('<group>'.repeat(100))],
    ['64 levels', () => open({ 'a.tmj': '['.repeat(100_000) })],
    ['255 tilesets', () => openJson([], { tilesets: many(256, () => sheet()) })],
    ['256 in an imported map', () => openJson([objects('O', areas)])],
    ['8,000,000 map units', () => openJson([objects('O', [{ x: 1e300 }])])],
  ])('case %#: past %s', (limit, read) => expect(read).toThrow(`past the limit of ${limit}`));

  test('data that unpacks to more than its layer holds is stopped', () => {
    expect(() => openJson([packed(deflateSync(new Uint8Array(2 ** 24)))])).toThrow(
      'holds more cells than its size says',
    );
  });

  test('a zstd frame that asks for a window of a gigabyte is not given it', () => {
    const frame = [0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 16 * 8 + 1, 0, 0, ...new Uint8Array(16)];
    expect(() => openJson([packed(frame, 'zstd')])).toThrow('The zstd data is damaged');
    expect(cellsOf(layerOf(openJson([packed(frame.with(5, 0), 'zstd')]), 'L'))).toEqual([0, 0, 0, 0]);
  });
});

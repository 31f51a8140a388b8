import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { outlineBox } from '../../geometry/outline.ts';
import { cellAt } from '../../scene/cells.ts';
import { objectOutline, objectSolids } from '../../scene/placement.ts';
import { FLIP_X, FLIP_Y, makeTile, sheetTileId } from '../../scene/tile.ts';
import * as maps from './testing/maps.ts';

const { box, cellsOf, jsonMap, layerOf, MILL, objects, objectsOf, open, openJson, openXml, png, sheet, tiles } = maps;
const tileAt = (column, row, flips = 0) => makeTile(1, sheetTileId(column, row), flips);
const placed = (object) => ({ object, offset: { x: 0, y: 0 } });

describe('tile data', () => {
  const gids = [1, 0, 6, 2 ** 31 + 8];
  const expected = [tileAt(0, 0), 0, tileAt(1, 1), tileAt(3, 1, FLIP_X)];
  const raw = Buffer.from(Uint32Array.from(gids).buffer);
  // A frame of one segment, with its size, and one last block stored as it is.
  const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, 16 * 8 + 1, 0, 0]), raw]);
  const packings = { '': raw, zlib: deflateSync(raw), gzip: gzipSync(raw), zstd };
  const fromXml = (data) => cellsOf(layerOf(openXml(`<layer name="L" width="2" height="2">${data}</layer>`), 'L'));

  test.each(Object.keys(packings))('base64 with the compression "%s" reads alike in XML and JSON', (compression) => {
    const text = packings[compression].toString('base64');
    expect(fromXml(`<data encoding="base64" compression="${compression}">\n  ${text}\n</data>`)).toEqual(expected);
    expect(cellsOf(layerOf(openJson([tiles('L', text, { encoding: 'base64', compression })]), 'L'))).toEqual(expected);
  });

  test('CSV, an element a cell, and a JSON list read alike', () => {
    expect(fromXml(`<data encoding="csv">\n1,0,\n\n6, ${gids[3]}\n</data>`)).toEqual(expected);
    expect(fromXml(`<data><tile gid="1"/><tile/>\n<tile gid="6"></tile><tile gid="${gids[3]}"/></data>`)).toEqual(
      expected,
    );
    expect(cellsOf(layerOf(openJson([tiles('L', gids)]), 'L'))).toEqual(expected);
    expect(cellsOf(layerOf(openJson([tiles('L', gids.map(String))]), 'L'))).toEqual(expected);
  });

  test('a long run of cell elements keeps its order', () => {
    const cells = Array.from({ length: 10_000 }, (_, i) => `<tile gid="${1 + (i % 3)}"/>`).join('');
    const layer = layerOf(openXml(`<layer name="L" width="100" height="100"><data>${cells}</data></layer>`), 'L');
    expect(cellsOf(layer, 100, 100)).toEqual(Array.from({ length: 10_000 }, (_, i) => tileAt(i % 3, 0)));
  });

  test('all eight flips stay on their tiles, and the hexagonal bit is dropped', () => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 7].map((each) => each * 2 ** 29);
    const data = flips.map((each) => each + 2 ** 28 + 2);
    const layer = layerOf(openJson([tiles('L', data, { width: 4 })], { width: 4 }), 'L');
    expect(cellsOf(layer, 4, 2)).toEqual(flips.map((each) => tileAt(1, 0, each)));
  });

  test('an infinite map keeps its negative coordinates, and gets the box round its content', () => {
    const chunks = [
      { x: -34, y: -2, width: 2, height: 2, data: [0, 0, 0, 2] },
      { x: 4, y: 0, width: 2, height: 2, data: [3, 0, 0, 0] },
    ];
    const map = openJson([{ type: 'tilelayer', name: 'L', chunks }], { infinite: true });
    const { cells } = layerOf(map, 'L');
    expect([cellAt(cells, -33, -1), cellAt(cells, 4, 0)]).toEqual([tileAt(1, 0), tileAt(2, 0)]);
    expect(map.project.scenes[0].bounds).toEqual({ left: -33 * 16, top: -16, right: 5 * 16, bottom: 16 });
  });
});

describe('a map that uses most of the format', () => {
  const mill = open(MILL);
  const [stone, props] = mill.project.tilesets;
  const named = (name) => objectsOf(mill).find((object) => object.name === name);

  test('opens with no warning, and with its images', () => {
    expect(mill.warnings).toEqual([]);
    expect([...mill.images.keys()]).toEqual(['images/stone.png', 'images/sack.png']);
    expect(mill.project.scenes[0]).toMatchObject({ name: 'mill', background: '#10203080' });
  });

  test('groups and image layers keep their look', () => {
    const look = { offset: { x: 4, y: -2.5 }, opacity: 0.5, tint: '#ff8000', locked: true };
    expect(layerOf(mill, 'Upstairs')).toMatchObject({ ...look, layers: [{ visible: false }, { kind: 'image' }] });
    expect(layerOf(mill, 'Sketch')).toMatchObject({ repeatX: true, image: { transparentColor: '#ff00ff', width: 32 } });
  });

  test('a sheet keeps its layout, animations, weights and terrains, by row and column', () => {
    expect(stone).toMatchObject({ margin: 1, spacing: 2, drawOffset: { x: 0, y: 3 } });
    expect(stone.tiles[1]).toMatchObject({ className: 'Wall', weight: 0.25, solid: true });
    expect(stone.tiles[sheetTileId(0, 1)].animation).toEqual([
      { tileId: sheetTileId(0, 1), milliseconds: 100 },
      { tileId: sheetTileId(3, 1), milliseconds: 150 },
    ]);
    const tiles = { [sheetTileId(1, 1)]: [0, 1, 0, 1, 0, 0, 0, 0] };
    expect(stone.terrainSets).toMatchObject([{ kind: 'corner', terrains: [{ name: 'Gravel' }], tiles }]);
  });

  test('a point among the collision shapes of a tile is a mark, and does not block', () => {
    expect(stone.tiles[sheetTileId(2, 1)].shapes.map(({ role }) => role.kind)).toEqual(['collider', 'none']);
  });

  test('a tile of a collection keeps its part of its image, and gives a prop its size', () => {
    expect(props.tiles[3]).toMatchObject({ imageRect: { x: 8, y: 0, width: 16, height: 24 } });
    expect(outlineBox(objectOutline(placed(named('high sack'))))).toEqual({ left: 2, top: 0, right: 18, bottom: 24 });
    expect(named('sack')).toMatchObject({ rotation: 45, shape: { tile: makeTile(2, 3, FLIP_Y), width: 8 } });
  });

  test('an instance overrides its template property by property', () => {
    expect(named('gate')).toMatchObject({
      shape: { kind: 'rectangle', width: 4, height: 16 },
      role: { kind: 'door', open: true, key: 'iron' },
      properties: [{ name: 'creak', type: 'int', value: 3 }],
    });
  });

  test('every shape is told apart, and props are put in the order that Tiled draws them', () => {
    const kinds = ['ellipse', 'rectangle', 'prop', 'polyline', 'text', 'capsule', 'prop', 'rectangle'];
    expect(objectsOf(mill).map(({ shape }) => shape.kind)).toEqual(kinds);
    expect(objectsOf(mill).map(({ id }) => id)).toEqual([1, 2, 7, 4, 5, 6, 3, 8]);
  });

  test('custom properties keep their types', () => {
    const gusts = [
      { type: 'int', value: 3 },
      { type: 'string', value: 'north' },
    ];
    const members = [
      { name: 'gusts', type: 'list', value: gusts },
      { name: 'speed', type: 'float', value: 2.5 },
    ];
    expect(mill.project.scenes[0].properties).toEqual([
      { name: 'story', type: 'string', value: 'The miller & the\n<wheel>' },
      { name: 'sky', type: 'color', value: '#ff000080' },
      { name: 'music', type: 'file', value: '../mill.ogg' },
      { name: 'wind', type: 'class', className: 'Wind', value: members },
    ]);
  });
});

describe('tile objects', () => {
  const corner = { objects: [{ x: 0, y: 0, width: 4, height: 2 }] };
  const solidBox = (object, tileset = {}) => {
    const tilesets = [sheet({ tiles: [{ id: 0, objectgroup: corner }], ...tileset })];
    const map = openJson([objects('O', [{ gid: 1, x: 100, y: 100, width: 32, height: 32, ...object }])], { tilesets });
    const { left, top, right, bottom } = outlineBox(objectSolids(placed(objectsOf(map)[0]), map.project.tilesets)[0]);
    return [left, top, right, bottom].map(Math.round);
  };

  test.each([
    ['scale', {}, {}, [100, 68, 108, 72]],
    ['a flip across', { gid: 2 ** 31 + 1 }, {}, [124, 68, 132, 72]],
    ['a flip down', { gid: 2 ** 30 + 1 }, {}, [100, 96, 108, 100]],
    ['a diagonal flip', { gid: 2 ** 29 + 1 }, {}, [100, 68, 104, 76]],
    ['rotation about the anchor', { rotation: 90 }, {}, [128, 100, 132, 108]],
    ['the anchor of the tileset', {}, { objectalignment: 'topright' }, [68, 100, 76, 104]],
    ['the offset of the tileset', {}, { tileoffset: { x: 3, y: -1 } }, [106, 66, 114, 70]],
  ])('a collision shape follows %s', (_, object, tileset, expected) => {
    expect(solidBox(object, tileset)).toEqual(expected);
  });

  test('a template numbers its tile by its own tileset', () => {
    const map = open({
      'maps/map.tmj': jsonMap([objects('O', [{ template: '../parts/bush.tj', x: 1, y: 2 }])], { tilesets: [] }),
      'parts/bush.tj': { type: 'template', tileset: { firstgid: 5, source: 'sheet.tsj' }, object: { gid: 7 } },
      'parts/sheet.tsj': { type: 'tileset', ...sheet() },
      'parts/sheet.png': png(64, 32),
    });
    expect(objectsOf(map)).toMatchObject([{ x: 1, y: 2, shape: { tile: tileAt(2, 0), width: 16 } }]);
  });
});

describe('older versions', () => {
  test('terrains from before Wang sets become a corner set', () => {
    const old = sheet({ terrains: [{ name: 'Sand' }, { name: 'Grass' }], tiles: { 1: { terrain: [0, 1, -1, 1] } } });
    const [set] = openJson([], { tilesets: [old] }).project.tilesets[0].terrainSets;
    expect(set).toMatchObject({ kind: 'corner', tiles: { 1: [0, 2, 0, 2, 0, 0, 0, 1] } });
  });

  test('properties kept apart from their tiles still count', () => {
    const old = sheet({ tileproperties: { 1: { collides: true } } });
    expect(openJson([tiles('L', [2, 2, 1, 0])], { tilesets: [old] }).report.solids).toEqual(['2 tiles on "L"']);
  });

  test('objects with no id, or a repeated one, get one of their own', () => {
    const map = openJson([objects('O', [{}, { id: 4 }, { id: 4 }])]);
    expect(objectsOf(map).map(({ id }) => id)).toEqual([5, 4, 6]);
  });
});

describe('worlds', () => {
  const shared = { tilesets: [{ firstgid: 1, source: 'sheet.tsj' }] };
  const files = {
    'x0-y0.tmj': jsonMap([objects('O', [box('teleport', { scene: 'X1-Y0.tmj', target: 'GATE' })])], shared),
    'x1-y0.tmj': jsonMap([objects('O', [{ name: 'gate' }])], shared),
    'sheet.tsj': sheet(),
    'sheet.png': png(64, 32),
  };
  const names = ({ project }) => project.scenes.map(({ name }) => name);

  test('each map is a scene, a shared tileset is read once, and a teleport may name a file', () => {
    const world = open({ 'all.world': { type: 'world', patterns: [{ regexp: 'x(\\d+)-y(\\d+)\\.tmj' }] }, ...files });
    expect(names(world)).toEqual(['x0-y0', 'x1-y0']);
    expect(world.project.tilesets).toHaveLength(1);
    expect(objectsOf(world)[0].role).toEqual({ kind: 'teleport', scene: 2, target: 1 });
  });

  test.each(['World', '', null])('a world of the type %j opens too', (type) => {
    expect(names(open({ 'all.world': { type, maps: [{ fileName: 'x1-y0.tmj' }] }, ...files }))).toEqual(['x1-y0']);
  });

  test('a missing map is named, and the others open', () => {
    const world = open({ 'all.world': { maps: [{ fileName: 'gone.tmx' }, { fileName: 'x1-y0.tmj' }] }, ...files });
    expect(names(world)).toEqual(['x1-y0']);
    expect(world.warnings).toContain('The map "gone.tmx", which all.world uses, is missing.');
  });

  test('a pattern that could take for ever is refused', () => {
    expect(() => open({ 'all.world': { patterns: [{ regexp: '(a+)+$' }] } })).toThrow(/repeats too much/);
  });
});

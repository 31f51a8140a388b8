import { expect, test } from 'vitest';
import { decodeText } from '../text.ts';
import { box, jsonMap, objects, open, openJson, sheet, tiles } from './testing/maps.ts';
import { writeTiled } from './write.ts';

function exportOf(map, folder) {
  const { files, warnings } = writeTiled(map, 'out.tmj', folder);
  return { record: JSON.parse(decodeText(files[0].bytes)), warnings };
}

test('an export still points at the tileset and the template that were missing', () => {
  const layers = [objects('O', [{ id: 1, template: '../templates/gone.tx', x: 0, y: 0 }])];
  const map = open({ '/game/maps/map.tmj': jsonMap(layers, { tilesets: [{ firstgid: 1, source: 'gone.tsx' }] }) });
  const { record } = exportOf(map, '/game/build/tiled');
  expect([record.tilesets[0].source, record.layers[0].objects[0].template]).toEqual([
    '../../maps/gone.tsx',
    '../../templates/gone.tx',
  ]);
});

test('a Wang colour keeps its alpha', () => {
  const colors = ['#80112233', '#445566'].map((color) => ({ name: color, color }));
  const map = openJson([], {
    tilesets: [sheet({ wangsets: [{ name: 'Set', type: 'corner', colors, wangtiles: [] }] })],
  });
  expect(exportOf(map).record.tilesets[0].wangsets[0].colors).toMatchObject(colors);
});

test.each([
  ['capsules', objects('O', [box('', {}, { capsule: true })])],
  ['list properties', tiles('T', [0, 0, 0, 0], { properties: [{ name: 'loot', type: 'list', value: [] }] })],
  ['blend modes', tiles('T', [0, 0, 0, 0], { mode: 'multiply' })],
  ['the opacity of objects', objects('O', [box('', {}, { opacity: 0.5 })])],
])('a map with %s says that it needs Tiled 1.12', (feature, layer) => {
  const { record, warnings } = exportOf(openJson([layer]));
  expect(record.version).toBe('1.12');
  expect(warnings).toEqual([`Open this export in Tiled 1.12 or later. An older one loses ${feature} when it saves.`]);
});

test('any other map is for Tiled 1.10', () => {
  const layers = [objects('O', [box('list', { mode: 'capsule', capsule: true })], { opacity: 0.5 })];
  expect(exportOf(openJson(layers))).toMatchObject({ record: { version: '1.10' }, warnings: [] });
});

import { expect, test } from 'vitest';
import { readCells } from '../../scene/cells.ts';
import { AREA } from '../../scene/defaults.ts';
import { expandShortRule } from '../../scene/import-rules.ts';
import { tileInfoOf } from '../../scene/tilesets.ts';
import { importMap } from '../import.ts';
import { memoryFiles } from '../testing/memory-files.ts';

const CLEAN = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n';
const open = (content, rules = []) =>
  importMap(memoryFiles({ 'den.map': content }), 'den.map', {
    rules: rules.map((rule) => (rule.part ? expandShortRule(rule) : rule)),
  });

function cells({ project }) {
  const tiles = readCells(project.scenes[0].layers[0].cells, { left: 0, top: 0, right: 4, bottom: 2 });
  return [...tiles].map((tile) => tileInfoOf(project.tilesets, tile));
}

test('a cell is 16 units, and only ".", "G" and "S" are free', () => {
  const map = open(CLEAN);
  expect(map.project.scenes[0]).toMatchObject({ name: 'den', bounds: { left: 0, top: 0, right: 64, bottom: 32 } });
  expect(cells(map).map(({ solid }) => Number(solid))).toEqual([0, 0, 0, 1, 1, 1, 1, 0]);
  expect([map.report.solids, map.warnings]).toEqual([['4 tiles on "Map"'], []]);
  expect(map.images.has(map.project.tilesets[0].image.path)).toBe(true);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['blank lines and trailing spaces', `\n${CLEAN.replaceAll('\n', ' \n\n')}`],
  ['capitals', CLEAN.toUpperCase()],
  ['the width first, and no last line break', 'type octile\nwidth\t4\nheight 2\nmap\n.GS@\nOTW.'],
])('%s: the result is that of the clean file', (_, content) => expect(open(content)).toEqual(open(CLEAN)));

test('a kind of cell can be made an area', () => {
  const map = open(CLEAN, [{ part: 'tile', name: 'water', treatAs: 'area', area: 'Water' }]);
  expect(cells(map)[6]).toMatchObject({ solid: false, area: AREA.water });
});

test.each([
  ['OTW.\n', '', 'The grid has 1 row, but the height is 2.'],
  ['OTW.', 'OTW', 'line 6: The row has 3 cells, but the width is 4.'],
  ['OTW.', 'OTW.\n....', 'line 7: The grid goes on past its height of 2.'],
  ['OTW.', 'OT#.', 'line 6, column 3: "#" is not one of the cells'],
  ['width 4\n', '', 'line 3: The header gives no width.'],
  ['width 4', 'width -4', 'line 3: The width must be a whole number above zero.'],
  ['width 4', 'width 4097', 'line 3: 4,097 is past the limit of 4,096 tiles'],
])('%j as %j is refused', (good, bad, message) => {
  expect(() => open(CLEAN.replace(good, bad))).toThrow(`den.map: ${message}`);
});

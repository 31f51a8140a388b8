import { expect, test } from 'vitest';
import { cellAt } from '../../scene/cells.ts';
import { FLIP_DIAGONAL, FLIP_X, makeTile } from '../../scene/tile.ts';
import { AREA_SPELLING, CellBudget, gridFromRows, TILE_SPELLING } from './cell-rows.ts';

const read = (lines, spelling = TILE_SPELLING) => gridFromRows(lines, spelling, new CellBudget());

test('cells are parted by any number of spaces, and rows may come in any order', () => {
  const grid = read(['-1,40 |  1:2*2   . 3:4xd ', '0,0 | 1:5', '31,41 | .*2 1:6']);
  const row = [-2, -1, 0, 1, 2, 3].map((column) => cellAt(grid, column, 40));
  expect(row).toEqual([0, makeTile(1, 2), makeTile(1, 2), 0, makeTile(3, 4, FLIP_X + FLIP_DIAGONAL), 0]);
  expect([cellAt(grid, 0, 0), cellAt(grid, 33, 41)]).toEqual([makeTile(1, 5), makeTile(1, 6)]);
});

test.each([
  ['1:', '"1:" is not a tile'],
  ['256:0', '"256:0" is not a tile'],
  ['1:2097152*2', '"1:2097152" is not a tile'],
  ['1:2yx', '"1:2yx" is not a tile'],
  ['.5', '".5" is not a tile'],
  ['1:2*0', '"1:2*0" is not a cell, or a cell, * and a count'],
  ['1:2*3x', '"1:2*3x" is not a cell'],
  ['.*', '".*" is not a cell'],
  ['*3', '"*3" is not a cell'],
])('%s is refused', (word, message) => {
  expect(() => read([`0,7 | 1:1 ${word} 1:1`])).toThrow(`row 7: ${message}`);
});

test('an area is a number', () => {
  expect(cellAt(read(['0,0 | 999999999'], AREA_SPELLING), 0, 0)).toBe(999_999_999);
  expect(() => read(['0,0 | 1:2'], AREA_SPELLING)).toThrow(`"1:2" is not an area type's id`);
});

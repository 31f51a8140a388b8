import { expect, test } from 'vitest';
import { idMaker } from '../ids.ts';
import { FLIP_X, FLIP_Y, sheetPosition, tileIdOf } from '../tile.ts';
import { joinsAt, NEIGHBOURS, SHEET_LAYOUTS } from './sheet-layouts.ts';
import { art, island, looseTiles, stackAt } from './testing/island.ts';
import { rulesFromSheet, sheetBlock } from './wizard.ts';

const cell = { width: 16, height: 16 };
const rulesFor = (layout, more = {}) =>
  rulesFromSheet({ layout, tiles: sheetBlock(layout, art(0)), value: '1', cell, ...more }, idMaker([]));

function maskOf(layout, tile) {
  const { column, row } = sheetPosition(tileIdOf(tile));
  return layout.masks[row][column];
}

/** A wall in the middle, and at each neighbour that the mask has. */
function around(mask) {
  const lines = [0, 1, 2].map((y) => [0, 1, 2].map((x) => (x === 1 && y === 1 ? '#' : '.')));
  for (const [index, { x, y }] of NEIGHBOURS.entries()) if (joinsAt(mask, index)) lines[1 + y][1 + x] = '#';
  return lines.map((line) => line.join(''));
}

test('the edges of the square blob’s tiles meet as they lie', () => {
  const { masks } = SHEET_LAYOUTS.squareBlob;
  masks.forEach((line, y) => {
    line.forEach((mask, x) => {
      expect([1, 2, 3].map((at) => joinsAt(mask, at))).toEqual([7, 6, 5].map((at) => joinsAt(line[x + 1], at)));
      expect([5, 4, 3].map((at) => joinsAt(mask, at))).toEqual([7, 0, 1].map((at) => joinsAt(masks[y + 1]?.[x], at)));
    });
  });
});

test.each(['blob', 'squareBlob', 'sides'])('the %s rules give each of the 256 neighbourhoods its own tile', (name) => {
  const layout = SHEET_LAYOUTS[name];
  const blocks = Array.from({ length: 256 }, (_, mask) => around(mask));
  const project = island(
    [0, 1, 2].map((y) => blocks.map((lines) => lines[y]).join('')),
    rulesFor(layout),
  );
  for (let mask = 0; mask < 256; mask++) {
    const counts = (at) => at % 2 === 0 || (layout.kind === 'blob' && joinsAt(mask, at - 1) && joinsAt(mask, at + 1));
    const expected = [...NEIGHBOURS.keys()].reduce(
      (sum, at) => sum + (joinsAt(mask, at) && counts(at) ? 2 ** at : 0),
      0,
    );
    expect(maskOf(layout, stackAt(project, 3 * mask + 1, 1)[0])).toBe(expected);
  }
});

test('a hole gets the inner corners and the edges that face it', () => {
  const layout = SHEET_LAYOUTS.boxWithInnerCorners;
  const project = island(['###', '#.#', '###'], rulesFor(layout));
  expect([0, 1, 2].map((column) => maskOf(layout, stackAt(project, column, 0)[0]))).toEqual([247, 199, 223]);
});

test('tiles that the sheet lacks are mirrored from those that it has', () => {
  const rules = rulesFor(SHEET_LAYOUTS.box, { tiles: [[art(1)]], runsOffEdge: false });
  const project = island(['##', '##'], rules);
  expect([stackAt(project, 1, 0), stackAt(project, 1, 1)]).toEqual([[art(1, FLIP_X)], [art(1, FLIP_X + FLIP_Y)]]);
});

test('a terrain draws no edge towards the values that it joins', () => {
  const project = island(['#o'], rulesFor(SHEET_LAYOUTS.sides, { joins: '@Hard', runsOffEdge: false }));
  expect(maskOf(SHEET_LAYOUTS.sides, stackAt(project, 0, 0)[0])).toBe(4);
});

test.each([
  [false, ['-8,-8 8', '-8,8 2', '8,-8 32', '8,8 128']],
  [true, ['-8,-8 170', '-8,8 170', '8,-8 170', '8,8 170']],
])('corner tiles cover all four corners of a scene of one cell, running off its edge: %s', (runsOffEdge, expected) => {
  const layout = SHEET_LAYOUTS.corners;
  const tiles = looseTiles(island(['#'], rulesFor(layout, { runsOffEdge }))).map((each) => each.split(','));
  expect(tiles.map(([x, y, tile]) => `${x},${y} ${maskOf(layout, Number(tile))}`)).toEqual(expected);
});

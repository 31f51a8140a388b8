import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, withCells } from '../cells.ts';
import { markZone, removeTerrain } from '../edits/terrain-sets.ts';
import { FLIP_DIAGONAL, FLIP_X, makeTile, sheetTileId } from '../tile.ts';
import { guessMarks } from './guess-marks.ts';
import { MARK_STEPS, marksOf, missingPatterns, NO_MARKS, patternsOf, USED_MARKS } from './marks.ts';
import { paintTerrain } from './paint-terrain.ts';
import { idAt, mossPixel, terrainTileset } from './testing/sets.ts';
import { tileChooser } from './tile-chooser.ts';

const SIDE = 6;
const EVERY_CELL = Array.from({ length: SIDE * SIDE }, (_, index) => [index % SIDE, Math.floor(index / SIDE)]);

function ground(tileset) {
  const chooser = tileChooser(tileset, tileset.terrainSets[0], 1);
  const canvas = { cells: {}, inside: { left: 0, top: 0, right: SIDE, bottom: SIDE }, chooser };
  return {
    canvas,
    marksAt: (column, row) => chooser.marksOf(cellAt(canvas.cells, column, row)),
    paint(spots, terrain = 1, erasing = false) {
      canvas.cells = withCells(canvas.cells, paintTerrain(canvas, spots, terrain, erasing));
    },
  };
}

const dabs = fc.array(fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1), fc.nat(3), fc.boolean()), { maxLength: 40 });

test('whole sets have 15, 15 and 47 patterns', () => {
  expect(['corner', 'edge', 'mixed'].map((kind) => patternsOf(kind).length)).toEqual([15, 15, 47]);
  const [set] = terrainTileset('mixed', patternsOf('mixed').slice(2)).terrainSets;
  expect(missingPatterns(set, 1)).toEqual(patternsOf('mixed').slice(0, 2));
});

test.each(['corner', 'edge'])('after any dabs, the tiles of a %s set show just the spots that are painted', (kind) => {
  const holds = fc.property(dabs, (steps) => {
    const { paint, marksAt } = ground(terrainTileset(kind));
    const painted = new Set();
    const spotOf = (column, row, at) => ({ x: 2 * column + 1 + MARK_STEPS[at][0], y: 2 * row + 1 + MARK_STEPS[at][1] });
    for (const [column, row, side, erasing] of steps) {
      const spot = spotOf(column, row, USED_MARKS[kind][side]);
      paint([spot], 1, erasing);
      painted[erasing ? 'delete' : 'add'](JSON.stringify(spot));
    }
    for (const cell of EVERY_CELL) {
      const wanted = NO_MARKS.map((_, at) => Number(painted.has(JSON.stringify(spotOf(...cell, at)))));
      expect(marksAt(...cell)).toEqual(wanted.some(Boolean) ? wanted : undefined);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test("after any dabs, each of a blob's cells joins its filled neighbours", () => {
  const holds = fc.property(dabs, (steps) => {
    const { paint, marksAt } = ground(terrainTileset('mixed'));
    const filled = new Set();
    for (const [column, row, side] of steps) {
      paint([{ x: 2 * column + 1, y: 2 * row + 1 }], 1, !side);
      filled[side ? 'add' : 'delete'](`${column},${row}`);
    }
    for (const [column, row] of EVERY_CELL) {
      const has = (x, y) => filled.has(`${column + x},${row + y}`);
      const wanted = MARK_STEPS.map(([x, y]) => Number(has(x, y) && has(x, 0) && has(0, y)));
      expect(marksAt(column, row)).toEqual(has(0, 0) ? wanted : undefined);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('water painted on grass gets a rim of sand when only sand borders both', () => {
  const between = (inner, outer) =>
    patternsOf('corner').map((flags) => flags.map((flag, at) => (at % 2 ? (flag ? inner : outer) : 0)));
  const grass = [0, 1, 0, 1, 0, 1, 0, 1];
  const { canvas, paint, marksAt } = ground(
    terrainTileset('corner', [grass, ...between(2, 1), ...between(3, 2)], ['Grass', 'Sand', 'Water']),
  );
  canvas.cells = withCells(
    {},
    EVERY_CELL.map(([column, row]) => ({ column, row, value: makeTile(1, 0) })),
  );
  paint([{ x: 6, y: 6 }], 3);
  const terrainAt = (x, y) => Math.max(1, 3 - Math.max(Math.abs(x - 3), Math.abs(y - 3)));
  for (const [x, y] of EVERY_CELL) {
    expect(marksAt(x, y)).toEqual([
      0,
      terrainAt(x + 1, y),
      0,
      terrainAt(x + 1, y + 1),
      0,
      terrainAt(x, y + 1),
      0,
      terrainAt(x, y),
    ]);
  }
  const before = canvas.cells;
  paint([{ x: 6, y: 6 }], 3);
  expect(canvas.cells).toBe(before);
});

/** The patterns of `inner` against `outer`, where 0 is no terrain. */
const against = (kind, inner, outer) =>
  [NO_MARKS, ...patternsOf(kind)]
    .map((flags) => flags.map((flag, at) => (USED_MARKS[kind].includes(at) ? (flag ? inner : outer) : 0)))
    .filter((marks) => marks.some(Boolean));
const filledWith = (id) =>
  withCells(
    {},
    EVERY_CELL.map(([column, row]) => ({ column, row, value: makeTile(1, id) })),
  );

test.each(['corner', 'edge'])('erasing floor from a %s set of rock and floor closes the rock round it', (kind) => {
  const holds = fc.property(dabs, (steps) => {
    const { canvas, paint, marksAt } = ground(terrainTileset(kind, against(kind, 2, 1), ['Rock', 'Floor']));
    canvas.cells = filledWith(0);
    const floor = new Set();
    const spotOf = (column, row, at) => ({ x: 2 * column + 1 + MARK_STEPS[at][0], y: 2 * row + 1 + MARK_STEPS[at][1] });
    for (const [column, row, side, erasing] of steps) {
      const spots = USED_MARKS[kind].slice(side).map((at) => spotOf(column, row, at));
      paint(spots, 2, erasing);
      for (const spot of spots) floor[erasing ? 'delete' : 'add'](JSON.stringify(spot));
    }
    for (const cell of EVERY_CELL) {
      const terrainAt = (at) => (floor.has(JSON.stringify(spotOf(...cell, at))) ? 2 : 1);
      expect(marksAt(...cell)).toEqual(NO_MARKS.map((_, at) => (USED_MARKS[kind].includes(at) ? terrainAt(at) : 0)));
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('an erased pond gives way to what lies round it: grass, or no tile', () => {
  const patterns = [...against('corner', 2, 1), ...against('corner', 2, 0)];
  const pond = [4, 6, 8].flatMap((x) => [4, 6, 8].map((y) => ({ x, y })));
  for (const cells of [filledWith(0), {}]) {
    const { canvas, paint } = ground(terrainTileset('corner', patterns, ['Grass', 'Water']));
    canvas.cells = cells;
    paint(pond, 2);
    paint([{ x: 6, y: 6 }], 2, true);
    paint(pond, 2, true);
    expect(canvas.cells).toEqual(cells);
  }
});

test.each([
  ['corner', { x: 4, y: 4 }],
  ['edge', { x: 4, y: 5 }],
  ['mixed', { x: 5, y: 5 }],
])('erasing one terrain of a %s set leaves the other', (kind, spot) => {
  const patterns = [...against(kind, 1, 0), ...against(kind, 2, 0)];
  const { canvas, paint } = ground(terrainTileset(kind, patterns, ['Moss', 'Mud']));
  paint([spot, { ...spot, x: spot.x + 2 }], 1);
  const before = canvas.cells;
  paint([spot], 2, true);
  expect(canvas.cells).toBe(before);
});

test.each([
  ['a crossing', [1, 0, 1, 0, 1, 0, 1, 0]],
  ['a straight piece', [1, 0, 0, 0, 1, 0, 0, 0]],
])('the sides of a path are read from %s, though it shows the ground beside the path too', (_, sample) => {
  const [set] = terrainTileset('edge').terrainSets;
  for (const beside of [() => [0, 0, 0, 0], (at) => [150, at % 7 ? 110 : 70, 60, 255]]) {
    const pixelsOf = (marks) => {
      const colors = Array.from({ length: 256 }, (_, at) => mossPixel('edge', marks, at % 16, at >> 4));
      return { width: 16, height: 16, data: colors.flatMap((color, at) => (color[3] ? color : beside(at))) };
    };
    const tiles = new Map(patternsOf('edge').map((marks, index) => [idAt(index), pixelsOf(marks)]));
    expect(guessMarks({ ...set, tiles: {} }, 1, tiles, pixelsOf(sample))).toEqual(set);
  }
});

test("a turned tile's marks turn with it", () => {
  const [set] = terrainTileset('edge', [[1, 0, 0, 0, 0, 0, 0, 0]]).terrainSets;
  expect(marksOf(1, set, makeTile(1, 0, FLIP_DIAGONAL | FLIP_X))).toEqual([0, 0, 1, 0, 0, 0, 0, 0]);
});

test.each(['corner', 'edge', 'mixed'])('the marks of a whole %s set are read from its picture', (kind) => {
  const [set] = terrainTileset(kind).terrainSets;
  const pixelsOf = (marks) => ({
    width: 16,
    height: 16,
    data: Array.from({ length: 256 }, (_, at) => mossPixel(kind, marks, at % 16, at >> 4)).flat(),
  });
  const tiles = new Map(patternsOf(kind).map((marks, index) => [idAt(index), pixelsOf(marks)]));
  tiles.set(999, { width: 16, height: 16, data: new Uint8Array(1024) });
  expect(guessMarks({ ...set, tiles: {} }, 1, tiles, pixelsOf(NO_MARKS.map(() => 1)))).toEqual(set);
});

test('rock that a wall hides is read from the next tile, and the floor gets the corners that are left', () => {
  const isRock = (x, y) => ['00010', '00100', '10111', '01110', '00010'][y][x] === '0';
  const picture = (shade) => ({
    width: 16,
    height: 16,
    data: Array.from({ length: 256 }, (_, at) => [shade((at % 16) >> 3, at >> 7), 0, 0, 255]).flat(),
  });
  const [ROCK, WALL, FLOOR] = [0, 100, 200];
  const [tiles, truth] = [new Map(), {}];
  for (let index = 0; index < 16; index++) {
    const [column, row] = [index % 4, index >> 2];
    const rockAt = (x, y) => isRock(column + x, row + y);
    const isOpen = column === 2 && row === 2;
    // Rock shows only where there is rock to its south too.
    const id = sheetTileId(column + 3, row + 1);
    tiles.set(
      id,
      picture((x, y) => (isOpen ? FLOOR : rockAt(x, y) && rockAt(x, 1) ? ROCK : WALL)),
    );
    truth[id] = MARK_STEPS.map(([x, y]) => (x && y ? 2 - Number(rockAt((x + 1) / 2, (y + 1) / 2)) : 0));
  }
  const [empty] = terrainTileset('corner', [], ['Rock', 'Floor']).terrainSets;
  const withRock = guessMarks(
    empty,
    1,
    tiles,
    picture(() => ROCK),
  );
  expect(
    guessMarks(
      withRock,
      2,
      tiles,
      picture(() => FLOOR),
    ).tiles,
  ).toEqual(truth);
});

test('a tile leaves a set with its last mark, and removing a terrain renumbers the rest', () => {
  const [set] = terrainTileset(
    'corner',
    [
      [0, 1, 0, 0, 0, 0, 0, 0],
      [0, 1, 0, 2, 0, 0, 0, 0],
    ],
    ['Moss', 'Mud'],
  ).terrainSets;
  expect(Object.keys(markZone(set, 0, 1, 1, false).tiles)).toEqual(['1']);
  expect(removeTerrain(set, 1)).toMatchObject({ terrains: [{ name: 'Mud' }] });
  expect(removeTerrain(set, 1).tiles).toEqual({ 1: [0, 0, 0, 1, 0, 0, 0, 0] });
});

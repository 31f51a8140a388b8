import { expect, test } from 'vitest';
import { transformPoint } from '../geometry/transform.ts';
import { frameAt } from './animation.ts';
import { clipFor, frameRect, viewOf } from './poses.ts';
import { clipOf, framesOf, HERO, sheetOf } from './testing/sprite-sheets.ts';
import { sheetPosition, sheetTileId } from './tile.ts';

const towards = (degrees) => ({ x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) });

/** The row that shows for each heading, with a minus where it is mirrored. */
const rowsFor = (sheet, headings) =>
  headings.map((degrees) => {
    const { frames, transform } = viewOf(sheet, sheet.clips[0], towards(degrees));
    return sheetPosition(frames[0].tileId).row * Math.sign(transform[0]);
  });

test('each frame shows for its own time, and the last one stays unless they loop', () => {
  const frames = [50, 0, 200].map((milliseconds, tileId) => ({ tileId, milliseconds }));
  const at = (milliseconds, loop = true) => Object.values(frameAt(frames, milliseconds, loop));
  expect([0, 49, 50, 250, -1].map((time) => at(time))).toEqual([
    [0, 50],
    [0, 50],
    [2, 250],
    [0, 300],
    [2, 0],
  ]);
  expect(at(900, false)).toEqual([2, Infinity]);
  expect(frameAt([frames[1]], 10)).toBeNull();
  expect(frameAt([], 10)).toBeNull();
});

test('a trigger shows its clip, unless that is missing or is not for the motion', () => {
  const [moving, still] = [30, 1].map((x) => ({ x, y: 0 }));
  const shown = (animation, velocity, sheet = HERO) => clipFor(sheet, { animation, velocity })?.name;
  expect([shown('fall', moving), shown('walk', moving), shown('walk', undefined)]).toEqual(['fall', 'walk', 'walk']);
  expect([shown('walk', still), shown('idle', moving)]).toEqual(['idle', 'walk']);
  expect([shown('dance', moving), shown('dance', still)]).toEqual(['walk', 'idle']);
  expect(shown('blank', moving, sheetOf([clipOf('blank', {}), HERO.clips[2]]))).toBe('fall');
  expect(shown('walk', moving, sheetOf([]))).toBeUndefined();
});

test('a clip of 1, 2, 4 or 8 directions shows the nearest, mirrored where only the other side is drawn', () => {
  const [right, down, up, downRight, upRight] = [1, 2, 3, 4, 5].map((row) => framesOf(row, 0));
  const compass = [0, 45, 90, 135, 180, 225, 270, 315];
  const rows = (directions, fields?) => rowsFor(sheetOf([clipOf('walk', directions)], fields), compass);
  expect(rows({ down })).toEqual(Array(8).fill(2));
  expect(rows({ right })).toEqual([1, 1, 1, -1, -1, -1, 1, 1]);
  expect(rows({ right, down, up })).toEqual([1, 1, 2, -1, -1, -1, 3, 1]);
  expect(rows({ right, down, up, downRight, upRight })).toEqual([1, 4, 2, -4, -1, -5, 3, 5]);
  expect(rows({ right, left: down })).toEqual([1, 1, 1, 2, 2, 2, 1, 1]);
  expect(rows({ right }, { turning: 'none' })).toEqual(Array(8).fill(1));
});

test('a heading that wavers between two directions keeps to one', () => {
  const walking = { ...HERO, clips: [HERO.clips[1]] };
  expect(rowsFor(walking, [44, 45, 46, 134, 135, 136])).toEqual([1, 1, 1, -1, -1, -1]);
});

test('a rotating sheet turns and scales about its pivot', () => {
  const sheet = sheetOf([clipOf('drive', { up: framesOf(0, 0) })], { turning: 'rotate', scale: 2 });
  const nose = transformPoint(viewOf(sheet, sheet.clips[0], { x: 1, y: 0 }).transform, { x: 5, y: 0 });
  expect(nose).toEqual({ x: 40, y: 0 });
});

test('frames are cut past the margin and the spacing', () => {
  const sheet = sheetOf([], { margin: 1, spacing: 2 });
  expect(frameRect(sheet, sheetTileId(2, 1))).toEqual({ x: 25, y: 23, width: 10, height: 20 });
});

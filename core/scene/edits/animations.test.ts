import { expect, test } from 'vitest';
import { newTileInfo, newTileset } from '../defaults.ts';
import { framesOf, HERO } from '../testing/sprite-sheets.ts';
import { sheetTileId } from '../tile.ts';
import { thereAndBack, withBlockAnimated, withBlockStanding, withFrameMoved, withFramesAdded } from './animations.ts';
import { newClip, newSpriteSheet, recut, withRows } from './sprite-sheets.ts';

const sheet = { ...newTileset(1, 'Water', 16), image: { path: 'water.png', width: 96, height: 64 } };
const block = [sheetTileId(0, 0), sheetTileId(1, 0), sheetTileId(0, 1), sheetTileId(1, 1)];

test('frames are added at the pace of their neighbour, moved, and played back again', () => {
  expect(withFramesAdded(framesOf(0, 0, 3), [1, 2], 1)).toEqual(framesOf(0, 0, 1, 2, 3));
  expect(withFrameMoved(framesOf(0, 0, 1, 2), 0, 2)).toEqual(framesOf(0, 1, 2, 0));
  expect(thereAndBack(framesOf(0, 0, 1, 2, 3))).toEqual(framesOf(0, 0, 1, 2, 3, 2, 1));
  expect(() => withFramesAdded([], Array(1001).fill(0))).toThrow('limit of 1,000 frames');
});

test('each tile of a block plays its own place in the blocks that follow, and keeps its other fields', () => {
  const solid = { ...sheet, tiles: { [block[3]]: { ...newTileInfo(), solid: true } } };
  const animate = (frames, next) =>
    withBlockAnimated(solid, block, { frames, next, milliseconds: 100 }).tiles[block[3]];
  expect(animate(3, 'right')).toMatchObject({ solid: true, animation: framesOf(1, 1, 3, 5) });
  expect(animate(2, 'below').animation).toEqual([...framesOf(1, 1), ...framesOf(3, 1)]);
  expect(() => animate(3, 'below')).toThrow('room for only 2 of these 3 frames');
});

test('the tiles of a block stand on one line, and those below it lie flat', () => {
  const feet = (foot) => block.map((id) => withBlockStanding(sheet, block, foot).tiles[id].foot);
  expect([feet(30), feet(10)]).toEqual([
    [30, 30, 14, 14],
    [10, 10, 0, 0],
  ]);
});

test('a new sheet is cut as a strip of squares, or by the usual size, or not at all', () => {
  const cut = (width, height) => newSpriteSheet({ path: 'a.png', width, height }, { width: 16, height: 16 });
  expect([cut(96, 24), cut(48, 64), cut(50, 70)].map(({ frameWidth }) => frameWidth)).toEqual([24, 16, 50]);
});

test('cutting a sheet anew keeps its clips and the place of its pivot, and a cut that leaves no frame is refused', () => {
  expect(recut(HERO, { frameWidth: 20, frameHeight: 40 })).toMatchObject({
    pivot: { x: 10, y: 40 },
    clips: HERO.clips,
  });
  expect(() => recut(HERO, { frameWidth: 81 })).toThrow('Not one whole frame');
  expect(() => recut(HERO, { frameWidth: 0 })).toThrow('from 1 to 2048 pixels');
});

test('rows of a sheet fill directions in the order given', () => {
  const { directions } = withRows(newClip('walk'), ['up', 'left'], block.toReversed());
  expect([directions.up, directions.left].flat().map(({ tileId }) => tileId)).toEqual(block);
});

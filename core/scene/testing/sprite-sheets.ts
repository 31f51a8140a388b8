import { sheetTileId } from '../tile.ts';

/** Frames of 100 ms, from these columns of one row. */
export const framesOf = (row, ...columns) =>
  columns.map((column) => ({ tileId: sheetTileId(column, row), milliseconds: 100 }));

export const clipOf = (name, directions, fields = {}) => ({
  name,
  loop: true,
  motion: 'always',
  directions,
  ...fields,
});

/** Frames are 10 x 20 pixels, with the feet in the middle of the bottom edge. */
export function sheetOf(clips, fields = {}) {
  const image = { path: 'images/hero.png', width: 80, height: 160 };
  const cut = { frameWidth: 10, frameHeight: 20, margin: 0, spacing: 0 };
  return { image, ...cut, pivot: { x: 5, y: 20 }, scale: 1, turning: 'mirror', clips, ...fields };
}

/** Row 0 stands, rows 1 to 3 walk right, down and up, and row 4 falls over. */
export const HERO = sheetOf([
  clipOf('idle', { down: framesOf(0, 0) }, { motion: 'still' }),
  clipOf('walk', { right: framesOf(1, 0, 1), down: framesOf(2, 0, 1), up: framesOf(3, 0, 1) }, { motion: 'moving' }),
  clipOf('fall', { down: framesOf(4, 0, 1, 2) }, { loop: false }),
]);

export const withSheet = (project, spriteSheet) => ({
  ...project,
  agentTypes: project.agentTypes.with(0, { ...project.agentTypes[0], spriteSheet }),
});

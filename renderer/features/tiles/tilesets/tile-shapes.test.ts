import { expect, test } from 'vitest';
import { rig } from '../../../kernel/testing/rig.ts';
import { tileShapesTool } from './tile-shapes.ts';

const ENLARGED = { pixel: 0.1 };

function deskWith(mode, desk = { shapes: [], chosenId: null }) {
  desk.commit = (_, shapes, chosenId) => Object.assign(desk, { shapes, chosenId });
  desk.choose = (chosenId) => Object.assign(desk, { chosenId });
  const editor = rig(() => tileShapesTool(() => desk, mode));
  return {
    desk,
    key: editor.tools.key,
    drag: (from, to = from, more = {}) => editor.drag([from, to], { ...ENLARGED, ...more }),
  };
}

test('a rectangle is drawn on whole pixels, resized past its far corner, moved and deleted', () => {
  const { desk, drag } = deskWith('rectangle');
  drag([10.2, 12.4], [1.8, 4]);
  expect(desk.shapes).toMatchObject([{ x: 2, y: 4, shape: { width: 8, height: 8 }, role: { kind: 'collider' } }]);
  drag([2, 4], [14, 6]);
  const mover = deskWith('select', desk);
  mover.drag([12, 9], [11, 10]);
  expect(desk.shapes).toMatchObject([{ x: 9, y: 7, shape: { width: 4, height: 6 } }]);
  mover.key('Delete');
  expect(desk.shapes).toEqual([]);
});

test('a polygon gains a corner from the middle of a side, and never drops under three', () => {
  const { desk, drag, key } = deskWith('polygon');
  const corners = () => desk.shapes[0].shape.points.map(({ x, y }) => [x, y]);
  for (const corner of [
    [0, 0],
    [16, 0],
    [0, 16],
  ])
    drag(corner);
  key('Enter');
  drag([8, 8], [16, 16]);
  drag([0, 0], [0, 0], { button: 'right' });
  drag([16, 0], [16, 0], { button: 'right' });
  expect(corners()).toEqual([
    [16, 0],
    [16, 16],
    [0, 16],
  ]);
});

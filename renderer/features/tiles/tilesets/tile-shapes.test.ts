import { expect, test } from 'vitest';
import { rig } from '../../../kernel/testing/rig.ts';
import { tileShapesTool } from './tile-shapes.ts';

const ENLARGED = { pixel: 0.1 };

function modelWith(mode, model = { shapes: [], chosenId: null }) {
  model.commit = (_, shapes, chosenId) => Object.assign(model, { shapes, chosenId });
  model.choose = (chosenId) => Object.assign(model, { chosenId });
  const editor = rig(() => tileShapesTool(() => model, mode));
  return {
    model,
    key: editor.tools.key,
    leave: () => editor.tools.choose('tool'),
    drag: (from, to = from, more = {}) => editor.drag([from, to], { ...ENLARGED, ...more }),
  };
}

test('a rectangle is drawn on whole pixels, resized past its far corner, moved and deleted', () => {
  const { model, drag } = modelWith('rectangle');
  drag([10.2, 12.4], [1.8, 4]);
  expect(model.shapes).toMatchObject([{ x: 2, y: 4, shape: { width: 8, height: 8 }, role: { kind: 'collider' } }]);
  drag([2, 4], [14, 6]);
  const mover = modelWith('select', model);
  mover.drag([12, 9], [11, 10]);
  expect(model.shapes).toMatchObject([{ x: 9, y: 7, shape: { width: 4, height: 6 } }]);
  mover.key('Delete');
  expect(model.shapes).toEqual([]);
});

test('a polygon gains a corner from the middle of a side, and never drops under three', () => {
  const { model, drag, key } = modelWith('polygon');
  const corners = () => model.shapes[0].shape.points.map(({ x, y }) => [x, y]);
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

test('leaving the tool finishes a polygon, and one Backspace too many in the next leaves it', () => {
  const { model, drag, key, leave } = modelWith('polygon');
  drag([0, 0]);
  drag([8, 0]);
  drag([0, 8]);
  leave();
  drag([14, 14]);
  key('Backspace');
  key('Backspace');
  expect(model.shapes).toHaveLength(1);
});

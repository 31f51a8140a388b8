import { expect, test } from 'vitest';
import { NO_NPC_RULES } from '../../../../core/scene/npcs/behaviours.ts';
import { condition } from '../../../../core/scene/npcs/calls.ts';
import { behaviour, when } from '../../../../core/simulation/testing/play.ts';
import { curveBetween } from './curves.ts';
import { tidied, withBoxAt } from './layout.ts';
import { stateBoxes, transitionArrows } from './machine-parts.ts';

const choice = { kind: 'behaviour' };
const thief = behaviour('thief', { steal: [], run: [] }, [
  when('steal', 'run', condition('sees')),
  when('steal', 'run', condition('near', { target: 'hostile', within: 32 })),
  when('run', 'steal', condition('sees')),
  when('', 'run', condition('done')),
]);
const boxesOf = (each) => stateBoxes(each, NO_NPC_RULES, choice, [], []);

function hiddenLabels(placed, count) {
  const boxes = boxesOf(placed);
  const labels = transitionArrows(placed, boxes, NO_NPC_RULES, choice, [], () => {})
    .slice(0, count)
    .map(({ source, target, data }) => ({
      ...curveBetween(boxes[source].position, boxes[target].position, data.bend).at(data.along),
      half: data.text.length * 3 + 6,
    }));
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.half + b.half && Math.abs(a.y - b.y) < 18;
  return labels.filter((a) => labels.some((b) => overlap(a, b)));
}

test.each([0, 30, 60, 90, 135, 180, 270])(
  'labels between two states at %i degrees hide none of each other',
  (degrees) => {
    const angle = (degrees * Math.PI) / 180;
    expect(hiddenLabels(withBoxAt(thief, 'run', { x: 240 * Math.cos(angle), y: 240 * Math.sin(angle) }), 3)).toEqual(
      [],
    );
  },
);

test('where two transitions cross, one label slides along its arrow', () => {
  const square = behaviour('square', { a: [], b: [], c: [], d: [] }, [
    when('a', 'd', condition('sees')),
    when('b', 'c', condition('sees')),
  ]);
  const states = square.states.map((state, index) => ({ ...state, x: 300 * (index % 2), y: index < 2 ? 0 : 160 }));
  expect(hiddenLabels({ ...square, states }, 2)).toEqual([]);
});

test('"Any state" stays where it is put, until the states are tidied', () => {
  const moved = withBoxAt(tidied(thief), '', { x: -300.2, y: 7 });
  expect(boxesOf(moved)[2].position).toEqual({ x: -300, y: 7 });
  expect(boxesOf(tidied(moved))[2].position).toEqual(boxesOf(tidied(thief))[2].position);
});

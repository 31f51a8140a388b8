import { expect, test } from 'vitest';
import { changedBoxes } from './changed-boxes.ts';

const CHUNK = { left: 0, top: 0, right: 512, bottom: 512 };
const LEFT = { corners: [0, 0, 10, 0, 0, 10] };
const RIGHT = { corners: [100, 50, 130, 50, 100, 90] };
const RIGHT_BOX = { left: 100, top: 50, right: 130, bottom: 90 };

function meshOf(...triangles) {
  const picture = {
    box: CHUNK,
    points: Float32Array.from(triangles.flatMap(({ corners }) => corners)),
    walls: Uint8Array.from(triangles.flatMap(({ walls = [0, 0, 0] }) => walls)),
    polygonStart: Uint32Array.from([0, ...triangles.map((_, index) => 3 * index + 3)]),
    polygonArea: Uint32Array.from(triangles, ({ area = 1 }) => area),
    polygonHasDoor: Uint8Array.from(triangles, ({ door = 0 }) => door),
  };
  return new Map([['0/0', picture]]);
}

test('a chunk sent again with the same polygons, in any order, needs no painting', () => {
  expect(changedBoxes(meshOf(LEFT, RIGHT), meshOf(RIGHT, LEFT))).toEqual([]);
});

test.each([{ area: 2 }, { door: 1 }, { walls: [0, 1, 0] }])('a polygon that gets %o is painted alone', (change) => {
  expect(changedBoxes(meshOf(LEFT, RIGHT), meshOf(LEFT, { ...RIGHT, ...change }))).toEqual([RIGHT_BOX]);
});

test('a corner that moves by a fraction of a unit has its polygon painted', () => {
  const moved = { corners: [100, 50, 130, 50, 100, 90.25] };
  expect(changedBoxes(meshOf(LEFT, RIGHT), meshOf(LEFT, moved))).toEqual([{ ...RIGHT_BOX, bottom: 90.25 }]);
});

test('what comes or goes is painted, be it a polygon or a chunk', () => {
  expect(changedBoxes(meshOf(LEFT, RIGHT), meshOf(LEFT))).toEqual([RIGHT_BOX]);
  expect(changedBoxes(meshOf(LEFT), meshOf(LEFT, RIGHT))).toEqual([RIGHT_BOX]);
  expect(changedBoxes(new Map(), meshOf(LEFT))).toEqual([CHUNK]);
  expect(changedBoxes(meshOf(LEFT), new Map())).toEqual([CHUNK]);
});

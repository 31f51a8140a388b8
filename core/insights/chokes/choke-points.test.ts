import { expect, test } from 'vitest';
import { area, box, circle, door, item, link, polygon, spawn } from '../../bake/testing/scenes.ts';
import { level } from '../../navigation/testing/play.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import { AREA, newAgentType, SURFACE } from '../../scene/defaults.ts';
import { complete } from '../../sliced.ts';
import { findChokePoints } from './choke-points.ts';

// The agent types are 8, 16 and 32 wide.
const [MEDIUM, LARGE] = [2, 3];
const study = (project, agent = 'small') => complete(findChokePoints(new LiveProject(project).scene(), agent));
const chokesIn = (...figures) => study(level(600, 300, figures)).chokes;
const wall = (left, right, width) => [box(left, 0, right, 150 - width / 2), box(left, 150 + width / 2, right, 300)];
const ENDS = [spawn('hero', 40, 60, 'small'), item('gold', 560, 240)];

test.each([
  [10, [MEDIUM, LARGE]],
  [15.9, [MEDIUM, LARGE]],
  [16, [LARGE]],
  [23.5, [LARGE]],
  [32, []],
])('a corridor %d wide is one choke point, in its middle, that stops the wider bodies', (width, stops) => {
  const [choke, ...others] = chokesIn(...wall(200, 400, width), ...ENDS);
  expect(others).toEqual([]);
  expect(choke).toMatchObject({ x: expect.closeTo(300, 0), y: expect.closeTo(150, 1), share: 1, stops });
  expect(choke.width).toBeCloseTo(width, 1);
});

test('the width is that between the solids themselves, whatever their shapes', () => {
  const pillars = [box(295, 0, 305, 110), circle(300, 110, 30), circle(300, 190, 30), box(295, 190, 305, 300)];
  expect(chokesIn(...pillars, ...ENDS).map(({ width }) => width)).toEqual([expect.closeTo(20, 0)]);
  const corners = [box(0, 120, 291, 144), polygon([300, 156], [600, 156], [600, 180], [300, 180])];
  const [choke] = chokesIn(...corners, ...ENDS);
  expect(choke.width).toBeCloseTo(15, 1);
});

test('two doorways are listed apart, each with the share of the routes that take it', () => {
  const places = [
    item('a', 40, 40),
    item('b', 40, 260),
    item('c', 300, 40),
    item('d', 560, 40),
    item('e', 560, 260),
    item('f', 500, 150),
  ];
  const chokes = chokesIn(...wall(190, 206, 20), ...wall(390, 406, 40), ...places);
  expect(chokes.map(({ width, share }) => [Math.round(width), share])).toEqual([
    [40, 9 / 15],
    [20, 8 / 15],
  ]);
});

test('two doorways that all routes take are two, but a corridor round a corner is one', () => {
  expect(chokesIn(...wall(190, 206, 20), ...wall(390, 406, 20), ...ENDS)).toHaveLength(2);
  const bend = [box(200, 0, 400, 100), box(324, 100, 400, 200), box(200, 124, 300, 300), box(300, 220, 400, 300)];
  expect(chokesIn(...bend, ...ENDS).map(({ width }) => Math.round(width))).toEqual([20]);
});

test('a wide opening, a gap that no route takes and one that a link skips are not listed, but a shut door is', () => {
  expect(chokesIn(...wall(290, 310, 120), ...ENDS)).toEqual([]);
  expect(chokesIn(...wall(290, 310, 20), ENDS[0], item('gold', 60, 240))).toEqual([]);
  expect(chokesIn(...wall(290, 310, 20), link('leap', [250, 150], [350, 150], { cost: 1 }), ...ENDS)).toEqual([]);
  expect(chokesIn(...wall(290, 310, 20), door('gate', box(295, 140, 305, 160)), ...ENDS)).toHaveLength(1);
});

test('the gap beside a rock in open ground is no choke point, but that beside a pillar in a doorway is', () => {
  const ends = [spawn('hero', 40, 15, 'small'), item('gold', 560, 15)];
  expect(chokesIn(box(290, 30, 310, 50), ...ends)).toEqual([]);
  expect(chokesIn(box(290, 30, 310, 50), box(290, 70, 310, 300), ...ends)).toMatchObject([
    { width: expect.closeTo(30, 1) },
  ]);
});

test('a bridge is a choke point, and stops neither a boat nor a bird', () => {
  const project = level(600, 300, [...wall(250, 350, 20).map((shape) => area(AREA.water, shape)), ...ENDS]);
  const others = [newAgentType(4, 'boat', 20, SURFACE.water), newAgentType(5, 'bird', 20, SURFACE.air)];
  const { chokes } = study({ ...project, agentTypes: [...project.agentTypes, ...others] });
  expect(chokes).toMatchObject([{ width: expect.closeTo(20, 1), stops: [LARGE] }]);
});

test('in a scene with no places, points spread over the ground stand in', () => {
  const { chokes, isScattered } = study(level(600, 300, wall(290, 310, 20)));
  expect(isScattered).toBe(true);
  expect(chokes).toMatchObject([{ share: expect.closeTo(0.5, 0.7) }]);
  expect(study(level(600, 300, [box(0, 0, 600, 300)])).routeCount).toBe(0);
});

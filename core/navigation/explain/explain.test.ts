import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { area, at, box, circle, door, link, messyFigure, polygon, seeded } from '../../bake/testing/scenes.ts';
import { AREA, SURFACE } from '../../scene/defaults.ts';
import { level, navigatorIn, packOf } from '../testing/play.ts';
import { clearanceMeter } from '../testing/reference.ts';

const [west, east] = [at(50, 50), at(350, 50)];
const hall = (...figures) => level(400, 200, figures);
const neck = [
  box(100, 0, 110, 60),
  box(100, 140, 110, 200),
  box(250, 0, 260, 20),
  box(250, 32, 260, 120),
  box(250, 144, 260, 200),
];

describe('the bottleneck', () => {
  const gapIn = (...figures) =>
    packOf(hall(...figures))
      .scene()
      .bottleneck(west, east);

  test('is the narrowest gap on the widest way', () => {
    const { x, y, width } = gapIn(...neck);
    expect([x, y, width].map(Math.round)).toEqual([255, 132, 24]);
  });

  test('lies between two circles, or between a spike and a wall', () => {
    expect(gapIn(circle(200, 40, 45), circle(200, 160, 55)).width).toBeCloseTo(20, 0);
    expect(gapIn(polygon([150, 0], [250, 0], [210, 170]))).toMatchObject({
      x: expect.closeTo(210, 1),
      width: expect.closeTo(30, 1),
    });
  });

  test('is the room’s own width when nothing narrows it, and null when nothing gets through', () => {
    expect(gapIn().width).toBeCloseTo(200, 1);
    expect(gapIn(box(200, 0, 201, 200))).toBeNull();
    expect(gapIn(door('gate', box(200, 0, 201, 200)))).toBeNull();
  });

  test('separates the bodies that pass from those that do not', () => {
    let judged = 0;
    const [from, to] = [at(40, 100), at(360, 100)];
    const property = fc.property(fc.nat().map(seeded), (between) => {
      const heap = Array.from({ length: 12 }, () => messyFigure(between, 110, 170, 80));
      const project = hall(...heap.map((figure) => ({ ...figure, x: figure.x + 110 })));
      const gap = packOf(project).scene().bottleneck(from, to);
      const clearance = clearanceMeter(project.scenes[0]);
      if (!gap || gap.width < 6 || gap.width / 2 + 1 > Math.min(clearance(from, from), clearance(to, to))) return;
      expect(navigatorIn(project, (gap.width / 2 - 0.5) / 1.09).reachable(from, to)).toBe(true);
      expect(navigatorIn(project, gap.width / 2 + 0.2).reachable(from, to)).toBe(false);
      judged++;
    });
    fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
    expect(judged).toBeGreaterThan(10);
  });
});

describe('a failed route is explained by', () => {
  const divider = box(190, 0, 210, 200);
  const rope = (more) => link('rope', [180, 100], [220, 100], more);
  const explain = (figures, agent, radius = 4, to = east) =>
    navigatorIn(hall(...figures), radius, agent).explain(west, to);

  test('nothing, when there is a route', () => {
    expect(explain(neck, {}, 8)).toBeNull();
  });

  test('a gap, with both widths', () => {
    const why = explain(neck, {}, 16);
    expect(why).toMatchObject({ cause: 'gap', needed: 32, message: 'This gap is 24 wide and the body needs 32.' });
    expect(why.y).toBeCloseTo(132, 1);
  });

  test('a gap that lies beyond a link', () => {
    const figures = [divider, rope(), box(300, 0, 310, 100), box(300, 110, 310, 200)];
    expect(explain(figures, {}, 8)).toMatchObject({
      cause: 'gap',
      y: expect.closeTo(105, 1),
      width: expect.closeTo(10, 1),
    });
  });

  test('a door and its key', () => {
    expect(explain([door('gate', divider, { key: 'brass' })])).toEqual({
      cause: 'door',
      ...at(200, 100),
      door: 'gate',
      key: 'brass',
      message: 'The door "gate" is shut and needs the key "brass".',
    });
  });

  test('the one door on the way with the fewest, not the two on the straight way', () => {
    const doors = [
      door('first', box(190, 0, 195, 80)),
      door('second', box(230, 0, 235, 80)),
      door('back', box(190, 120, 195, 200)),
    ];
    expect(explain([box(190, 80, 235, 120), ...doors]).door).toBe('back');
  });

  test('a forbidden area, at its near edge', () => {
    const why = explain([area(AREA.road, divider)], { forbiddenAreas: [AREA.road] });
    expect(why).toMatchObject({ cause: 'forbidden-area', area: 'Road', x: 190 });
  });

  test('water in the way, or under the goal', () => {
    const message = "That is Water, which is not on this body's surface.";
    expect(explain([area(AREA.water, divider)])).toMatchObject({
      cause: 'surface',
      area: 'Water',
      ...at(190, 50),
      message,
    });
    expect(explain([area(AREA.water, box(250, 0, 400, 200))])).toMatchObject({ cause: 'surface', ...east });
  });

  test('the collider that blocks a river or a bridge, and not the bank', () => {
    const bend = [box(20, 20, 80, 190), box(20, 130, 380, 190), box(320, 20, 380, 190)];
    const river = bend.map((shape) => area(AREA.water, shape));
    const blocked = { cause: 'walled-off', message: 'A solid blocks the way here.' };
    for (const dam of [box(190, 125, 210, 195), box(190, 0, 210, 200)]) {
      const why = explain([...river, dam], { surfaces: [SURFACE.water] });
      expect(why).toMatchObject({ ...blocked, x: expect.closeTo(186, 0) });
      expect(Math.abs(why.y - 160)).toBeLessThan(30);
    }
    const bridged = [area(AREA.water, box(150, 0, 250, 200)), area(AREA.road, box(140, 140, 260, 180), true)];
    expect(explain([...bridged, box(190, 135, 210, 185)])).toMatchObject({ ...blocked, x: expect.closeTo(186, 0) });
  });

  test('the water that floods a corridor, and not its walls', () => {
    const corridor = [box(100, 0, 300, 30), box(100, 70, 300, 200), area(AREA.water, box(190, 30, 230, 70))];
    expect(explain(corridor)).toMatchObject({ cause: 'surface', area: 'Water', x: 190 });
  });

  test.each([
    [link('rope', [220, 100], [180, 100], { oneWay: true }), 'link-direction', 'The link "rope" runs the other way.'],
    [rope({ enabled: false }), 'link-off', 'The link "rope" is switched off.'],
    [rope({ requires: 'climb' }), 'link-key', 'The link "rope" needs "climb".'],
  ])('a link (%#)', (figure, cause, message) => {
    expect(explain([divider, figure])).toMatchObject({ cause, message, ...at(180, 100) });
  });

  test('a missing link between two surfaces', () => {
    const swimmer = { surfaces: [SURFACE.land, SURFACE.water] };
    expect(explain([area(AREA.water, box(250, 0, 400, 200))], swimmer).cause).toBe('no-link');
  });

  test('a wall, at the nearest that the body gets', () => {
    expect(explain([divider])).toMatchObject({ cause: 'walled-off', x: expect.closeTo(186, 1), y: 50 });
  });

  test.each([
    [[], at(900, 50), 'The goal lies outside the scene.'],
    [[box(250, 0, 400, 200)], east, 'The goal is inside a solid.'],
    [[box(250, 0, 345, 200), box(355, 0, 400, 200)], east, 'The goal has no room for this body.'],
  ])('an end off the mesh (%#)', (figures, to, message) => {
    expect(explain(figures, {}, 8, to)).toEqual({ cause: 'off-mesh', end: 'goal', ...to, message });
  });

  test('the corridor’s width, when the goal lies deep in one too narrow', () => {
    expect(explain([box(250, 0, 400, 45), box(250, 55, 400, 200)], {}, 8).message).toBe(
      'This gap is 10 wide and the body needs 16.',
    );
  });
});

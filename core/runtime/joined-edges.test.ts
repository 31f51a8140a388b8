import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, box, door, item, projectOf, room, teleport } from '../bake/testing/scenes.ts';
import { checkProject } from '../checks/check-project.ts';
import { packOf } from '../navigation/testing/play.ts';
import { joinedProject, placed } from '../scene/testing/world.ts';

const RADIUS = projectOf(room(1, 1)).agentTypes.find(({ name }) => name === 'small').radius;
const west = (figures = []) => placed(room(320, 320, figures, { name: 'West' }), 1000, 1000);
const east = (figures = []) => placed(room(320, 320, figures, { name: 'East', id: 2 }), 1320, 1100);
const inWest = (x, y) => ({ scene: 'West', x, y });
const inEast = (x, y) => ({ scene: 'East', x, y });
const journeyIn = (project, from, to) => packOf(project).findJourney('small', from, to);
const fence = (...points) => ({ ...box(0, 0, 1, 1), x: 0, y: 0, shape: { kind: 'polyline', points } });

describe('a journey', () => {
  test('crosses an edge only once it is joined', () => {
    const ends = [inWest(20, 200), inEast(300, 100)];
    expect(journeyIn(projectOf(west(), east()), ...ends).status).toBe('unreachable');
    const { legs, length, cost } = journeyIn(joinedProject(west(), east()), ...ends);
    expect(legs.map(({ scene, edge }) => [scene, edge])).toEqual([
      ['West', 'right'],
      ['East', undefined],
    ]);
    expect([length, cost]).toEqual([expect.closeTo(600, 2), expect.closeTo(600, 2)]);
  });

  test.each([
    ['left', -320, 0],
    ['top', 0, -320],
    ['right', 320, 0],
    ['bottom', 0, 320],
  ])('goes straight across the %s side', (side, x, y) => {
    const project = joinedProject(west(), placed(east(), 1000 + x, 1000 + y));
    const { legs, length } = journeyIn(project, inWest(50, 50), inEast(250, 250));
    // The step across the edge is square to it, and the rest is one straight line.
    const [across, along] = [Math.abs(x + y + 200) - 2 * RADIUS, 200];
    expect(legs[0].edge).toBe(side);
    expect(length).toBeCloseTo(Math.hypot(across, along) + 2 * RADIUS, 1);
  });

  test('crosses only where both sides have room for the body', () => {
    // In West's coordinates, West is open from 100 to 200, and East from `top` down.
    const withOpening = (top) =>
      journeyIn(
        joinedProject(west([box(304, 200, 320, 320)]), east([box(0, 0, 16, top - 100)])),
        inWest(20, 300),
        inEast(300, 20),
      );
    expect(withOpening(200 - 2 * RADIUS).legs[0].path.points.at(-1).y).toBeCloseTo(200 - RADIUS, 1);
    expect(withOpening(201 - 2 * RADIUS).status).toBe('unreachable');
  });

  test.each([
    ['a fence on the edge', fence(at(320, 0), at(320, 320))],
    ['a wall just outside it', box(320, 0, 340, 320)],
  ])('does not cross %s', (_, solid) => {
    const project = joinedProject(west([solid]), east());
    expect(journeyIn(project, inWest(20, 200), inEast(300, 100)).status).toBe('unreachable');
    expect(journeyIn(project, inEast(300, 100), inWest(20, 200)).status).toBe('unreachable');
  });

  test('follows a door on the far side, and mixes edges with teleports', () => {
    const attic = room(100, 100, [item('hatch', 50, 50)], { name: 'Attic', id: 3 });
    const gated = east([
      door('gate', box(0, 0, 16, 320), { key: 'iron' }),
      teleport('ladder', 200, 100, 'Attic', 'hatch'),
    ]);
    const pack = packOf(joinedProject(west(), gated, attic));
    const find = () => pack.findJourney('small', inWest(20, 200), { scene: 'Attic', x: 50, y: 80 });
    expect(find().status).toBe('unreachable');
    pack.scene('East').setDoor('gate', true);
    expect(find().legs.map(({ edge, teleport: name }) => edge ?? name)).toEqual(['right', 'ladder', undefined]);
  });

  test('exists just when the same ground as one scene has a route, and is nearly as short', () => {
    const cell = fc.record({ column: fc.integer({ min: 0, max: 11 }), row: fc.integer({ min: 0, max: 5 }) });
    const property = fc.property(fc.array(cell, { minLength: 8, maxLength: 26 }), (cells) => {
      const walls = cells.filter(({ column }) => column % 11).map(({ column, row }) => [column * 32, row * 32]);
      const part = (left, width, more) =>
        room(
          width,
          192,
          walls.flatMap(([x, y]) => (x >= left && x < left + width ? [box(x - left, y, x - left + 32, y + 32)] : [])),
          more,
        );
      const parts = [0, 1, 2].map((id) => placed(part(id * 128, 128, { name: `${id}`, id: id + 1 }), id * 128, 0));
      const journey = journeyIn(joinedProject(...parts), { scene: '0', x: 16, y: 16 }, { scene: '2', x: 112, y: 176 });
      const whole = packOf(projectOf(part(0, 384)));
      const path = whole.scene().navigator('small').findPath(at(16, 16), at(368, 176));
      expect(journey.status).toBe(path.status);
      expect(journey.length).toBeGreaterThanOrEqual(path.length - 1);
      expect(journey.length).toBeLessThanOrEqual(1.15 * path.length);
    });
    fc.assert(property, { seed: 14, numRuns: 20 });
  });
});

describe('an NPC', () => {
  function play(project, seconds, command, during = () => {}) {
    const pack = packOf(project);
    const simulation = pack.scene('West').createSimulation({ seed: 1 });
    const npc = simulation.spawn({ agent: 'small', at: at(250, 200) });
    command(npc);
    const [track, events] = [[], []];
    simulation.listen((event) => events.push(event));
    for (let step = 0; step < 60 * seconds; step++) {
      during(pack, step);
      simulation.step(1 / 60);
      const { x, y } = pack.worldPosition(npc.scene);
      track.push(at(x + npc.position.x, y + npc.position.y));
    }
    const longestStep = Math.max(...track.slice(1).map(({ x, y }, i) => Math.hypot(x - track[i].x, y - track[i].y)));
    const { scene, progress, speed, position } = npc;
    return {
      npc: { scene, progress, speed, ...position },
      longestStep,
      crossings: events.filter(({ type }) => type === 'teleport'),
    };
  }

  test('walks into the next scene with no jump', () => {
    const { npc, longestStep, crossings } = play(joinedProject(west(), east()), 6, (each) =>
      each.moveTo(inEast(80, 200)),
    );
    expect(npc).toMatchObject({ scene: 'East', progress: 'arrived', x: expect.closeTo(80), y: expect.closeTo(200) });
    expect(crossings).toMatchObject([{ edge: 'right', from: 'West' }]);
    expect(longestStep).toBeLessThan(1.01 * (npc.speed / 60));
  });

  test('goes through its neighbour to reach the other half of its own scene', () => {
    const split = joinedProject(west([box(0, 230, 320, 250)]), east());
    const { npc, crossings } = play(split, 8, (each) => each.moveTo(inWest(250, 290)));
    expect(crossings.map(({ from }) => from)).toEqual(['West', 'East']);
    expect(npc).toMatchObject({ scene: 'West', progress: 'arrived', y: expect.closeTo(290) });
  });

  test('stays out when the far side is shut while it walks', () => {
    const gated = joinedProject(west(), east([door('gate', box(0, 0, 8, 320), { key: 'iron', open: true })]));
    const shut = (pack, step) => step === 10 && pack.scene('East').setDoor('gate', false);
    const { npc } = play(gated, 4, (each) => each.moveTo(inEast(80, 100)), shut);
    expect(npc).toMatchObject({ scene: 'West', progress: 'no-route' });
  });

  test('that is steered crosses where the edge is open, and nowhere else', () => {
    const steer = (each) => each.steer(at(1, 0));
    expect(play(joinedProject(west(), east()), 3, steer).npc).toMatchObject({ scene: 'East', y: expect.closeTo(100) });
    expect(play(joinedProject(west(), east([box(0, 80, 16, 120)])), 3, steer).npc.scene).toBe('West');
  });
});

describe('the level checks', () => {
  // A room at West's right side, with a chest, that only East leads into.
  const closet = [box(200, 140, 320, 150), box(200, 150, 210, 260), box(200, 260, 320, 270)];
  const messages = (project) =>
    checkProject(project).flatMap(({ message }) => (/sealed|cut off/.test(message) ? message : []));

  test.each([
    ['a pocket', closet, /pocket .* is sealed/],
    ['an item', [...closet, item('chest', 260, 200)], /"chest" is cut off/],
  ])('take a joined edge as the way to %s, unless the neighbour has a wall there', (_, figures, message) => {
    expect(messages(projectOf(west(figures), east()))).toEqual([expect.stringMatching(message)]);
    expect(messages(joinedProject(west(figures), east()))).toEqual([]);
    expect(messages(joinedProject(west(figures), east([box(0, 40, 16, 170)])))).toEqual([
      expect.stringMatching(message),
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { area, at, box, door, line, priced } from '../bake/testing/scenes.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { AREA } from '../scene/defaults.ts';
import { level, navigatorIn, packOf } from './testing/play.ts';

const wall = level(300, 300, [box(100, 100, 200, 300)]);

describe('at one cost', () => {
  test('a point goes around a wall by its two corners', () => {
    const path = navigatorIn(wall, 0).findPath(at(40, 180), at(260, 180));
    expect(path.status).toBe('complete');
    expect(path.length).toBeCloseTo(300, 0);
    expect(path.cost).toBe(path.length);
  });

  test('a goal in plain sight is reached with no search', () => {
    const search = navigatorIn(wall, 4).startSearch(at(10, 10), at(290, 60));
    expect(search.advance(1).points).toEqual([at(10, 10), at(290, 60)]);
  });

  test('a route to where one stands has one point', () => {
    expect(navigatorIn(wall, 4).findPath(at(9, 9), at(9, 9))).toEqual({
      status: 'complete',
      points: [at(9, 9)],
      length: 0,
      cost: 0,
    });
  });

  test.each([
    [8, 'complete'],
    [8.2, 'unreachable'],
  ])('in a corridor 16 wide, radius %d is %s', (radius, status) => {
    const rows = ['..###..', '.......', '..###..'];
    expect(navigatorIn(level(112, 48, [], { rows }), radius).findPath(at(12, 12), at(100, 36)).status).toBe(status);
  });

  test('tiles that touch at a corner are sealed, even to a point', () => {
    expect(navigatorIn(level(32, 32, [], { rows: ['.#', '#.'] }), 0).reachable(at(8, 8), at(24, 24))).toBe(false);
  });

  test('a route runs straight along a chunk border, and through the corner of four chunks', () => {
    const navigator = navigatorIn(level(1024, 1024, []), 4);
    expect(navigator.findPath(at(512, 10), at(512, 1000)).points).toHaveLength(2);
    expect(navigator.findPath(at(12, 12), at(1012, 1012)).points).toHaveLength(2);
    expect(navigator.findPath(at(512, 512), at(4, 512)).length).toBe(508);
  });
});

describe('an end off the mesh', () => {
  const fenced = navigatorIn(level(200, 100, [line([100, 0], [100, 100])]), 8);

  test('moves to the nearest point on its own side of a fence', () => {
    expect(fenced.findPath(at(99.9, 50), at(60, 50)).points[0].x).toBeCloseTo(92, 1);
    expect(fenced.findPath(at(99.9, 50), at(150, 50)).status).toBe('unreachable');
  });

  test('moves at most the radius and one tile', () => {
    expect(fenced.findPath(at(-15, 50), at(60, 50)).status).toBe('complete');
    expect(fenced.findPath(at(-17, 50), at(60, 50))).toEqual({ status: 'off-mesh', points: [], length: 0, cost: 0 });
  });

  test('may leave the solid that it is in, but not cross another', () => {
    const post = box(90, 0, 100, 100);
    expect(navigatorIn(level(200, 100, [post]), 4).findPath(at(97, 50), at(150, 50)).status).toBe('complete');
    const boxedIn = level(200, 100, [box(0, 0, 100, 100), box(101, 0, 102, 100)]);
    expect(navigatorIn(boxedIn, 4).findPath(at(99, 50), at(150, 50)).status).toBe('off-mesh');
  });

  test.each([
    ['solid tiles', [], ['#.#.........']],
    ['water', [area(AREA.water, box(32, 0, 48, 64))], ['#...........']],
    ['a shut door', [door('gate', box(32, 0, 48, 64))], ['#...........']],
  ])('does not hop %s out of a slot too narrow for it', (_, figures, [row]) => {
    const slot = level(192, 64, figures, { tile: 16, rows: [row, row, row, row] });
    expect(navigatorIn(slot, 30).findPath(at(31.9, 32), at(150, 32)).status).toBe('off-mesh');
  });
});

describe('with area costs', () => {
  const halves = priced(level(400, 400, [area(AREA.terrain, box(200, 0, 400, 400))]), { [AREA.terrain]: 4 / 3 });
  const mud = priced(level(400, 300, [area(AREA.terrain, box(150, 100, 250, 200))]), { [AREA.terrain]: 5 });
  const [from, to] = [at(50, 150), at(350, 150)];
  const roundMud = 100 + 2 * Math.hypot(100, 50);

  test('a route bends at a border as light does', () => {
    // Sines of 0.8 and 0.6, in the inverse ratio of the costs.
    const path = navigatorIn(halves, 4).findPath(at(110, 50), at(320, 260));
    expect(path.cost / (150 + 200)).toBeCloseTo(1, 2);
    expect(path.points).toHaveLength(3);
    expect(Math.abs(path.points[1].y - 170)).toBeLessThan(8);
  });

  test('a route joins a cheap road at the critical angle, and hugs its edge', () => {
    const road = priced(level(900, 300, [area(AREA.road, box(0, 200, 900, 230))]), { [AREA.road]: 0.6 });
    const path = navigatorIn(road, 4).findPath(at(50, 120), at(850, 120));
    expect(path.cost / (200 + 0.6 * 680)).toBeCloseTo(1, 2);
    expect(path.points.slice(1, -1).map(({ y }) => y)).toEqual([200, 200]);
  });

  test('a short route steps out of expensive ground and back in, between two gates', () => {
    const bog = priced(level(400, 400, [area(AREA.terrain, box(200, 0, 400, 400))], { tile: 512 }), {
      [AREA.terrain]: 10,
    });
    const { cost } = navigatorIn(bog, 0).findPath(at(200.5, 197), at(200.5, 203));
    expect(cost / (6 + Math.sqrt(99))).toBeCloseTo(1, 2);
  });

  test('a thin expensive strip is crossed at a right angle', () => {
    const strip = priced(level(200, 400, [area(AREA.terrain, box(99, 0, 101, 400))]), { [AREA.terrain]: 50 });
    const { cost } = navigatorIn(strip, 4).findPath(at(49, 20), at(151, 260));
    expect(cost / (260 + 100)).toBeCloseTo(1, 2);
  });

  test('an agent type has its own costs and forbidden areas, and a query overrides both', () => {
    expect(navigatorIn(mud, 4).findPath(from, to).cost).toBeCloseTo(roundMud, 3);
    const wader = navigatorIn(mud, 4, { costs: { [AREA.terrain]: 1.1 } });
    expect(wader.findPath(from, to).cost).toBeCloseTo(310, 3);
    expect(wader.findPath(from, to, { costs: { Terrain: 9 } }).cost).toBeCloseTo(roundMud, 3);
    expect(wader.findPath(from, to, { exclude: ['Terrain'] }).cost).toBeCloseTo(roundMud, 3);
    const dainty = navigatorIn(mud, 4, { costs: { [AREA.terrain]: 1 }, forbiddenAreas: [AREA.terrain] });
    expect(dainty.findPath(from, to).cost).toBeCloseTo(roundMud, 3);
    expect(dainty.findPath(from, to, { exclude: [] }).cost).toBeCloseTo(300, 3);
  });

  test('a goal in a forbidden area is unreachable, and a partial route stops at its edge', () => {
    const navigator = navigatorIn(mud, 4, { forbiddenAreas: [AREA.terrain] });
    expect(navigator.findPath(from, at(160, 150)).status).toBe('unreachable');
    const partial = navigator.findPath(from, at(160, 150), { partial: true });
    expect([partial.status, partial.points.at(-1)]).toEqual(['partial', at(150, 150)]);
    expect(navigator.findPath(at(150, 150), from).length).toBe(100);
  });

  test('cheap tiles that touch at their corners carry a route from one to the next', () => {
    const rows = ['=...', '.=..', '..=.', '...='];
    const navigator = navigatorIn(priced(level(64, 64, [], { rows }), { [AREA.road]: 0.1 }), 0);
    expect(navigator.findPath(at(2, 14), at(62, 50)).cost).toBeCloseTo(
      0.1 * (2 * Math.hypot(14, 2) + 32 * Math.SQRT2),
      2,
    );
  });
});

describe('a partial route', () => {
  const split = navigatorIn(level(400, 100, [box(200, 0, 300, 100)]), 4);

  test.each([
    ['beyond a wall', at(350, 30)],
    ['deep in a wall', at(250, 30)],
  ])('ends as near as one can get to a goal %s', (_, goal) => {
    const { status, points } = split.findPath(at(20, 80), goal, { partial: true });
    expect([status, Math.round(points.at(-1).x), points.at(-1).y]).toEqual(['partial', 196, 30]);
  });

  test('is complete when the goal can be reached', () => {
    expect(split.findPath(at(20, 80), at(50, 40), { partial: true }).status).toBe('complete');
  });
});

describe('a search with a budget', () => {
  const baffles = Array.from({ length: 9 }, (_, i) => box(40 * i + 30, 20 * (i % 2), 40 * i + 35, 80 + 20 * (i % 2)));
  const project = level(400, 100, baffles);
  const maze = () => new LiveScene(project, project.scenes[0]);
  const [from, to] = [at(10, 10), at(390, 10)];

  test('takes several calls, beside other searches, and ends with the path that one call gives', () => {
    const navigator = maze().navigator();
    const [there, back] = [navigator.startSearch(from, to), navigator.startSearch(to, from)];
    let calls = 1;
    for (; !there.advance(3); calls++) back.advance(2);
    expect(calls).toBeGreaterThan(9);
    expect(there.advance(1)).toEqual(navigator.findPath(from, to));
    expect(back.advance(Infinity)).toEqual(navigator.findPath(to, from));
  });

  test('starts over when the scene changes under it', () => {
    const scene = maze();
    const search = scene.navigator().startSearch(from, to);
    expect(search.advance(5)).toBeNull();
    scene.addObstacle({ points: [at(50, 0), at(50, 100)] });
    expect(search.advance(5).status).toBe('unreachable');
  });
});

describe('bad input', () => {
  const scene = packOf(level(100, 100, [door('gate', box(0, 0, 5, 5))])).scene();
  const [navigator, here] = [scene.navigator('small'), at(50, 50)];

  test.each([
    [() => scene.navigator('huge'), 'Unknown agent type "huge". Known: "small", "medium", "large".'],
    [() => scene.setDoor('hatch', true), 'Unknown door "hatch". Known: "gate".'],
    [() => scene.setLink('rope', true), 'Unknown link "rope". There are none.'],
    [() => packOf(wall).scene('Attic'), 'Unknown scene "Attic". Known: "Room".'],
    [() => navigator.findPath(here, here, { costs: { Lava: 2 } }), 'Unknown area type "Lava". Known: "Walkable"'],
    [() => navigator.reachable(here, here, { exclude: ['Lava'] }), 'Unknown area type "Lava"'],
    [() => navigator.nearestPoint(here, { areas: ['Lava'] }), 'Unknown area type "Lava"'],
    [
      () => navigator.findPath({ ...here, surface: 'sea' }, here),
      'Unknown surface "sea". Known: "land", "water", "air".',
    ],
    [() => navigator.findPath(here, here, { keys: 'brass' }), '"keys" must be a list of names'],
    [() => navigator.startSearch(here, here).advance(0), 'budget must be at least 1'],
    [() => scene.setDoor('gate', 'yes'), '"open" must be true or false'],
    [() => scene.addObstacle({ x: 1, y: 1, radius: -1 }), 'radius must be a finite number of zero or more'],
    [() => scene.addObstacle({ points: [] }), 'at least one point'],
    [() => scene.addObstacle({ x: 1e300, y: 1, radius: 1 }), 'past the limit'],
    [() => scene.removeObstacle(7), 'There is no obstacle 7'],
    [() => scene.setTile('Tiles', 0.5, 0, 0), 'whole numbers'],
    [() => scene.setTile('Tiles', 0, 0, 5), '5 is not a tile of any tileset'],
  ])('%# is refused with its cause', (call, message) => {
    expect(call).toThrow(message);
  });

  test.each([0, -1, Number.NaN, Infinity, '2'])('a cost of %s is refused', (cost) => {
    expect(() => navigator.findPath(here, here, { costs: { Road: cost } })).toThrow('The cost of "Road" must be');
  });

  const queries = (point) => [
    () => navigator.findPath(here, point, { partial: true }),
    () => navigator.reachable(point, here),
    () => navigator.explain(here, point),
    () => navigator.raycast(here, point),
    () => navigator.raycast(point, here),
    () => navigator.nearestPoint(point),
    () => navigator.nearestEdge(point),
    () => navigator.areaAt(point),
    () => navigator.findNearest(point, { tags: [] }),
    () => navigator.randomPoint(point, { radius: 5, seed: 1 }),
    () => scene.bottleneck(here, point),
  ];

  test.each([at(Number.NaN, 0), at(0, Infinity), at('3', 4), undefined])(
    'every query refuses the point %j',
    (point) => {
      for (const query of queries(point)) expect(query).toThrow('must have finite numbers for x and y');
    },
  );

  test.each([at(1e300, -1e300), at(-1e12, 50)])('every query answers with numbers for the far point %j', (point) => {
    for (const query of queries(point)) expect(JSON.stringify(query())).not.toContain(':null');
    expect(navigator.nearestPoint(point)).not.toBeNull();
  });
});

import { describe, expect, test } from 'vitest';
import { area, at, box, door, item, link, messyProject, priced, seeded } from '../../bake/testing/scenes.ts';
import { distance } from '../../geometry/point.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { AREA } from '../../scene/defaults.ts';
import { level, navigatorIn, packOf, withBody } from '../testing/play.ts';

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === 'number' ? Math.round(each * 10) / 10 : each)));
const yard = level(400, 400, [
  box(195, 0, 205, 300),
  door('gate', box(195, 300, 205, 400)),
  area(AREA.road, box(0, 350, 100, 400)),
]);

describe('the shape of the ground', () => {
  const navigator = navigatorIn(yard, 8);

  test('a ray stops where the centre does, at walls, shut doors and forbidden areas', () => {
    expect(navigator.raycast(at(20, 20), at(180, 300))).toBeNull();
    expect(rounded(navigator.raycast(at(87, 100), at(287, 200)))).toEqual({ x: 187, y: 150, normal: at(-1, 0) });
    expect(rounded(navigator.raycast(at(300, 350), at(0, 350)))).toEqual({ x: 213, y: 350, normal: at(1, 0) });
    expect(navigator.raycast(at(50, 300), at(50, 380), { exclude: ['Road'] })).toEqual({
      x: 50,
      y: 350,
      normal: at(0, -1),
    });
  });

  test('a ray may run along a wall, and one into the wall that it starts on goes nowhere', () => {
    const onWall = navigator.nearestEdge(at(170, 100));
    expect(navigator.raycast(onWall, at(onWall.x, 250))).toBeNull();
    expect(rounded(navigator.raycast(onWall, at(300, 100)))).toEqual({ x: 187, y: 100, normal: at(-1, 0) });
  });

  test('the nearest edge’s normal points into the mesh, from either side of it', () => {
    expect(rounded(navigator.nearestEdge(at(170, 100)))).toEqual({ x: 187, y: 100, normal: at(-1, 0), distance: 17 });
    expect(rounded(navigator.nearestEdge(at(204, 100)))).toEqual({ x: 213, y: 100, normal: at(1, 0), distance: 9 });
  });

  test('the nearest point is the point itself on the mesh, and may be asked of some area types', () => {
    expect(navigator.nearestPoint(at(50, 60))).toEqual(at(50, 60));
    expect(rounded(navigator.nearestPoint(at(-900, 60)))).toEqual(at(8, 60));
    expect(navigator.nearestPoint(at(300, 60), { areas: ['Road'] })).toEqual(at(100, 350));
    expect(navigator.nearestPoint(at(300, 60), { areas: ['Shore'] })).toBeNull();
  });

  test('the area at a point is named, and is null off the mesh', () => {
    expect([at(50, 380), at(50, 50), at(200, 50)].map((point) => navigator.areaAt(point))).toEqual([
      'Road',
      'Walkable',
      null,
    ]);
  });

  test('an empty mesh has no nearest point or edge', () => {
    const giant = navigatorIn(yard, 300);
    expect([giant.nearestPoint(at(9, 9)), giant.nearestEdge(at(9, 9))]).toEqual([null, null]);
  });
});

describe('a random point', () => {
  const draw = (navigator, from, radius) =>
    Array.from({ length: 400 }, (_, seed) => navigator.randomPoint(from, { radius, seed }));

  test('is reachable, within the radius, spread evenly, and the same for the same seed', () => {
    const navigator = navigatorIn(yard, 8);
    const points = draw(navigator, at(187, 150), 100);
    expect(points.every((point) => point.x < 188 && distance(point, at(187, 150)) <= 100)).toBe(true);
    expect(points.filter((point) => distance(point, at(187, 150)) < 50).length / 400).toBeCloseTo(0.25, 1);
    expect(draw(navigator, at(187, 150), 100)).toEqual(points);
  });

  test('covers a thin corridor that is a tiny part of the circle', () => {
    const points = draw(navigatorIn(level(2000, 2000, [box(0, 9, 2000, 2000)]), 4), at(1000, 4.5), 1500);
    expect(points.filter(({ x }) => x < 500).length / 400).toBeCloseTo(0.25, 1);
  });
});

describe('the nearest item', () => {
  const items = [
    item('behind', 220, 20, 'water'),
    item('well', 40, 200, 'water', 'clean'),
    item('puddle', 50, 380, 'water'),
  ];
  const village = (...more) => packOf(withBody(level(400, 400, [box(195, 0, 205, 360), ...items, ...more]), 4)).scene();
  const nameFrom = (scene, tags, options) => scene.navigator().findNearest(at(180, 20), { tags, ...options })?.name;

  test('is the nearest on foot with all the tags', () => {
    expect(
      [['water'], ['water', 'clean'], ['clean', 'food'], ['wine']].map((tags) => nameFrom(village(), tags)),
    ).toEqual(['well', 'well', undefined, undefined]);
    expect(
      village()
        .navigator()
        .findNearest(at(40, 20), { tags: ['clean'] }).path.length,
    ).toBe(180);
  });

  test('is found through links and by costs, and carries the name of its area type', () => {
    expect(nameFrom(village(link('stile', [180, 50], [220, 50])), ['water'])).toBe('behind');
    const muddy = village(area(AREA.terrain, box(0, 160, 80, 240)));
    expect(nameFrom(muddy, ['water'], { costs: { Terrain: 30 } })).toBe('puddle');
    expect(nameFrom(muddy, ['Terrain'])).toBe('well');
  });

  test('follows items that are added, moved and removed', () => {
    const scene = village();
    const flask = scene.addItem({ name: 'flask', x: 150, y: 20, tags: ['water'] });
    expect(nameFrom(scene, ['water'])).toBe('flask');
    scene.moveItem(flask, at(390, 20));
    expect(nameFrom(scene, ['water'])).toBe('well');
    scene.removeItem('well');
    expect(nameFrom(scene, ['water'])).toBe('puddle');
    expect(() => scene.removeItem('well')).toThrow('Unknown item "well"');
  });

  test('is told apart among more tags than a machine word has bits', () => {
    const scene = village(...Array.from({ length: 100 }, (_, i) => item(`thing ${i}`, 20 + i, 100, `tag ${i}`)));
    expect([nameFrom(scene, ['tag 97']), nameFrom(scene, ['tag 97', 'tag 33'])]).toEqual(['thing 97', undefined]);
  });

  test.each([1, 2, 3, 4])('costs as little as the best of a route to each, in messy scene %d', (seed) => {
    const between = seeded(seed);
    const project = withBody(priced(messyProject(seed), { [AREA.road]: 0.5 }), 1);
    const scene = new LiveScene(project, project.scenes[0]);
    const anywhere = () => at(between(0, 300), between(0, 280));
    const places = Array.from({ length: 6 }, anywhere);
    for (const place of places) scene.addItem({ ...place, tags: ['coin'] });
    for (const from of Array.from({ length: 4 }, anywhere)) {
      const paths = places.map((place) => scene.navigator().findPath(from, place));
      const best = Math.min(...paths.map(({ status, cost }) => (status === 'complete' ? cost : Infinity)));
      const found = scene.navigator().findNearest(from, { tags: ['coin'] })?.path.cost ?? Infinity;
      expect(found === best || Math.abs(found / best - 1) < 0.02).toBe(true);
    }
  });
});

test('the nearest ground of an area type is the nearest on foot', () => {
  const ponds = [area(AREA.shore, box(220, 0, 300, 50)), area(AREA.shore, box(0, 200, 190, 220))];
  const navigator = navigatorIn(level(400, 400, [box(195, 0, 205, 360), ...ponds]), 4);
  expect(navigator.findNearestArea(at(180, 20), { areas: ['Shore'] }).points).toEqual([at(180, 20), at(180, 200)]);
  expect(navigator.findNearestArea(at(100, 210), { areas: ['Shore'] }).length).toBe(0);
  expect(navigator.findNearestArea(at(180, 20), { areas: ['Road'] })).toBeNull();
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flattenMesh } from '../bake/flatten.ts';
import {
  area,
  at,
  border,
  box,
  circle,
  door,
  FLOOR_TILE,
  link,
  messyFigure,
  messyProject,
  objectsOf,
  pick,
  polygon,
  priced,
  ROAD_TILE,
  SLOPE_TILE,
  seeded,
  WALL_TILE,
  WATER_TILE,
} from '../bake/testing/scenes.ts';
import { level, packOf, withBody } from '../navigation/testing/play.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { LiveScene } from './live-scene.ts';

const objectsIn = (scene) => scene.layers[1].objects;
const withObjects = (scene, objects) => ({ ...scene, layers: [scene.layers[0], { ...scene.layers[1], objects }] });

/** Changes a live scene at random, and keeps a document that has the same changes drawn in. */
function meddler(project, between) {
  const live = new LiveScene(project, project.scenes[0]);
  const [obstacles, switches] = [new Map(), new Map()];
  let lastId = 1000;
  const edit = (change) =>
    live.update(project, withObjects(live.navScene.scene, change(objectsIn(live.navScene.scene))));
  const add = (figure) => edit((objects) => [...objects, ...objectsOf([figure], ++lastId)]);
  const place = () => [between(0, 300), between(0, 280)];
  const ofKind = (kind) =>
    pick(
      between,
      objectsIn(live.navScene.scene).filter(({ role }) => role.kind === kind),
    );
  const flip = (object, field, set) => {
    if (!object) return;
    switches.set(object.id, { [field]: between(0, 1) < 0.5 });
    set(object.name, switches.get(object.id)[field]);
  };
  const changes = [
    () => add(messyFigure(between, 300, 280)),
    () => add(area(pick(between, [AREA.road, AREA.water, AREA.bank]), messyFigure(between, 300, 280))),
    () => add(link(`link ${lastId}`, place(), place(), { cost: between(0, 200), oneWay: between(0, 1) < 0.5 })),
    () => edit((objects) => objects.toSpliced(between(0, objects.length), 1)),
    () => edit((objects) => objects.toReversed()),
    () =>
      live.setTile(
        'Tiles',
        ...place().map((v) => Math.floor(v / 4)),
        pick(between, [0, WALL_TILE, SLOPE_TILE, WATER_TILE, ROAD_TILE]),
      ),
    () => flip(ofKind('door'), 'open', (name, open) => live.setDoor(name, open)),
    () => flip(ofKind('link'), 'enabled', (name, enabled) => live.setLink(name, enabled)),
    () => {
      const corners = [place(), place(), place()];
      obstacles.set(live.addObstacle({ points: corners.map(([x, y]) => at(x, y)) }), polygon(...corners));
    },
    () => {
      const [x, y] = place().map(Math.round);
      obstacles.set(live.addObstacle({ x, y, radius: 12 }), circle(x, y, 12));
    },
    () => {
      const [id] = obstacles.keys();
      if (obstacles.delete(id)) live.removeObstacle(id);
    },
  ];
  const drawnIn = () => {
    const objects = objectsIn(live.navScene.scene).map((each) => ({
      ...each,
      role: { ...each.role, ...switches.get(each.id) },
    }));
    return {
      ...project,
      scenes: [withObjects(live.navScene.scene, [...objects, ...objectsOf([...obstacles.values()], 5000)])],
    };
  };
  return { live, drawnIn, meddle: () => pick(between, changes)() };
}

test('any sequence of edits, doors, links and obstacles gives the meshes and answers of a fresh bake, and of its pack', () => {
  let routes = 0;
  const property = fc.property(fc.nat(), fc.constantFrom(0, 2, 5), fc.boolean(), (seed, radius, isPriced) => {
    const between = seeded(seed);
    const messy = priced(messyProject(seed), isPriced ? { [AREA.bank]: 3, [AREA.terrain]: 0.5 } : {});
    const shore = objectsOf([border('shore', box(100, 100, 200, 200), AREA.walkable, AREA.water, 30)], 900);
    const scenes = [withObjects(messy.scenes[0], [...objectsIn(messy.scenes[0]), ...shore])];
    const project = withBody({ ...messy, scenes }, radius, { surfaces: [SURFACE.land, SURFACE.water] });
    const { live, drawnIn, meddle } = meddler(project, between);
    const trips = Array.from({ length: 5 }, () => [0, 1].map(() => at(between(0, 300), between(0, 280))));
    for (let step = 0; step < 12; step++) {
      meddle();
      // Fills the caches that the next change must clear.
      live.navigator().findPath(...pick(between, trips));
    }
    const fresh = new LiveScene(project, drawnIn().scenes[0]);
    expect(live.meshesFor('body').map(flattenMesh)).toEqual(fresh.meshesFor('body').map(flattenMesh));
    for (const other of [fresh, packOf(drawnIn()).scene()]) {
      for (const trip of trips) {
        const [got, expected] = [live, other].map((scene) => scene.navigator().findPath(...trip));
        expect([got.status, live.navigator().reachable(...trip)]).toEqual([
          expected.status,
          expected.status === 'complete',
        ]);
        // A pack's indexes hold 32-bit floats, and spend some of the 2% that priced routes are allowed.
        const packSlack = isPriced ? 0.015 * got.cost : 1e-3;
        expect(Math.abs(got.cost - expected.cost)).toBeLessThanOrEqual(other === fresh ? 1e-6 : packSlack);
        routes += Number(got.status === 'complete');
      }
    }
  });
  const numRuns = Number(process.env.RUNS ?? 14);
  fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
  expect(routes).toBeGreaterThan(2 * numRuns);
});

describe('a change', () => {
  const field = () => packOf(withBody(level(2048, 2048, [door('gate', box(100, 100, 110, 140))]), 8)).scene();
  const chunksChangedBy = (change) => {
    const scene = field();
    const { version } = scene.meshesFor('body')[0];
    change(scene);
    return scene.meshesFor('body')[0].groundChangedSince(version);
  };

  test('touches only the chunks within the body’s reach of it', () => {
    expect(chunksChangedBy((scene) => scene.addObstacle({ x: 700, y: 700, radius: 20 }))).toEqual([5]);
    expect(chunksChangedBy((scene) => scene.addObstacle({ x: 1000, y: 700, radius: 20 }))).toEqual([5, 6]);
    expect(chunksChangedBy((scene) => scene.setTile('Tiles', 100, 5, WALL_TILE))).toEqual([3]);
    expect(chunksChangedBy((scene) => scene.setDoor('gate', true))).toEqual([0]);
  });

  test('touches nothing when the tile means nothing to the bake', () => {
    expect(chunksChangedBy((scene) => scene.setTile('Tiles', 100, 5, FLOOR_TILE))).toEqual([]);
  });
});

test('a wall of tiles is broken and mended, and islands merge and split with it', () => {
  const scene = packOf(withBody(level(80, 48, [], { rows: ['..#..', '..#..', '..#..'] }), 6)).scene();
  const [navigator, from, to] = [scene.navigator(), at(10, 24), at(70, 24)];
  const wall = scene.tileAt('Tiles', 2, 1);
  expect(navigator.reachable(from, to)).toBe(false);
  scene.setTile('Tiles', 2, 1, 0);
  const path = navigator.findPath(from, to);
  expect([path.length, navigator.isValid(path)]).toEqual([60, true]);
  scene.setTile('Tiles', 2, 1, wall);
  expect([navigator.reachable(from, to), navigator.isValid(path)]).toEqual([false, false]);
});

test('tiles set one after another change neither the document nor layers that were read, down to none and back', () => {
  const project = withBody(level(1280, 48, [], { rows: [' '.repeat(41), `${' '.repeat(40)}#`] }), 4);
  const [document] = project.scenes;
  const original = structuredClone(document);
  const scene = new LiveScene(project, document);
  const blocked = () => [3, 40, 70].filter((column) => scene.navigator().areaAt(at(16 * column + 8, 24)) === null);
  const steps = [
    [40, 0, []],
    [3, WALL_TILE, [3]],
    [70, WALL_TILE, [3, 70]],
    [3, 0, [70]],
    [70, 0, []],
    [40, WALL_TILE, [40]],
  ];
  expect(blocked()).toEqual([40]);
  for (const [column, tile, expected] of steps) {
    scene.setTile('Tiles', column, 1, tile);
    expect(blocked()).toEqual(expected);
  }
  const { layers } = scene;
  scene.setTile('Tiles', 3, 1, WALL_TILE);
  scene.setTile('Tiles', 40, 1, 0);
  expect([blocked(), layers, document]).toEqual([[3], original.layers, original]);
});

test('a door passes those who hold its key, and everyone once it is open', () => {
  const scene = packOf(level(200, 100, [door('gate', box(95, 0, 105, 100), { key: 'brass' })])).scene();
  const passes = (options) => scene.navigator('large').reachable(at(30, 50), at(170, 50), options);
  expect([passes(), passes({ keys: ['iron'] }), passes({ keys: ['brass'] })]).toEqual([false, false, true]);
  scene.setDoor('gate', true);
  expect([passes(), scene.isDoorOpen('gate')]).toEqual([true, true]);
});

test('thousands of obstacles that come and go leave the mesh no larger than a few bakes', () => {
  const scene = packOf(withBody(level(1024, 512, [box(300, 100, 320, 400)]), 4)).scene();
  const before = scene.navigator().findPath(at(20, 250), at(1000, 250));
  for (let i = 0; i < 1200; i++) {
    const id = scene.addObstacle({ x: 100 + (i % 800), y: 90, radius: 30 });
    expect(scene.navigator().findPath(at(20, 250), at(1000, 250)).length).toBeGreaterThanOrEqual(before.length - 1e-9);
    scene.removeObstacle(id);
  }
  expect(scene.navigator().findPath(at(20, 250), at(1000, 250))).toEqual(before);
  expect(scene.meshesFor('body')[0].edgeSlots).toBeLessThan(25_000);
});

test('the editor’s scene follows changes of radius, cost, surface and size', () => {
  const project = withBody(level(200, 100, [area(AREA.road, box(0, 0, 200, 100))]), 4);
  const live = new LiveScene(project, project.scenes[0]);
  const navigator = live.navigator('body');
  const costIn = (changed, scene = changed.scenes[0]) => {
    live.update(changed, scene);
    return Math.round(navigator.findPath(at(0, 50), at(200, 50)).cost);
  };
  expect(costIn(project)).toBe(192);
  expect(costIn(withBody(project, 10))).toBe(180);
  expect(costIn(priced(project, { [AREA.road]: 2 }))).toBe(384);
  expect(costIn({ ...project, surfaces: [{ ...project.surfaces[0], areas: [AREA.walkable] }] })).toBe(0);
  expect(costIn(project, { ...project.scenes[0], bounds: { left: -600, top: 0, right: 600, bottom: 100 } })).toBe(200);
});

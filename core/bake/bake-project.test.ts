import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceToOutline, windingAround } from '../geometry/outline.ts';
import { withCells } from '../scene/cells.ts';
import { AREA, newAgentType, SURFACE } from '../scene/defaults.ts';
import { bakeProject } from './bake-project.ts';
import { areaReader, clearanceOf, outlinesOf, shoresOf, solidsOf } from './testing/ground-truth.ts';
import { area, at, box, messyProject, pick, polygon, projectOf, room, seeded } from './testing/scenes.ts';
import { areaOf, meshFaults, polygonsOf } from './testing/validate-mesh.ts';

const bake = (project, options) => bakeProject({ project, images: new Map(), warnings: [] }, options);
const meshOf = (project, radius, surface = SURFACE.land) =>
  bake({ ...project, agentTypes: [newAgentType(1, 'body', radius, surface)] }).scenes[0].meshes[0];
const totalArea = (mesh, type) =>
  polygonsOf(mesh)
    .filter((_, polygon) => !type || mesh.regionArea[mesh.polygonRegion[polygon]] === type)
    .reduce((sum, points) => sum + areaOf(points), 0);

const RUNS = Number(process.env.RUNS ?? 40);
/** An area shape that is a circle is baked as a polygon, which covers up to this much more ground. */
const CIRCLE_OVERSHOOT = 0.15;
const RADII = [0, 1, 2, 4, 7.3, 16, 30];
const isWithinRounding = (gap) => gap > 0 && gap < 0.01;
const anyScene = [fc.nat().map(messyProject), fc.constantFrom(...RADII)] as const;

describe('on messy scenes', () => {
  test('polygons are convex, never overlap, and meet edge to edge, across chunk borders too', () => {
    const property = fc.property(...anyScene, fc.constantFrom(1, 1, 2, 3), (project, radius, surface) => {
      expect(meshFaults(meshOf(project, radius, surface))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });

  test.each(RADII)(
    'the mesh covers just the places where a body of radius %s fits, with their areas and doors',
    (radius) => {
      const [least, most] = [Math.max(0, radius - 0.05), 1.09 * radius + 0.25];
      const counts = { covered: 0, leftOut: 0 };
      const property = fc.property(fc.noBias(fc.nat()), (seed) => {
        const [project, between] = [messyProject(seed), seeded(seed + 1)];
        const [[scene], [land], mesh] = [project.scenes, project.surfaces, meshOf(project, radius)];
        const [polygons, solids, doors] = [polygonsOf(mesh), solidsOf(scene), outlinesOf(scene, 'door')];
        const [areaAt, areas, shores] = [areaReader(scene, land), outlinesOf(scene, 'area'), shoresOf(scene, land)];
        const around = ({ x, y }, reach, angle) => at(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
        const areasAround = (point, reach) => Array.from({ length: 16 }, (_, i) => areaAt(around(point, reach, i)));
        // Half of the samples lie right beside a vertex of the mesh, where a small error in the margin shows.
        const vertices = polygons.flat();
        const picked = vertices.length ? Array.from({ length: 100 }, () => pick(between, vertices)) : [];
        for (const vertex of picked) expect(clearanceOf(scene, solids, vertex)).toBeGreaterThan(least);
        const samples = [
          ...picked.map((vertex) => around(vertex, 0.01, between(0, 2 * Math.PI))),
          ...Array.from({ length: 100 }, () => at(between(0, 300), between(0, 280))),
        ];
        for (const point of samples) {
          const where = `at ${point.x}, ${point.y}`;
          const polygon = polygons.findIndex((points) => windingAround(points, point) !== 0);
          const clearance = clearanceOf(scene, solids, point);
          if (polygon === -1) {
            counts.leftOut++;
            if (areaAt(point) === AREA.water) continue;
            expect(Math.min(clearance, clearanceOf(scene, shores, point)), where).toBeLessThanOrEqual(most);
            continue;
          }
          counts.covered++;
          expect(clearance, where).toBeGreaterThan(least);
          const dryReach = least - CIRCLE_OVERSHOOT;
          if (dryReach > 0) expect(areasAround(point, dryReach), where).not.toContain(AREA.water);
          const region = mesh.polygonRegion[polygon];
          // A shape can be too thin for the samples around the point to hit it.
          const grazed = areas.filter((shape) => isWithinRounding(distanceToOutline(shape, point)));
          expect([areaAt(point), ...areasAround(point, 0.2), ...grazed.map(({ role }) => role.area)], where).toContain(
            mesh.regionArea[region],
          );
          const tagged = mesh.regionDoors.subarray(mesh.regionDoorStart[region], mesh.regionDoorStart[region + 1]);
          for (const door of doors) {
            if (tagged.includes(door.id)) expect(distanceToOutline(door, point), where).toBeLessThan(most);
            else expect(distanceToOutline(door, point), where).toBeGreaterThan(least);
          }
        }
      });
      fc.assert(property, { seed: 2 + RADII.indexOf(radius), numRuns: RUNS / 10, endOnFailure: true });
      expect(Math.min(counts.covered, counts.leftOut)).toBeGreaterThan(50);
    },
  );

  test('cutting along area borders and doors conserves the area', () => {
    const property = fc.property(...anyScene, (project, radius) => {
      const [scene] = project.scenes;
      const surfaces = [{ ...project.surfaces[0], areas: Object.values(AREA) }];
      const objects = scene.layers[1].objects.filter(({ role }) => role.kind === 'collider');
      const uncut = { ...scene, layers: [scene.layers[0], { ...scene.layers[1], objects }] };
      const [whole, cut] = [uncut, scene].map((each) =>
        totalArea(meshOf({ ...project, surfaces, scenes: [each] }, radius)),
      );
      // Each crossing is rounded to 1/256, which can bend a long wall slightly.
      expect(Math.abs(cut - whole)).toBeLessThan(2);
    });
    fc.assert(property, { seed: 3, numRuns: RUNS / 2, endOnFailure: true });
  });
});

test('a box leaves the room less an octagon, wherever the chunk borders fall', () => {
  const reach = 8 - 6 / 256;
  const octagonCorners = 8 * Math.tan(Math.PI / 8) * reach * reach;
  const expected = (1200 - 2 * reach) * (700 - 2 * reach) - (100 * 60 + 2 * reach * 160 + octagonCorners);
  for (const [x, y] of [
    [100, 100],
    [480, 490],
    [512, 452],
    [520 - 6 / 256, 300],
  ]) {
    expect(totalArea(meshOf(projectOf(room(1200, 700, [box(x, y, x + 100, y + 60)])), 8))).toBeCloseTo(expected, 0);
  }
});

test('a solid reaches into the next chunk with the very tip of its margin', () => {
  const lostTo = (left) => {
    const areas = [[], [polygon([left, 250], [left + 20, 200], [left + 20, 300])]].map((solids) =>
      totalArea(meshOf(projectOf(room(1200, 512, solids)), 64)),
    );
    return areas[0] - areas[1];
  };
  // The corner lies 66 past the border at 512: further than the radius, and nearer than the margin's tip.
  expect(Math.abs(lostTo(512 + 66) - lostTo(800))).toBeLessThan(2);
});

test.each([0, 2, 8])('a polygon that crosses itself but turns only one way keeps a body of radius %s out', (radius) => {
  const knot = polygon([124, 100], [140, 88], [144, 132], [132, 112], [200, 76], [176, 96]);
  const project = projectOf(room(300, 200, [knot]));
  const [scene] = project.scenes;
  const clearances = polygonsOf(meshOf(project, radius))
    .flat()
    .map((vertex) => clearanceOf(scene, solidsOf(scene), vertex));
  expect(Math.min(...clearances)).toBeGreaterThan(Math.max(0, radius - 0.05));
});

test('area shapes beat painted cells, which beat tiles, which beat the default', () => {
  const scene = room(64, 16, [area(AREA.bank, box(32, 0, 64, 16)), area(AREA.shore, box(56, 0, 64, 16))], {
    rows: ['.==='],
  });
  const paintedAreas = withCells({}, [{ column: 2, row: 0, value: AREA.terrain }]);
  const withPaint = withCells(paintedAreas, [{ column: 0, row: 0, value: AREA.terrain }]);
  const widthOf = (paint, type) =>
    Math.round(totalArea(meshOf(projectOf({ ...scene, paintedAreas: paint }), 0), type) / 16);
  const types = [AREA.walkable, AREA.road, AREA.terrain, AREA.bank, AREA.shore];
  expect(types.map((type) => widthOf(paintedAreas, type))).toEqual([16, 16, 0, 24, 8]);
  expect(types.map((type) => widthOf(withPaint, type))).toEqual([0, 16, 16, 24, 8]);
});

test('a hidden layer blocks like a shown one, and a layer’s offset moves its solids', () => {
  const scene = room(96, 16, [], { rows: ['#.....'] });
  const layers = [{ ...scene.layers[0], visible: false, offset: at(40, 0) }];
  const lefts = polygonsOf(meshOf(projectOf({ ...scene, layers }), 0)).map((points) =>
    Math.min(...points.map(({ x }) => x)),
  );
  expect(lefts.map(Math.round)).toEqual([0, 56]);
});

test('a scene may start at negative coordinates', () => {
  const scene = { ...room(0, 0, [box(-40, -600, -20, 600)]), bounds: { left: -700, top: -30, right: 100, bottom: 30 } };
  const mesh = meshOf(projectOf(scene), 0);
  expect(meshFaults(mesh)).toEqual([]);
  expect(totalArea(mesh) / (780 * 60)).toBeCloseTo(1, 2);
});

test('a body wider than the scene gets an empty mesh', () => {
  expect(bake(projectOf(room(30, 300)), { agents: { giant: 16 } }).polygonCount).toBe(0);
});

test('agent types of one radius share a mesh', () => {
  const { scenes } = bake(projectOf(room(100, 100)), { agents: { a: 4, b: 9, c: 4 } });
  expect(scenes[0].meshes.map(({ radius }) => radius)).toEqual([4, 9]);
});

test.each([-1, Number.NaN, Infinity, '4'])('a radius of %s is refused by name', (radius) => {
  expect(() => bake(projectOf(room(100, 100)), { agents: { imp: radius } })).toThrow(/radius of "imp"/);
});

test('progress counts every chunk of every mesh', () => {
  const reports = [];
  bake(projectOf(room(1000, 1500)), { onProgress: (...report) => reports.push(report) });
  expect(reports.at(-1)).toEqual([18, 18]);
});

import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { SceneSources } from '../../bake/sources.ts';
import * as draw from '../../bake/testing/scenes.ts';
import { distanceToOutline, signedArea, windingAround } from '../../geometry/outline.ts';
import { AREA, SURFACE } from '../../scene/defaults.ts';
import { exportFiles } from '../export.ts';
import { decodeText } from '../text.ts';
import { mergeCollision } from './collision.ts';
import { navigationJsonSchema } from './schema.ts';

const { box, line, projectOf, room } = draw;
const SCHEMA = '../../../resources/schemas/navigation.schema.json';

function exported(project, scenes = project.scenes) {
  const baked = bakeProject({ project: { ...project, scenes }, images: new Map(), warnings: [] });
  const { files } = exportFiles(baked, 'out.json', project.scenes);
  return JSON.parse(decodeText(files[0].bytes));
}

const pointsOf = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : [{ x, y: flat[i + 1] }]));
const collisionOf = (scene) => mergeCollision(projectOf(scene), scene);
const areasOf = ({ outline, holes }) => [outline, ...holes].map((ring) => signedArea(pointsOf(ring)));

const ODD_NAME = '"},\\ \u2028\n</a> ä';
const furnished = projectOf(
  room(200, 100, [
    box(90, 0, 110, 30),
    draw.door(ODD_NAME, box(95, 30, 105, 100), { key: 'brass' }),
    draw.area(AREA.road, box(0, 0, 40, 100)),
    draw.link('leap', [60, 20], [140, 20], { oneWay: true, cost: 7, toSurface: SURFACE.water }),
    draw.teleport('down', 20, 20, 'Cellar', 'stairs'),
    line([150, 60], [190, 60]),
  ]),
  room(64, 64, [draw.item('stairs', 30, 40)], { name: 'Cellar', id: 2 }),
);

test('the published schema is the one made from the types', async () => {
  await expect(`${JSON.stringify(navigationJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(SCHEMA);
});

test('real output satisfies the published schema, and spoilt output does not', () => {
  const validate = new Ajv().compile(JSON.parse(readFileSync(new URL(SCHEMA, import.meta.url), 'utf8')));
  for (const project of [furnished, draw.messyProject(1)]) {
    validate(exported(project));
    expect(validate.errors).toBeNull();
  }
  const spoilt = exported(furnished);
  spoilt.scenes[0].meshes[0].polygons[0].vertices.length = 2;
  expect(validate(spoilt)).toBe(false);
});

test('a mesh covers the room less the radius, with its area types and doors', () => {
  const file = exported(projectOf(room(200, 100, [draw.area(AREA.road, box(0, 0, 40, 100))])));
  const [mesh] = file.scenes[0].meshes;
  const points = pointsOf(mesh.vertices);
  const areaOf = (name) =>
    mesh.polygons
      .filter(({ region }) => file.areaTypes[mesh.regions[region].area].name === name)
      .reduce((sum, { vertices }) => sum + signedArea(vertices.map((vertex) => points[vertex])), 0);
  expect(mesh.agentTypes.map((index) => file.agentTypes[index].name)).toEqual(['small']);
  expect(areaOf('Road') / (36 * 92)).toBeCloseTo(1, 2);
  expect(areaOf('Walkable') / (156 * 92)).toBeCloseTo(1, 2);
});

test('neighbouring polygons share the two vertices of their edge, across chunks too', () => {
  const { polygons, regions } = exported(draw.messyProject(2)).scenes[0].meshes[0];
  const edges = polygons.flatMap(({ vertices, neighbours }, polygon) =>
    neighbours.map((across, i) => [polygon, across, vertices[i], vertices[(i + 1) % vertices.length]]),
  );
  const inner = edges.filter(([, across]) => across >= 0);
  expect(inner.length).toBeGreaterThan(100);
  expect(new Set(inner.map(([own, across, a, b]) => `${[across, own, b, a]}`))).toEqual(new Set(inner.map(String)));
  const borders = inner.map(([own, across]) => [polygons[own].region, polygons[across].region]);
  expect(borders.filter(([a, b]) => a !== b && !regions[a].neighbours.includes(b))).toEqual([]);
});

test('links, doors and teleports come with their rules, and names stay text', () => {
  const { scenes, surfaces } = exported(furnished, [furnished.scenes[0]]);
  const [{ links, doors, teleports, meshes }] = scenes;
  expect(scenes).toHaveLength(1);
  expect(links).toMatchObject([{ name: 'leap', from: { x: 60, y: 20, surface: null }, oneWay: true, cost: 7 }]);
  expect(surfaces[links[0].to.surface].name).toBe('water');
  expect(doors).toEqual([{ name: ODD_NAME, x: 100, y: 65, open: false, key: 'brass' }]);
  expect(meshes[0].regions.flatMap((region) => region.doors)).toEqual([0]);
  expect(teleports).toMatchObject([{ name: 'down', scene: 'Cellar', to: { x: 30, y: 40 } }]);
});

test('a bent link comes with its bends', () => {
  const rope = { ...draw.link('rope', [0, 0], [0, 0]), ...line([10, 10], [30, 50], [50, 10]) };
  expect(exported(projectOf(room(64, 64, [rope]))).scenes[0].links).toMatchObject([{ bends: [30, 50], to: { x: 50 } }]);
});

test('the area type that prices links is told by its place, whatever its name', () => {
  const project = projectOf(room(32, 32, []));
  const [walkable, notWalkable, jump] = project.areaTypes;
  const jumpAreaAmong = (...areaTypes) => exported({ ...project, areaTypes }).jumpArea;
  expect(jumpAreaAmong(walkable, { ...jump, name: 'Leap' }, notWalkable)).toBe(1);
  expect(exported({ ...project, linkArea: undefined }).jumpArea).toBeNull();
});

test('tiles and colliders that touch become one outline, with its hole', () => {
  const backwards = draw.polygon([40, 0], [40, 16], [80, 16], [80, 0]);
  const { polygons } = collisionOf(room(100, 100, [backwards], { rows: ['###', '#.#', '###'] }));
  expect(polygons.map(areasOf)).toEqual([[48 * 48 + 32 * 16, -16 * 16]]);
  expect(polygons[0].outline).toHaveLength(2 * 6);
});

test('a wall over several chunks is one rectangle, cut off at the edge of the scene', () => {
  const { polygons } = collisionOf(room(1500, 64, [], { rows: ['#'.repeat(100)] }));
  expect(polygons.map(areasOf)).toEqual([[1500 * 16]]);
  expect(polygons[0].outline).toHaveLength(2 * 4);
});

test('solids with no thickness are kept as lines', () => {
  const { polygons, lines } = collisionOf(room(99, 99, [line([1, 2], [3, 4], [9, 4]), box(10, 20, 50, 20)]));
  expect(polygons).toEqual([]);
  expect(lines.toSorted()).toEqual([
    [1, 2, 3, 4, 9, 4],
    [10, 20, 50, 20, 50, 20, 10, 20],
  ]);
});

test.each([1, 2, 3])('the outlines of messy scene %i hold just the points that its solids hold', (seed) => {
  const project = draw.messyProject(seed);
  const [scene] = project.scenes;
  const solids = new SceneSources(project, scene).solidsIn(scene.bounds);
  const rings = collisionOf(scene).polygons.flatMap(({ outline, holes }) => [outline, ...holes].map(pointsOf));
  const between = draw.seeded(seed);
  const samples = Array.from({ length: 400 }, () => {
    const point = draw.at(between(0, 300), between(0, 280));
    const gap = Math.min(...solids.map((solid) => distanceToOutline(solid, point)));
    return { gap, winding: rings.reduce((sum, ring) => sum + windingAround(ring, point), 0) };
  });
  expect(new Set(samples.filter(({ gap }) => gap === 0).map(({ winding }) => winding))).toEqual(new Set([1]));
  expect(new Set(samples.filter(({ gap }) => gap > 0.2).map(({ winding }) => winding))).toEqual(new Set([0]));
});

import fs from 'node:fs';
import { expect } from 'vitest';
import { SceneSources } from '../../core/bake/sources.ts';
import { box, messyFigure, objectsOf, pick, projectOf, room, seeded } from '../../core/bake/testing/scenes.ts';
import { distanceToOutline } from '../../core/geometry/outline.ts';
import { everyFeature } from '../../core/pack/testing/every-feature.ts';
import { writePack } from '../../core/pack/write.ts';
import { loadPack } from '../../core/runtime/load-pack.ts';
import { withCells } from '../../core/scene/cells.ts';
import { newTileInfo } from '../../core/scene/defaults.ts';
import { placedObjects } from '../../core/scene/layers.ts';
import { objectOutline } from '../../core/scene/placement.ts';
import { joinedProject, placed } from '../../core/scene/testing/world.ts';
import { FLIP_DIAGONAL, FLIP_X, makeTile } from '../../core/scene/tile.ts';
import { bytesOf, cppTest, probeScene } from './testing/programs.ts';

const baked = everyFeature();
const [yard] = baked.project.scenes;
const ask = (...commands) => probeScene(writePack(baked), commands);

const nearly = ({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

function asProperty({ name = '', type, className = '', value }) {
  const held = Array.isArray(value)
    ? { members: value.map(asProperty) }
    : typeof value === 'string'
      ? { text: value }
      : { number: Number(value) };
  return { name, type, className, ...held };
}

/** The fields that a role has in both languages, under C++'s names. */
function asRole(role, fields) {
  const renamed = { ...role, key: role.key ?? role.requires, reachable: role.expect && role.expect === 'reachable' };
  for (const end of ['fromSurface', 'toSurface']) renamed[end] ??= 0;
  return Object.fromEntries(Object.entries(renamed).filter(([key, value]) => key in fields && value !== undefined));
}

cppTest('layers, objects and properties are the document’s', () => {
  const [scene] = ask(['contents']);
  const properties = yard.properties.map(asProperty);
  expect(scene).toMatchObject({ name: 'Yard', bounds: yard.bounds, background: '#102030', properties });
  const [tiles, group] = scene.layers;
  expect(tiles).toMatchObject({
    kind: 'tiles',
    solid: true,
    area: yard.layers[0].area,
    cellSize: yard.layers[0].cellSize,
  });
  const offset = { x: 0.3, y: -8 };
  expect(group).toMatchObject({ kind: 'group', visible: false, opacity: 0, tint: '#808080', offset, properties });
  expect(group.layers[0]).toMatchObject({
    kind: 'image',
    image: { path: 'images/sky.png' },
    repeatX: false,
    repeatY: true,
    offset,
  });

  const { objects } = group.layers[1];
  expect(objects).toMatchObject(
    placedObjects(yard.layers).map((each) => {
      const { id, name, visible, x, y, rotation, shape, role } = each.object;
      const { points, closed, radius } = objectOutline(each);
      const outline = { points: points.map(nearly), closed, radius: expect.closeTo(radius, 9) };
      const position = nearly({ x: x + offset.x, y: y + offset.y });
      return { id, name, visible, position, rotation, shape, role: asRole(role, objects[0].role), outline };
    }),
  );
});

cppTest('tilesets, agent types and images are the project’s', () => {
  const [project, sky, missing] = ask(['project'], ['image', 'images/sky.png'], ['image', 'images/missing.png']);
  const [sheet] = baked.project.tilesets;
  expect(project).toMatchObject({ name: 'Every feature', sceneNames: ['Yard', 'Cellar'] });
  expect(baked.project.agentTypes).toMatchObject(project.agentTypes);
  expect(project.tilesets).toMatchObject([
    {
      tileSize: { width: 16, height: 24 },
      image: sheet.image,
      drawOffset: sheet.drawOffset,
      tiles: {
        0: { solid: true, className: 'Wall', properties: sheet.tiles[0].properties.map(asProperty) },
        513: { area: sheet.tiles[513].area, animation: sheet.tiles[513].animation, shapes: [{ name: 'collider' }] },
      },
    },
    { id: 255, image: null, fit: 'contain' },
  ]);
  expect([sky, missing]).toEqual([[1, 2, 3], null]);
});

cppTest('a cell gives its tile and picture, at negative places too', () => {
  const places = [
    [1, 0],
    [-40, -1],
    [0, 0],
    [2 ** 31 - 1, -(2 ** 31)],
  ];
  const image = 'images/sheet.png';
  expect(ask(...places.map((place) => ['tile', 'Tiles', ...place]))).toEqual([
    { bits: makeTile(1, 513, FLIP_X + FLIP_DIAGONAL), image, part: { left: 19, top: 27, right: 35, bottom: 51 } },
    { bits: makeTile(1, 0), image, part: { left: 1, top: 1, right: 17, bottom: 25 } },
    null,
    null,
  ]);
});

cppTest('the frozen pack of version 1 loads', () => {
  const bytes = fs.readFileSync(new URL('../../core/pack/fixtures/version-1.pack', import.meta.url));
  const [, path] = probeScene(bytes, [['navigator'], ['findPath', 50, 50, 0, 250, 50, 0]]);
  expect(path).toMatchObject({ status: 'complete', length: 200 });
});

/** Tiles with shapes under every flip, on a shifted grid of another size, and props that are stretched and turned. */
function clutter(between, fitToCell) {
  const anyTile = () => makeTile(1, pick(between, [0, 1, 2, 5, 6]), Math.floor(between(0, 8)) * FLIP_DIAGONAL);
  const size = () => ({ width: between(8, 40), height: between(8, 40) });
  const props = Array.from({ length: 12 }, () => ({
    ...messyFigure(between, 200, 200),
    shape: { kind: 'prop', tile: anyTile(), anchor: { x: 0.5, y: 1 }, ...size() },
    role: { kind: pick(between, ['none', 'collider', 'trap']) },
  }));
  const scene = room(200, 200, [...props, ...Array.from({ length: 4 }, () => messyFigure(between, 200, 200))]);
  const anyCell = () => ({ column: Math.floor(between(-3, 8)), row: Math.floor(between(-3, 8)), value: anyTile() });
  const cells = withCells({}, Array.from({ length: 40 }, anyCell));
  scene.layers[0] = { ...scene.layers[0], cells, cellSize: { width: 20, height: 12 }, offset: { x: 43.5, y: 61 } };
  const project = projectOf(scene);
  const shaped = () => ({ ...newTileInfo(), shapes: objectsOf([0, 1].map(() => messyFigure(between, 16, 16, 24))) });
  const [tileset] = project.tilesets;
  const tiles = { ...tileset.tiles, 5: shaped(), 6: shaped() };
  return { ...project, agentTypes: [], tilesets: [{ ...tileset, tiles, fitToCell, drawOffset: { x: 2, y: -3 } }] };
}

cppTest.each([undefined, 'stretch', 'contain'])('colliders cover what the bake takes as solid (fit: %s)', (fit) => {
  const between = seeded(fit?.charCodeAt(0) ?? 1);
  const project = clutter(between, fit);
  const window = { left: 30, top: 40, right: 170, bottom: 150 };
  const wanted = new SceneSources(project, project.scenes[0]).solidsIn(window);
  const [solids] = probeScene(bytesOf(project), [['colliders', ...Object.values(window)]]);
  const clearance = (outlines, point) => Math.min(10, ...outlines.map((outline) => distanceToOutline(outline, point)));
  expect(wanted.length).toBeGreaterThan(10);
  for (let i = 0; i < 500; i++) {
    const point = { x: between(30, 170), y: between(40, 150) };
    expect(clearance(solids, point)).toBeCloseTo(clearance(wanted, point), 6);
  }
});

cppTest('world positions are those of the TypeScript runtime', () => {
  const named = (name, id) => room(64, 32, [], { name, id });
  const project = joinedProject(
    placed(named('West', 1), -64, 16, { depth: -1 }),
    placed(named('East', 2), 0, 0, { depth: -1 }),
    named('Inn', 3),
  );
  // A join that no longer touches is left out.
  project.scenes.push({ ...placed(named('Far', 4), 1, 32.5, { depth: -1 }), joins: [2, 99] });
  const bytes = bytesOf(project);
  const names = project.scenes.map(({ name }) => name);
  const answers = probeScene(
    bytes,
    names.map((name) => ['worldPosition', name]),
  );
  expect(answers).toEqual(names.map(loadPack(bytes).worldPosition));
  expect(answers.map((position) => position?.joins)).toEqual([['East'], ['West'], undefined, []]);
});

cppTest("a teleport's role has its point or its cell", () => {
  const hole = (place) => ({ ...box(8, 8, 16, 16), role: { kind: 'teleport', scene: '', target: '', ...place } });
  const project = projectOf(room(64, 32, [hole({ x: -4.5, y: 0 }), hole({ column: 2, row: 1 })]));
  const [{ layers }] = probeScene(bytesOf(project), [['contents']]);
  expect(layers.flatMap(({ objects = [] }) => objects.map(({ role }) => role))).toMatchObject([
    { x: -4.5, y: 0, column: null, row: null },
    { x: null, y: null, column: 2, row: 1 },
  ]);
});

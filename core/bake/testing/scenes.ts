// Builders for test scenes, and a seeded source of messy ones.
import { gridFromBlocks } from '../../scene/cells.ts';
import {
  newObject,
  newObjectLayer,
  newProject,
  newScene,
  newTileInfo,
  newTileLayer,
  newTileset,
} from '../../scene/defaults.ts';
import { makeTile } from '../../scene/tile.ts';

export const at = (x, y) => ({ x, y });
const figure = (x, y, shape, rotation = 0) => ({ x, y, rotation, shape });
export const box = (left, top, right, bottom, rotation = 0) =>
  figure(left, top, { kind: 'rectangle', width: right - left, height: bottom - top }, rotation);
export const circle = (x, y, radius) =>
  figure(x - radius, y - radius, { kind: 'ellipse', width: 2 * radius, height: 2 * radius });
export const polygon = (...xy) => figure(0, 0, { kind: 'polygon', points: xy.map(([x, y]) => at(x, y)) });
export const line = (...xy) => figure(0, 0, { kind: 'polyline', points: xy.map(([x, y]) => at(x, y)) });
export const spot = (x, y) => figure(x, y, { kind: 'point' });

const withRole = (shape, role, name = '') => ({ ...shape, role, name });
const crossing = { oneWay: false, requires: '', cost: null, enabled: true };
export const area = (type, shape, overpass = false) => withRole(shape, { kind: 'area', area: type, overpass });
export const door = (name, shape, more = {}) => withRole(shape, { kind: 'door', open: false, key: '', ...more }, name);
export const link = (name, from, to, more = {}) =>
  withRole(line(from, to), { kind: 'link', fromSurface: null, toSurface: null, ...crossing, ...more }, name);
export const border = (name, shape, fromArea, toArea, spacing, more = {}) =>
  withRole(shape, { kind: 'border', fromArea, toArea, spacing, ...crossing, ...more }, name);
export const item = (name, x, y, ...tags) => withRole(spot(x, y), { kind: 'item', tags }, name);
export const spawn = (name, x, y, agent) => withRole(spot(x, y), { kind: 'spawn', agent }, name);
export const teleport = (name, x, y, scene, target) =>
  withRole(box(x - 4, y - 4, x + 4, y + 4), { kind: 'teleport', scene, target }, name);
export const routeCheck = (name, from, to, agent, expect = 'reachable') =>
  withRole(line(from, to), { kind: 'route', agent, expect }, name);

export const WALL_TILE = makeTile(1, 0);
export const FLOOR_TILE = makeTile(1, 1);
export const SLOPE_TILE = makeTile(1, 2);
export const WATER_TILE = makeTile(1, 3);
export const ROAD_TILE = makeTile(1, 4);
const TILES = { '#': WALL_TILE, '.': FLOOR_TILE, '/': SLOPE_TILE, '~': WATER_TILE, '=': ROAD_TILE };

export function testTileset(size = 16) {
  const slope = newObject(1, polygon([0, 0], [size, 0], [0, size / 2]), { kind: 'collider' });
  return {
    ...newTileset(1, 'tiles', size),
    image: { path: 'images/tiles.png', width: 8 * size, height: size },
    tiles: {
      0: { ...newTileInfo(), solid: true },
      2: { ...newTileInfo(), shapes: [slope] },
      3: { ...newTileInfo(), area: 8 },
      4: { ...newTileInfo(), area: 5 },
    },
  };
}

/** Figures with no role are colliders. Ids follow their order, from `firstId`. */
export const objectsOf = (figures, firstId = 1) =>
  figures.map((each, i) => newObject(firstId + i, each, each.role ?? { kind: 'collider' }, each.name));

/** A scene of that size in map units. `rows` draws tiles with # . / ~ and =. */
export function room(width, height, figures = [], { tile = 16, rows = [], name = 'Room', id = 1 } = {}) {
  const range = { left: 0, top: 0, right: rows[0]?.length ?? 0, bottom: rows.length };
  const cells = gridFromBlocks([{ range, cells: [...rows.join('')].map((letter) => TILES[letter] ?? 0) }]);
  return {
    ...newScene(id, name, 1, 1, tile),
    bounds: { left: 0, top: 0, right: width, bottom: height },
    layers: [
      { ...newTileLayer(1, 'Tiles'), cells },
      { ...newObjectLayer(2, 'Objects'), objects: objectsOf(figures) },
    ],
  };
}

export const projectOf = (...scenes) => ({
  ...newProject('Test', scenes),
  tilesets: [testTileset(scenes[0].tileWidth)],
});

/** `costs` is by area type id. */
export const priced = (project, costs) => ({
  ...project,
  areaTypes: project.areaTypes.map((type) => ({ ...type, cost: costs[type.id] ?? type.cost })),
});

/** Returns between(low, high), a repeatable stream. */
export function seeded(seed) {
  let state = (Math.abs(seed) * 7919 + 13) % 2147483646 || 1;
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
  for (let i = 0; i < 8; i++) between(0, 1);
  return between;
}

export const pick = (between, choices) => choices[Math.floor(between(0, choices.length))];

/** Any kind of shape. Half are snapped to a coarse grid, so that edges overlap and corners touch. */
export function messyFigure(between, width, height, size = 90) {
  const grain = pick(between, [0, 0, 4, 16]);
  const snap = (value) => (grain ? Math.round(value / grain) * grain : value);
  const [x, y] = [snap(between(-10, width)), snap(between(-10, height))];
  const span = () => snap(between(0, size));
  const scatter = (count) => Array.from({ length: count }, () => [x + span(), y + span()]);
  const rotation = grain ? pick(between, [0, 0, 45, 90]) : between(0, 360);
  return pick(between, [
    () => box(x, y, x + span(), y + span() / 2, rotation),
    () => circle(x, y, span() / 3),
    () => figure(x, y, { kind: pick(between, ['ellipse', 'capsule']), width: span(), height: span() / 2 }, rotation),
    () => polygon(...scatter(3)),
    () => polygon(...scatter(6)),
    () => line(...scatter(3)),
  ])();
}

export function messyRows(between, columns, rows, letters) {
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => pick(between, letters)).join(''));
}

/** Tiles, colliders, areas and doors in a heap, over several chunks. */
export function messyProject(seed) {
  const between = seeded(seed);
  const [width, height, tile] = [300, 280, 4];
  const shape = () => messyFigure(between, width, height);
  const figures = [
    ...Array.from({ length: 10 }, shape),
    ...Array.from({ length: 6 }, () => area(pick(between, [1, 4, 5, 6, 8]), shape(), between(0, 1) < 0.2)),
    ...Array.from({ length: 2 }, (_, i) => door(`door ${i}`, shape())),
  ];
  const rows = messyRows(between, 40, 40, `${'.'.repeat(pick(between, [20, 200]))}#/~====`);
  return projectOf(room(width, height, figures, { tile, rows }));
}

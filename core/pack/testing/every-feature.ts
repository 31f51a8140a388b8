import { EVERY_NPC_RULE, NPC_ROLES, VEHICLE } from '../../formats/testing/npc-data.ts';
import { withCells } from '../../scene/cells.ts';
import {
  AREA,
  newAgentType,
  newGroupLayer,
  newImageLayer,
  newObject,
  newObjectLayer,
  newProject,
  newScene,
  newTileInfo,
  newTileLayer,
  newTileset,
  SURFACE,
} from '../../scene/defaults.ts';
import { FLIP_DIAGONAL, FLIP_X, makeTile } from '../../scene/tile.ts';
import { readPack } from '../read.ts';

const properties = [
  { name: 'motto', type: 'string', value: '\ufeffKylä 🏰' },
  { name: 'paint', type: 'color', value: '#11223344' },
  { name: 'script', type: 'file', value: 'scripts/a.lua' },
  { name: 'gold', type: 'int', value: 2 ** 40 + 1 },
  { name: 'boss', type: 'object', value: 3 },
  { name: 'loot', type: 'class', className: 'Loot', value: [{ name: 'rare', type: 'bool', value: true }] },
  { name: 'odds', type: 'list', value: [{ type: 'float', value: 0.1 }] },
];

const size = { width: 10.25, height: 1 / 3 };
const points = [
  { x: 0.1, y: -7 },
  { x: 30, y: 1e-9 },
  { x: 4, y: 22 },
];
const crossing = { oneWay: true, requires: 'wings', cost: 0, enabled: false };
const objects = [
  [{ kind: 'ellipse', ...size }, { kind: 'collider' }],
  [
    { kind: 'rectangle', ...size },
    { kind: 'door', open: true, key: 'brass' },
  ],
  [
    { kind: 'polyline', points },
    { kind: 'link', fromSurface: null, toSurface: SURFACE.water, ...crossing },
  ],
  [
    { kind: 'polygon', points },
    { kind: 'border', fromArea: AREA.bank, toArea: AREA.shore, spacing: 24, ...crossing, cost: null },
  ],
  [
    { kind: 'capsule', ...size },
    { kind: 'area', area: AREA.road, overpass: true },
  ],
  [{ kind: 'text', text: 'Beware', ...size }, { kind: 'none' }],
  [{ kind: 'prop', tile: makeTile(255, 7, FLIP_X), anchor: { x: 0.5, y: 1 }, ...size }, { kind: 'trap' }],
  [{ kind: 'point' }, { kind: 'teleport', scene: 'Cellar', target: 'stairs' }],
  [{ kind: 'point' }, { kind: 'item', tags: ['food', ''] }],
  [{ kind: 'point' }, { kind: 'spawn', agent: 'imp' }],
  [
    { kind: 'polyline', points },
    { kind: 'route', agent: 'imp', expect: 'unreachable' },
  ],
  ...NPC_ROLES.map((role) => [{ kind: 'point' }, role]),
].map(([shape, role], i) => newObject(i + 1, { x: i / 7, y: -i - 1, rotation: 15 * i, shape }, role, role.kind));

const sheet = {
  ...newTileset(1, 'Sheet', 16, 24),
  image: { path: 'images/sheet.png', width: 64, height: 48, transparentColor: '#ff00ff' },
  margin: 1,
  spacing: 2,
  drawOffset: { x: -3, y: 0.5 },
  tiles: {
    0: { ...newTileInfo(), solid: true, className: 'Wall', properties },
    513: { ...newTileInfo(), shapes: [objects[0]], area: AREA.water, animation: [{ tileId: 1, milliseconds: 80 }] },
  },
};
const collection = {
  ...newTileset(255, 'Collection', 32),
  fitToCell: 'contain',
  tiles: {
    7: {
      ...newTileInfo(),
      image: { path: 'images/missing.png', width: 9, height: 9 },
      imageRect: { x: 1, y: 2, width: 3, height: 4 },
    },
  },
};

/** Two squares side by side, the second of them road under a door. */
function twoSquares() {
  const corners = [0, 0, 16, 0, 16, 16, 0, 16, 16, 0, 32, 0, 32, 16, 16, 16];
  return {
    surface: SURFACE.land,
    radius: 0,
    chunkPolygonStart: Uint32Array.of(0, 2),
    polygonEdgeStart: Uint32Array.of(0, 4, 8),
    polygonRegion: Uint32Array.of(0, 1),
    edgePoints: Int32Array.from(corners, (units) => 256 * units),
    edgeTwin: Int32Array.of(-1, 7, -1, -1, -1, -1, -1, 1),
    regionArea: Uint32Array.of(AREA.walkable, AREA.road),
    regionDoorStart: Uint32Array.of(0, 0, 1),
    regionDoors: Uint32Array.of(2),
    regionNeighbourStart: Uint32Array.of(0, 1, 2),
    regionNeighbours: Uint32Array.of(1, 0),
  };
}

/** Uses every field of version 1, and nothing that a pack leaves out. A frozen pack holds it, so it never changes. */
export function everyFeature() {
  const cells = withCells({}, [
    { column: 1, row: 0, value: makeTile(1, 513, FLIP_X + FLIP_DIAGONAL) },
    { column: -40, row: -1, value: makeTile(1, 0) },
  ]);
  const tiles = { ...newTileLayer(1, 'Tiles'), cells, solid: true, area: AREA.terrain, cellSize: size };
  const sky = { ...newImageLayer(2, 'Sky'), image: { path: 'images/sky.png', width: 2, height: 1 }, repeatY: true };
  const things = { ...newObjectLayer(3, 'Things'), objects: objects.with(5, { ...objects[5], visible: false }) };
  const group = { ...newGroupLayer(4, 'Group'), layers: [sky, things], visible: false, opacity: 0, tint: '#808080' };
  const yard = {
    ...newScene(1, 'Yard', 2, 1),
    background: '#102030',
    paintedAreas: withCells({}, [{ column: 1, row: 0, value: AREA.road }]),
    layers: [tiles, { ...group, offset: { x: 0.3, y: -8 }, properties }],
    properties,
  };
  const imp = { ...newAgentType(4, 'imp', 0), costs: { [AREA.road]: 0.5 }, forbiddenAreas: [3], abilities: ['wings'] };
  const scenes = [yard, { ...newScene(2, 'Cellar', 0, 0), bounds: { left: -16, top: -32, right: 0, bottom: 0 } }];
  return {
    project: {
      ...newProject('Every feature', scenes),
      tilesets: [sheet, collection],
      agentTypes: [{ ...imp, ...VEHICLE }],
      npcs: EVERY_NPC_RULE,
      properties,
    },
    images: new Map([
      ['images/sky.png', Uint8Array.of(1, 2, 3)],
      ['images/sheet.png', Uint8Array.of(4, 5, 6, 7, 8)],
    ]),
    warnings: [],
    scenes: [
      { meshes: [twoSquares()], links: [{ objectId: 3, from: points[0], to: points[2] }] },
      { meshes: [], links: [] },
    ],
    polygonCount: 2,
  };
}

/** Decodes the whole of a pack, into the shape that a baked project has. */
export function readWholePack(bytes) {
  const { project, sceneNames, readScene } = readPack(bytes);
  const scenes = sceneNames.map((_, index) => readScene(index));
  return {
    project: { ...project, scenes: scenes.map(({ scene }) => scene) },
    scenes: scenes.map(({ baked }) => baked),
  };
}

import { gridFromBlocks, withCells } from '../../../scene/cells.ts';
import * as make from '../../../scene/defaults.ts';
import { bindNames } from '../../../scene/references/names.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, makeTile } from '../../../scene/tile.ts';
import { EVERY_NPC_RULE, NPC_ROLES, VEHICLE } from '../../testing/npc-data.ts';

const properties = [
  { name: 'note', type: 'string', value: 'two\nlines, "quoted" ä 🌲' },
  { name: 'tone', type: 'color', value: '' },
  { name: 'script', type: 'file', value: '../gate.lua' },
  { name: 'mood', type: 'int', value: -3, className: 'Mood' },
  { name: 'third', type: 'float', value: 1 / 3 },
  { name: 'lever', type: 'object', value: 4 },
  { name: 'lit', type: 'bool', value: false },
  { name: 'loot', type: 'class', value: [{ name: 'coins', type: 'list', value: [{ type: 'int', value: 2 }] }] },
];
const annotated = { properties, foreign: { tiled: { z: [1, null, { deep: true }], a: '' } } };
const size = { width: 12.5, height: 7 };
const points = [
  { x: 0, y: 0 },
  { x: 10.125, y: -3 },
  { x: 0.1 + 0.2, y: 9 },
];
const crossing = { oneWay: true, requires: 'rope', cost: 12, enabled: false };

function objects() {
  return [
    [{ kind: 'point' }, { kind: 'none' }],
    [{ kind: 'polygon', points }, { kind: 'collider' }],
    [
      { kind: 'ellipse', ...size },
      { kind: 'area', area: 5, overpass: true },
    ],
    [
      { kind: 'polyline', points },
      { kind: 'link', fromSurface: 1, toSurface: 2, ...crossing },
    ],
    [
      { kind: 'capsule', ...size },
      { kind: 'border', fromArea: 7, toArea: 6, spacing: 16, ...crossing },
    ],
    [
      { kind: 'rectangle', ...size },
      { kind: 'door', open: true, key: 'brass' },
    ],
    [
      { kind: 'text', text: 'Down', ...size },
      { kind: 'teleport', scene: 'Cellar', target: 'stairs' },
    ],
    [{ kind: 'prop', tile: makeTile(2, 7, FLIP_X), anchor: { x: 0, y: 1 }, ...size }, { kind: 'trap' }],
    [{ kind: 'point' }, { kind: 'item', tags: ['food', 'red'] }],
    [{ kind: 'point' }, { kind: 'spawn', agent: 'small' }],
    [
      { kind: 'polyline', points },
      { kind: 'route', agent: '', expect: 'unreachable' },
    ],
    ...NPC_ROLES.map((role) => [{ kind: 'point' }, role]),
  ].map(([shape, role], i) => make.newObject(i + 1, { x: i * 8.5, y: -4, rotation: i % 2 ? 30 : 0, shape }, role));
}

function tilesets() {
  const image = { path: 'images/sheet.png', width: 64, height: 32, transparentColor: '#ff00ff' };
  const wall = { className: 'Wall', solid: true, shapes: objects().slice(1, 2), area: 4, weight: 0.5, ...annotated };
  const terrainSet = {
    name: 'Ground',
    kind: 'corner',
    terrains: [{ name: 'Grass', color: '#00ff00', ...annotated }],
    tiles: { 513: [0, 1, 0, 1, 0, 0, 0, 1] },
    ...annotated,
  };
  const tree = { image: { path: '../art/tree.png', ...size }, imageRect: { x: 1, y: 2, ...size } };
  return [
    {
      ...make.newTileset(1, 'Sheet', 16, 8),
      ...{ image, margin: 1, spacing: 2, drawOffset: { x: 0, y: 4 }, fitToCell: 'contain' },
      tiles: { 0: make.newTileInfo(), 513: { ...wall, animation: [{ tileId: 1, milliseconds: 100 }] } },
      terrainSets: [terrainSet],
      ...annotated,
    },
    { ...make.newTileset(2, 'Props', 16), tiles: { 7: { ...make.newTileInfo(), ...tree } } },
  ];
}

function yard() {
  const [floor, wall] = [makeTile(1, 0), makeTile(1, 513, FLIP_X + FLIP_Y + FLIP_DIAGONAL)];
  const cells = gridFromBlocks([
    { range: { left: -2, top: -1, right: 2, bottom: 1 }, cells: [floor, floor, floor, wall, 0, wall, 0, floor] },
  ]);
  const inner = [
    { ...make.newTileLayer(2, 'Walls'), cells, solid: true, area: 5, cellSize: { width: 8, height: 8 } },
    {
      ...make.newImageLayer(3, 'Sketch'),
      ...{ image: { path: 'images/sketch.png', ...size }, repeatX: true, repeatY: true },
    },
  ];
  const look = { visible: false, locked: true, opacity: 0.25, offset: { x: 1.5, y: -2 }, tint: '#11223344' };
  const sign = { ...objects()[0], id: 99, name: 'sign', className: 'Sign', visible: false, ...annotated };
  return {
    ...make.newScene(1, 'Yard', 40, 30),
    bounds: { left: -32, top: -16, right: 640, bottom: 480 },
    background: '#102030',
    paintedAreas: withCells({}, [{ column: 35, row: 2, value: 8 }]),
    layers: [
      { ...make.newGroupLayer(1, 'Building'), ...look, ...annotated, layers: inner },
      { ...make.newObjectLayer(4, 'Things'), objects: [...objects(), sign] },
    ],
    ...annotated,
  };
}

/** Uses every field, shape and role of version 1. A frozen project holds it, so it never changes. */
export function fullProject() {
  const otter = { surfaces: [1, 2], costs: { 8: 0.5 }, forbiddenAreas: [5], abilities: ['swim'], ...VEHICLE };
  return bindNames({
    ...make.newProject('Everything', [yard(), make.newScene(2, 'Cellar', 4, 4)]),
    tilesets: tilesets(),
    npcs: EVERY_NPC_RULE,
    agentTypes: [make.newAgentType(1, 'small', 4), { ...make.newAgentType(7, 'otter', 0), ...otter }],
    exportOnSave: '../game/level.pack',
    source: { paths: ['../yard.tmx'], rules: [{ layer: 'Pond', is: 'area', area: 'Water', keepOwn: true }] },
    ...annotated,
  });
}

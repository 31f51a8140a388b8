import { AREA, newScene, SURFACE } from '../../../core/scene/defaults.ts';
import type { Role } from '../../../core/scene/objects.ts';
import { chance, pick } from '../art/picture.ts';
import { RIVERBED } from '../art/riverbed.ts';
import { choices, ofType } from '../object-types.ts';
import { housePrefab, withPrefab } from '../prefabs.ts';
import { roadLayer } from '../roads.ts';
import {
  block,
  Canvas,
  distanceToPath,
  type GridPoint,
  line,
  type NamedObject,
  objectLayer,
  places,
  prop,
  rectangle,
  spawn,
} from '../scene-parts.ts';
import { ruleLayer } from '../tile-rules.ts';
import { drawTrees } from '../tree-tiles.ts';
import { CRATE_FIELD, SUPPLY, TYPE } from './object-types.ts';
import { streetRules } from './street-rules.ts';
import { BRIDGE_COLUMNS, drawRiverbed, drawTown } from './tiles.ts';

const [COLUMNS, ROWS] = [50, 32];

type Stamps = ReturnType<typeof drawTown>['stamps'];

const NARROWS = places('32,0 32,8 35,14');
const POOL = places('35,16 34,22 35,25');
const OUTFLOW = places('35,25 39,33');
const BEACH = places('26,25 29,30');

function terrainAt(x: number, y: number): number {
  const from = (path: GridPoint[]) => distanceToPath(x, y, path);
  const fromWater = Math.min(from(NARROWS) - 3.2, from(POOL) - 6.4, from(OUTFLOW) - 4.2);
  // Each band is wider than a tile's diagonal, so that no tile holds three terrains.
  if (fromWater <= 1.6) return fromWater <= 0 ? RIVERBED.water : RIVERBED.shore;
  return fromWater <= 3.3 || from(BEACH) <= 4.5 ? RIVERBED.bank : RIVERBED.grass;
}

/** By their first and last cells: the forecourt, Station Road, High Street and Ferry Lane. */
const STREETS = ['3,8 7,9', '0,10 13,12', '14,0 16,31', '17,19 23,21'].map(places).flatMap(([a, b]) => block(a, b));
const SLIPWAY: GridPoint = [24, 19];

const PAVED = [...STREETS, ...block(SLIPWAY, [24, 21])];
const hasStreet = (column: number, row: number) => PAVED.some(([x, y]) => x === column && y === row);

function paintDetails(stamps: Stamps): Canvas {
  const meadow = [...stamps.flowers, stamps.tuft, stamps.tuft, stamps.tuft];
  const isLawn = (column: number, row: number) =>
    !hasStreet(column, row) &&
    block([column, row], [column + 1, row + 1]).every(([x, y]) => terrainAt(x, y) === RIVERBED.grass);
  return new Canvas(COLUMNS, ROWS)
    .fill((x, y) => (isLawn(x, y) && chance(x, y, 3) < 0.2 ? pick(meadow, x, y, 9)[0][0] : 0))
    .stamp(stamps.slipway, SLIPWAY)
    .stamp(stamps.lineAcross, ...block([0, 11], [13, 11]), ...block([17, 20], [22, 20]))
    .stamp(stamps.lineDown, ...block([15, 0], [15, 31]).filter(([, row]) => ![3, 11, 20].includes(row)))
    .stamp(stamps.zebra, [14, 3])
    .stamp(stamps.keepClear, [3, 8])
    .stamp(stamps.reeds, ...places('27,8 27,9 28,11 36,7 38,9 41,11 42,14 41,23 42,26 27,0 36,0'))
    .stamp(stamps.lilies, ...places('29,9 37,9 41,13 41,21 41,25'))
    .stamp(stamps.duck, ...places('30,7 31,8'))
    .stamp(stamps.paddle, [38, 18])
    .stamp(stamps.towels[0], [24, 27])
    .stamp(stamps.towels[1], [27, 30])
    .stamp(stamps.jetty, [25, 23])
    .stamp(stamps.bridge, [26, 2]);
}

function paintThings(stamps: Stamps): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(stamps.station, [3, 3])
    .stamp(stamps.aidTent, [19, 13])
    .stamp(stamps.campTent, [44, 6])
    .stamp(stamps.stump, ...places('45,10 20,1'))
    .stamp(stamps.cars[0], [11, 19])
    .stamp(stamps.cars[1], [17, 23])
    .stamp(stamps.cars[2], [17, 25])
    .stamp(stamps.parasols[0], [22, 26])
    .stamp(stamps.parasols[1], [25, 29])
    .stamp(stamps.canoe, [36, 17])
    .stamp(stamps.buoy, ...places('31,26 33,29 31,15'))
    .stamp(stamps.rockInWater, ...places('34,9 39,28 40,29'))
    .stamp(stamps.rock, ...places('25,10 43,18 44,27 39,6'))
    .stamp(stamps.hydrant, ...places('13,9 17,18'))
    .stamp(stamps.cone, ...places('2,9 23,18 23,22'))
    .stamp(stamps.lifebelt, ...places('24,24 25,6'))
    .stamp(stamps.table, ...places('19,28 41,3'))
    .stamp(stamps.bush, ...places('0,18 5,18 11,7 12,13 1,26 7,27 22,9 12,27 46,14'))
    .stamp(stamps.berries, ...places('6,18 2,7 17,9 6,26 45,22'));
}

const PINES = '40,0 43,1 45,0 47,1 49,0 46,3 48,3 49,6 48,9 49,12 47,13 48,16 46,18 49,19 47,22 49,25 47,28 49,31';
const OAKS = '0,1 3,0 7,1 11,1 0,5 18,1 23,0 0,30 3,31 6,30 10,31 18,31 0,22';

function paintTrees({ oaks, pines, maple, cherry }: ReturnType<typeof drawTrees>['stamps']): Canvas {
  const canvas = new Canvas(COLUMNS, ROWS);
  for (const place of places(PINES)) canvas.stamp(pick(pines, ...place), place);
  for (const place of places(OAKS)) canvas.stamp(pick(oaks, ...place), place);
  return canvas.stamp(maple, ...places('12,5 23,12')).stamp(cherry, ...places('12,16 7,22'));
}

const LADDER: Role = {
  kind: 'link',
  fromSurface: SURFACE.water,
  toSurface: SURFACE.land,
  oneWay: true,
  requires: '',
  cost: null,
  enabled: true,
};

const DECKS: NamedObject[] = [
  ['footbridge', rectangle(26, 2.75, BRIDGE_COLUMNS, 2.25), { kind: 'area', area: AREA.walkable, overpass: true }],
  ['jetty', rectangle(25, 23, 4.75, 1), { kind: 'area', area: AREA.walkable, overpass: false }],
  ['ladder', line([30.5, 23.5], [29.25, 23.5]), LADDER],
];

function propsOf({ crate, campfire }: Stamps): NamedObject[] {
  return [
    ofType(TYPE.campfire, ['', prop(43, 9, campfire), { kind: 'none' }]),
    ofType(TYPE.crate, ['first aid', prop(18, 15, crate), { kind: 'none' }], {
      [CRATE_FIELD.contents]: choices(SUPPLY.blankets, SUPPLY.oxygen),
    }),
    ofType(TYPE.crate, ['tackle', prop(22, 15, crate), { kind: 'none' }], {
      [CRATE_FIELD.contents]: choices(SUPPLY.rope),
      [CRATE_FIELD.kilograms]: 30,
    }),
  ];
}

const ROADS = roadLayer(
  7,
  {
    station: [5.5, 11.5],
    junction: [15.5, 11.5],
    'ferry lane': [15.5, 20.5],
    slipway: [23, 20.5],
    'aid post': [20.5, 17.5],
  },
  [{ through: ['station', 'junction', 'ferry lane', 'slipway'] }],
);

const member = (role: string) => ({ behaviour: role, unit: 'crew', unitRole: role });
const SWIMMER = { behaviour: 'swimmer' };

export const MEDIC = ofType(TYPE.medic, spawn('medic', [9.5, 13.75], 'firefighter', member('medic')));

const PEOPLE: NamedObject[] = [
  spawn('truck', [5.5, 9.25], 'truck', member('truck')),
  spawn('boat', [28.5, 20.5], 'boat', member('boat')),
  spawn('drone', [11.5, 8.5], 'drone', member('drone')),
  spawn('rescuer 1', [9, 8.75], 'firefighter', member('rescuer')),
  spawn('rescuer 2', [1, 8.5], 'firefighter', member('rescuer')),
  MEDIC,
  spawn('swimmer 1', [35, 13.5], 'swimmer', SWIMMER),
  spawn('swimmer 2', [38, 20.5], 'swimmer', SWIMMER),
  spawn('swimmer 3', [36, 26], 'swimmer', SWIMMER),
];

const check = (name: string, from: GridPoint, to: GridPoint, agent: string): NamedObject => [
  name,
  line(from, to),
  { kind: 'route', agent, expect: 'reachable' },
];

const CHECKS = [
  check('the truck reaches the slipway', [5.5, 10.5], [21, 20.5], 'truck'),
  check('the boat passes under the bridge', [34, 8], [34, 1], 'boat'),
];

export function buildRiver() {
  const [riverbed, town, trees] = [drawRiverbed(), drawTown(), drawTrees()];
  const ground = new Canvas(COLUMNS, ROWS).fill((column, row) => riverbed.terrain.tileAt(column, row, terrainAt));
  const { values, street, ramp, streets } = streetRules(town.stamps);
  const plan = values.layerOf(10, new Canvas(COLUMNS, ROWS).stamp(ramp, ...PAVED).stamp(street, ...STREETS));
  const layers = [
    ground.toLayer(1, 'Ground'),
    plan,
    ruleLayer(2, streets, plan.id),
    paintDetails(town.stamps).toLayer(3, 'Details'),
    paintThings(town.stamps).toLayer(4, 'Things'),
    paintTrees(trees.stamps).toLayer(5, 'Trees'),
    objectLayer(11, 'Props', propsOf(town.stamps)),
    objectLayer(6, 'Decks', DECKS),
    ROADS,
    objectLayer(8, 'People', PEOPLE),
    objectLayer(9, 'Route checks', CHECKS),
  ];
  const onLayers = { tiles: 'Things', objects: 'Props' };
  const cottage = housePrefab(11, 'Cottage', town.stamps.cottage, onLayers);
  const townhouse = housePrefab(12, 'Townhouse', town.stamps.townhouse, onLayers);
  const bare = { ...newScene(1, 'River', COLUMNS, ROWS), layers };
  return {
    scene: withPrefab(withPrefab(bare, townhouse, ...places('1,14 8,23 18,5')), cottage, ...places('7,14 2,22')),
    sheets: [town.sheet, riverbed.sheet, trees.sheet, values],
    stamps: town.stamps,
    tileRuleSets: [streets],
    prefabs: [cottage, townhouse],
  };
}

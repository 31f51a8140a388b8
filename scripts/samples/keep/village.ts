import { newScene } from '../../../core/scene/defaults.ts';
import { GROUND } from '../art/ground.ts';
import { chance, pick } from '../art/picture.ts';
import { ofType } from '../object-types.ts';
import { housePrefab, withPrefab } from '../prefabs.ts';
import {
  block,
  Canvas,
  isNear,
  line,
  type NamedObject,
  objectLayer,
  places,
  point,
  rectangle,
  spawn,
} from '../scene-parts.ts';
import { ruleLayer } from '../tile-rules.ts';
import { drawTrees } from '../tree-tiles.ts';
import { farmRules } from './farm-rules.ts';
import { TYPE } from './object-types.ts';
import { VILLAGE_ROADS } from './roads.ts';
import { drawGround, drawVillage } from './village-tiles.ts';

const [COLUMNS, ROWS] = [48, 32];

type Stamps = ReturnType<typeof drawVillage>['stamps'];

const RIVER = places('12,0 12,3 10,7 10,11 11,14 11,21 10,24');
const ROADS = [
  '0,18 48,18',
  '33,10 33,28',
  '34,10 34,16',
  '19,28 33,28 33,32',
  '18,15 18,18',
  '19,15 19,18',
  '41,17 44,17',
  '4,14 4,18',
  '20,27 20,28',
  '27,27 27,28',
].map(places);

function openTerrainAt(x: number, y: number): number {
  const inOval = (centreX: number, centreY: number, radiusX: number, radiusY: number) =>
    Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1;
  if (isNear(x, y, RIVER, 1.3) || inOval(9, 26, 5.4, 3.3)) return GROUND.water;
  const courtyard = (x >= 32 && x <= 35 && y >= 4 && y <= 11) || (x >= 28 && x <= 41 && y >= 5 && y <= 6);
  if (courtyard || inOval(33, 17.5, 5.3, 3.2)) return GROUND.paving;
  const underBridge = x > 8 && x < 14;
  return !underBridge && ROADS.some((road) => isNear(x, y, road, 0.1)) ? GROUND.road : GROUND.grass;
}

const WOODS = ['0,0 8,0 5,4 0,7', '16,0 21,0 19,3', '0,24 0,32 3,32', '19,32 28,32', '38,32 48,32 48,24'].map(places);

function terrainAt(x: number, y: number): number {
  const isClear = block([x - 1, y - 1], [x + 1, y + 1]).every((place) => openTerrainAt(...place) === GROUND.grass);
  const reach = 1.9 + 1.2 * chance(x >> 1, y >> 1, 4);
  return isClear && WOODS.some((wood) => isNear(x, y, wood, reach)) ? GROUND.woodland : openTerrainAt(x, y);
}

function paintDetails(stamps: Stamps): Canvas {
  const meadow = [...stamps.flowers, stamps.tuft, stamps.tuft, stamps.tuft];
  const isLawn = (column: number, row: number) =>
    block([column, row], [column + 1, row + 1]).every(([x, y]) => openTerrainAt(x, y) === GROUND.grass);
  return new Canvas(COLUMNS, ROWS)
    .fill((column, row) =>
      isLawn(column, row) && chance(column, row, 7) < 0.2 ? pick(meadow, column, row, 9)[0][0] : 0,
    )
    .stamp(stamps.reeds, ...places('3,25 4,28 5,23 13,23 14,27 12,29 8,9 13,4 12,12'))
    .stamp(stamps.lilies, ...places('6,26 7,27 11,27 5,25 9,9'))
    .stamp(stamps.duck, ...places('9,25 10,26'))
    .stamp(stamps.hen, ...places('6,14 1,16 24,29 25,29'))
    .stamp(stamps.mushrooms, ...places('3,6 17,5 2,22 16,30'))
    .stamp(stamps.bridge, [8, 16]);
}

function paintWalls(stamps: Stamps): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(stamps.sideWall, ...block([24, 0], [24, 7]), ...block([45, 0], [45, 7]))
    .stamp(stamps.wall, ...block([25, 8], [44, 8]).filter(([column]) => column < 32 || column > 34))
    .stamp(stamps.slitWall, ...places('28,8 38,8 42,8'))
    .stamp(stamps.bannerWall, [40, 8])
    .stamp(stamps.ivyWall, ...places('26,8 29,8 37,8 43,8'));
}

function paintFarmland({ fence, wheat, vegetables }: ReturnType<typeof farmRules>): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(fence, ...block([36, 22], [45, 28]).filter(([column, row]) => row > 22 || column < 39 || column > 40))
    .stamp(fence, ...block([0, 15], [2, 15]), ...block([5, 15], [7, 15]))
    .stamp(wheat, ...block([37, 23], [41, 27]))
    .stamp(vegetables, ...block([42, 23], [44, 27]));
}

function paintBuildings(stamps: Stamps): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(stamps.donjon, [37, 0])
    .stamp(stamps.tower, [23, 5], [44, 5])
    .stamp(stamps.gatehouse, [30, 7])
    .stamp(stamps.tavern, [15, 10])
    .stamp(stamps.forge, [40, 11]);
}

function paintThings(stamps: Stamps): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(stamps.well, [32, 16])
    .stamp(stamps.fruitStall, [27, 13])
    .stamp(stamps.clothStall, [36, 13])
    .stamp(stamps.barrel, ...places('22,13 22,14 23,14 45,15 36,3 36,4 29,26'))
    .stamp(stamps.crate, ...places('26,14 25,0 26,0 25,1 43,4'))
    .stamp(stamps.table, ...places('15,15 21,15'))
    .stamp(stamps.sheep, ...places('19,7 21,8 17,8'))
    .stamp(stamps.anvil, [44, 16])
    .stamp(stamps.logs, ...places('6,13 45,14 22,26'))
    .stamp(stamps.hay, ...places('28,0 29,0 44,21 45,21'))
    .stamp(stamps.signpost, [15, 19])
    .stamp(stamps.rock, ...places('8,4 13,8 15,25 17,29 7,21'))
    .stamp(stamps.stump, ...places('4,7 25,20'))
    .stamp(stamps.bush, ...places('26,11 27,11 24,26 17,26 1,13 47,16 30,30'))
    .stamp(stamps.berries, ...places('29,11 37,11 23,26 14,14 0,20'));
}

const PINES =
  '0,0 2,0 4,0 6,0 8,0 1,1 3,1 5,1 7,2 0,3 2,3 4,3 1,4 5,4 0,6 2,6 0,8 15,0 17,0 19,0 21,0 18,1 20,2 22,1 47,1 47,4';
const OAKS =
  '16,2 18,4 21,5 6,7 0,11 0,23 1,26 0,29 2,31 5,31 15,31 20,31 22,31 27,31 37,31 42,31 45,31 47,30 47,26 47,22 31,2';

function paintTrees({ oaks, pines, maple, cherry }: ReturnType<typeof drawTrees>['stamps']): Canvas {
  const canvas = new Canvas(COLUMNS, ROWS);
  for (const place of places(PINES)) {
    canvas.stamp(pick(pines, ...place), place);
  }
  for (const place of places(OAKS)) {
    canvas.stamp(pick(oaks, ...place), place);
  }
  return canvas.stamp(maple, ...places('14,6 40,31 3,21')).stamp(cherry, ...places('16,23 30,24 34,2'));
}

const PLACES: NamedObject[] = [
  ['forge', point(42.5, 17), { kind: 'item', tags: ['work', 'forge'] }],
  ['tavern', point(18.5, 16), { kind: 'item', tags: ['food', 'tavern'] }],
  ['home', point(19.5, 27.75), { kind: 'item', tags: ['bed', 'home'] }],
  ['well', point(33, 19), { kind: 'item', tags: ['water'] }],
  ['market', point(28.5, 16), { kind: 'item', tags: ['food', 'market'] }],
  ['field', point(40, 25), { kind: 'item', tags: ['work', 'field'] }],
  ['gate', rectangle(32, 9, 3, 1), { kind: 'door', open: true, key: 'gate key' }],
  ['keep door', rectangle(39, 5, 2, 1.25), { kind: 'teleport', scene: 'Dungeon', target: 'foot of the stairs' }],
  ['courtyard', point(36.5, 6.5), { kind: 'none' }],
];

const OF_THE_WATCH = { faction: 'watch', unit: 'watch', unitRole: 'guard', keys: ['gate key'] };

export const VILLAGERS = {
  smith: ofType(TYPE.smith, spawn('smith', [26.5, 28], 'small')),
  farmer: ofType(TYPE.farmer, spawn('farmer', [3.5, 15], 'small')),
  innkeeper: ofType(TYPE.innkeeper, spawn('innkeeper', [19.5, 16.5], 'small')),
  thief: ofType(TYPE.thief, spawn('thief', [16.5, 6.5], 'small', { faction: 'thieves' })),
};

const PEOPLE: NamedObject[] = [
  VILLAGERS.smith,
  VILLAGERS.farmer,
  VILLAGERS.innkeeper,
  spawn('gate guard', [31, 12.5], 'medium', OF_THE_WATCH),
  spawn('yard guard', [28.5, 5], 'medium', OF_THE_WATCH),
  VILLAGERS.thief,
];

const CHECKS: NamedObject[] = [
  ['home to forge', line([19.5, 27.75], [42.5, 17]), { kind: 'route', agent: 'small', expect: 'reachable' }],
  ['a cart gets into the keep', line([2, 18], [33.5, 5]), { kind: 'route', agent: 'large', expect: 'reachable' }],
];

export function buildVillage() {
  const [ground, village, trees] = [drawGround(), drawVillage(), drawTrees()];
  const floor = new Canvas(COLUMNS, ROWS).fill((column, row) => ground.terrain.tileAt(column, row, terrainAt));
  const rules = farmRules(village.stamps);
  const farmland = rules.values.layerOf(11, paintFarmland(rules));
  const layers = [
    floor.toLayer(1, 'Ground'),
    paintDetails(village.stamps).toLayer(2, 'Details'),
    farmland,
    ruleLayer(12, rules.farms, farmland.id),
    paintWalls(village.stamps).toLayer(3, 'Walls'),
    paintBuildings(village.stamps).toLayer(4, 'Buildings'),
    paintThings(village.stamps).toLayer(5, 'Things'),
    paintTrees(trees.stamps).toLayer(6, 'Trees'),
    VILLAGE_ROADS,
    objectLayer(7, 'Places', PLACES),
    objectLayer(8, 'People', PEOPLE),
    objectLayer(9, 'Route checks', CHECKS),
  ];
  const onLayers = { tiles: 'Buildings', objects: 'Places' };
  const cottage = housePrefab(11, 'Cottage', village.stamps.cottage, onLayers);
  const townhouse = housePrefab(12, 'Townhouse', village.stamps.townhouse, onLayers);
  const bare = { ...newScene(1, 'Village', COLUMNS, ROWS), layers };
  return {
    scene: withPrefab(withPrefab(bare, cottage, [2, 9], [18, 22]), townhouse, [25, 22]),
    sheets: [village.sheet, ground.sheet, trees.sheet],
    values: rules.values,
    ruleSets: [rules.farms],
    prefabs: [cottage, townhouse],
  };
}

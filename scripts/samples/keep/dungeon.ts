import { newScene } from '../../../core/scene/defaults.ts';
import * as art from '../art/dungeon.ts';
import { CRYPT } from '../art/palette.ts';
import type { Picture } from '../art/picture.ts';
import { barrel, crate, table } from '../art/village-things.ts';
import { CornerTerrain } from '../corner-terrain.ts';
import { choices, ofType } from '../object-types.ts';
import { prefab, withPrefab } from '../prefabs.ts';
import {
  block,
  Canvas,
  type GridPoint,
  line,
  type NamedObject,
  objectId,
  objectLayer,
  places,
  point,
  prop,
  rectangle,
  spawn,
} from '../scene-parts.ts';
import { roundCollider, Sheet } from '../sheet.ts';
import { ruleLayer } from '../tile-rules.ts';
import { dungeonRules } from './dungeon-rules.ts';
import { CHEST_FIELD, LOOT, TYPE } from './object-types.ts';
import { DUNGEON_ROADS } from './roads.ts';

const [COLUMNS, ROWS] = [39, 26];

/** The floor, by the first and last cell of each room. A wall between two rooms is at least two cells thick. */
const ROOMS = {
  entrance: '2,17 9,23',
  corridor: '10,19 19,21',
  guardRoom: '20,17 29,23',
  hallway: '21,14 23,16',
  hall: '16,2 28,13',
  eastWing: '29,10 35,12',
  vaultDoorway: '33,8 35,9',
  vault: '32,2 36,7',
  crypt: '2,3 9,9',
  southPassage: '8,10 8,16',
  sidePassage: '10,7 15,7',
};

const FLOOR = Object.values(ROOMS)
  .map(places)
  .flatMap(([first, last]) => block(first, last));

function drawTiles() {
  const sheet = new Sheet(4, 'Dungeon', 12);
  const terrain = new CornerTerrain(sheet, {
    name: 'Dungeon',
    terrains: art.DUNGEON_TERRAINS,
    draw: art.dungeonTile,
    describe: (corners) => (corners.includes(art.DUNGEON.rock) ? { solid: true } : {}),
  });
  terrain.addTransitions(art.DUNGEON.rock, art.DUNGEON.floor);
  terrain.addVariants(art.DUNGEON.floor, 15);
  const round = (picture: Picture) => sheet.add(picture, { shapes: [roundCollider(8, 9, 6)], foot: 11 });
  const boxy = (picture: Picture) => sheet.add(picture, { blocks: [[1, 4, 15, 15]] });
  const stamps = {
    carpet: sheet.add(art.carpet()),
    glow: sheet.add(art.glow()),
    stairs: sheet.add(art.stairs()),
    door: sheet.add(art.lockedDoor()),
    pillar: sheet.add(art.pillar(), { blocks: [[1, 18, 15, 31]] }),
    tomb: sheet.add(art.tomb(), { blocks: [[1, 4, 15, 30]] }),
    torch: sheet.addAnimation([art.torch(0), art.torch(1)], 180),
    shadow: sheet.add(art.wallShadow()),
    hanging: sheet.add(art.hanging()),
    spikes: sheet.add(art.spikes()),
    bones: sheet.add(art.bones()),
    chest: boxy(art.chest()),
    throne: boxy(art.throne()),
    crate: boxy(crate()),
    table: boxy(table()),
    barrel: round(barrel()),
    brazier: round(art.brazier()),
    urn: round(art.urn()),
    key: sheet.add(art.key()),
    potion: sheet.add(art.potion()),
    coins: sheet.add(art.coins()),
  };
  return { sheet, terrain, stamps };
}

type Stamps = ReturnType<typeof drawTiles>['stamps'];

const TORCHES = places('3,2 8,2 18,1 26,1 34,1 6,16 12,18 17,18 27,16 30,9');
const JAILER = objectId(6, 1);
const BRAZIERS = places('20,3 24,3');

function paintDetails({ carpet, spikes, bones, stairs, hanging }: Stamps): Canvas {
  const [top, middle, bottom] = carpet;
  return new Canvas(COLUMNS, ROWS)
    .stamp([top, ...new Array(9).fill(middle), bottom], [21, 3])
    .stamp(spikes, ...block([14, 20], [15, 21]))
    .stamp(bones, ...places('5,8 16,21 17,11 8,12 27,5'))
    .stamp(hanging, ...places('20,1 22,1 24,1 25,16'))
    .stamp(stairs, [3, 16]);
}

function paintThings(stamps: Stamps): Canvas {
  return new Canvas(COLUMNS, ROWS)
    .stamp(stamps.pillar, ...places('19,5 25,5 19,9 25,9'))
    .stamp(stamps.tomb, ...places('2,3 4,3 6,3'))
    .stamp(stamps.throne, [22, 2])
    .stamp(stamps.brazier, ...BRAZIERS)
    .stamp(stamps.urn, ...places('32,2 36,2 16,2 28,2 9,3 2,9'))
    .stamp(stamps.barrel, ...places('29,17 28,17 29,18 2,23'))
    .stamp(stamps.crate, ...places('29,23 28,23 9,23'))
    .stamp(stamps.table, ...places('25,23 24,23'));
}

function placesOf({ key, potion, coins, chest }: Stamps): NamedObject[] {
  return [
    ['stairs', rectangle(3, 17, 2, 1.25), { kind: 'teleport', scene: 'Village', target: 'courtyard' }],
    ['foot of the stairs', point(4, 20), { kind: 'none' }],
    ['spikes', rectangle(14, 20, 2, 2), { kind: 'trap', value: 'health', damage: 4, holdSeconds: 1 }],
    ofType(TYPE.vaultDoor, ['vault door', rectangle(33, 8, 3, 1), { kind: 'door', open: false, key: 'vault key' }]),
    ['vault key', prop(4, 6, key), { kind: 'item', tags: ['key'] }],
    ['potion', prop(26, 20, potion), { kind: 'item', tags: ['health'] }],
    ['gold', prop(34, 4, coins), { kind: 'item', tags: ['treasure'] }],
    ofType(TYPE.chest, ['pay chest', prop(33, 2, chest), { kind: 'none' }], {
      [CHEST_FIELD.loot]: choices(LOOT.coins),
      [CHEST_FIELD.gold]: 250,
      [CHEST_FIELD.locked]: true,
    }),
    ofType(TYPE.chest, ['medicine chest', prop(35, 2, chest), { kind: 'none' }], {
      [CHEST_FIELD.loot]: choices(LOOT.potion, LOOT.potion, LOOT.key),
      [CHEST_FIELD.keeper]: { object: JAILER },
    }),
  ];
}

export const RAT = ofType(TYPE.rat, spawn('rat', [7, 8], 'small', { faction: 'vermin' }));

const PEOPLE: NamedObject[] = [
  spawn('ogre', [22.5, 6], 'large', { faction: 'ogres' }),
  spawn('jailer', [23, 20], 'medium', { faction: 'watch', keys: ['vault key'] }),
  RAT,
];

const CHECKS: NamedObject[] = [
  ['the key can be fetched', line([4, 20], [4.5, 6.5]), { kind: 'route', agent: 'medium', expect: 'reachable' }],
  ['the ogre reaches the stairs', line([22.5, 8], [6, 20]), { kind: 'route', agent: 'large', expect: 'reachable' }],
  [
    'the side passage stops the ogre',
    line([18, 7.5], [7, 7.5]),
    { kind: 'route', agent: 'large', expect: 'unreachable' },
  ],
  ['the vault is locked', line([34.5, 11.5], [34.5, 6]), { kind: 'route', agent: 'small', expect: 'unreachable' }],
];

/** Where the top left of a flame's glow lies. */
const aboveLeft = ([column, row]: GridPoint): GridPoint => [column - 1, row - 1];

export function buildDungeon() {
  const { sheet, terrain, stamps } = drawTiles();
  const { values, floor, ground, shadows } = dungeonRules(terrain, stamps.shadow);
  const rooms = values.layerOf(9, new Canvas(COLUMNS, ROWS).stamp(floor, ...FLOOR));
  const layers = [
    rooms,
    ruleLayer(1, ground, rooms.id),
    ruleLayer(10, shadows, rooms.id),
    paintDetails(stamps).toLayer(2, 'Details'),
    new Canvas(COLUMNS, ROWS).stamp(stamps.glow, ...BRAZIERS.map(aboveLeft)).toLayer(3, 'Light'),
    paintThings(stamps).toLayer(4, 'Things'),
    DUNGEON_ROADS,
    objectLayer(5, 'Places', placesOf(stamps)),
    objectLayer(6, 'People', PEOPLE),
    objectLayer(7, 'Route checks', CHECKS),
  ];
  const torch = prefab(
    13,
    'Wall torch',
    [3, 3],
    [
      new Canvas(3, 3).stamp(stamps.glow, [0, 0]).toLayer(1, 'Light'),
      new Canvas(3, 3).stamp(stamps.torch, [1, 1]).toLayer(2, 'Things'),
    ],
  );
  const unlit = { ...newScene(2, 'Dungeon', COLUMNS, ROWS), background: CRYPT[0], layers };
  const scene = withPrefab(unlit, torch, ...TORCHES.map(aboveLeft));
  return { scene, sheet, values, stamps, ruleSets: [ground, shadows], prefabs: [torch] };
}

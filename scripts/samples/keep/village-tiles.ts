import { AREA } from '../../../core/scene/defaults.ts';
import * as castle from '../art/castle.ts';
import { type Corners, GROUND, GROUND_TERRAINS, groundTile } from '../art/ground.ts';
import * as houses from '../art/houses.ts';
import { BLOSSOM, CLAY, FIRE, PLASTER, SLATE } from '../art/palette.ts';
import { type Picture, TILE } from '../art/picture.ts';
import * as things from '../art/village-things.ts';
import { CornerTerrain } from '../corner-terrain.ts';
import { roundCollider, Sheet, type Sides } from '../sheet.ts';
import { SIDE_SETS } from '../tile-rules.ts';

function areaOf(corners: Corners): { area?: number } {
  const count = (...terrains: number[]) => corners.filter((terrain) => terrains.includes(terrain)).length;
  if (count(GROUND.water)) return { area: count(GROUND.water) === 4 ? AREA.water : AREA.shore };
  return count(GROUND.road, GROUND.paving) >= 2 ? { area: AREA.road } : {};
}

const FENCE_POST: Sides = [6, 9, 10, 13];
const FENCE_RAILS: Record<string, Sides> = {
  n: [6, 0, 10, 13],
  e: [6, 9, 16, 13],
  s: [6, 9, 10, 16],
  w: [0, 9, 10, 13],
};

export function drawGround() {
  const sheet = new Sheet(2, 'Ground', 12);
  const terrain = new CornerTerrain(sheet, {
    name: 'Ground',
    terrains: GROUND_TERRAINS,
    draw: groundTile,
    describe: areaOf,
  });
  terrain.addTransitions(GROUND.grass, GROUND.road);
  terrain.addTransitions(GROUND.grass, GROUND.water);
  terrain.addTransitions(GROUND.grass, GROUND.paving);
  terrain.addTransitions(GROUND.grass, GROUND.woodland);
  terrain.addTransitions(GROUND.road, GROUND.paving);
  for (const each of Object.values(GROUND)) terrain.addVariants(each, each === GROUND.grass ? 8 : 4);
  terrain.addJunctions(GROUND.grass, GROUND.road, GROUND.paving);
  terrain.addWaves(GROUND.water);
  return { sheet, terrain };
}

export function drawVillage() {
  const sheet = new Sheet(1, 'Village', 16);
  const round = (picture: Picture, radius = 6) =>
    sheet.add(picture, { shapes: [roundCollider(8, 9, radius)], foot: 11 });
  const boxy = (picture: Picture) => sheet.add(picture, { blocks: [[1, 4, 15, 15]] });
  const house = (picture: Picture) => sheet.add(picture, { blocks: [[0, TILE, picture.width - TILE, 5 * TILE]] });
  const wall = (picture: Picture) => sheet.add(picture, { blocks: [[0, 0, TILE, 3 * TILE]] });
  const stall = (picture: Picture) => sheet.add(picture, { blocks: [[4, 8, 44, 30]] });
  const fence = (joins: string) =>
    sheet.add(things.fence(joins), { blocks: joins ? [...joins].map((side) => FENCE_RAILS[side]) : [FENCE_POST] });
  const field = (picture: Picture) => sheet.add(picture, { area: AREA.terrain });
  const stamps = {
    tavern: house(houses.tavern()),
    forge: house(houses.forge()),
    cottage: house(houses.home('thatch')),
    townhouse: house(houses.home('clay')),
    bridge: sheet.add(things.bridge(6), {
      area: AREA.road,
      foot: 0,
      blocks: [
        [0, 0, 96, 12],
        [0, 52, 96, 64],
      ],
    }),
    well: sheet.add(things.well(), { blocks: [[5, 12, 27, 30]] }),
    fruitStall: stall(things.stall(CLAY, 'wkxky')),
    clothStall: stall(things.stall(SLATE, 'CuoCk')),
    donjon: sheet.add(castle.donjon(), { blocks: [[0, 0, 6 * TILE, 5 * TILE]] }),
    tower: sheet.add(castle.roundTower(), { blocks: [[0, 2 * TILE, 3 * TILE, 6 * TILE]] }),
    gatehouse: sheet.add(castle.gatehouse(), {
      blocks: [
        [0, 0, 2 * TILE, 4 * TILE],
        [5 * TILE, 0, 7 * TILE, 4 * TILE],
      ],
    }),
    wall: wall(castle.curtainWall()),
    bannerWall: wall(castle.curtainWall('banner')),
    slitWall: wall(castle.curtainWall('slit')),
    ivyWall: wall(castle.curtainWall('ivy')),
    sideWall: sheet.add(castle.sideWall(), { blocks: [[0, 0, TILE, TILE]] }),
    fences: Object.fromEntries(['e', 'ew', 'w', 'ns', 'es', 'sw', 'ne', 'nw'].map((joins) => [joins, fence(joins)])),
    wheat: field(things.crop('wheat')),
    cabbages: field(things.crop('cabbage')),
    pumpkin: field(things.crop('pumpkin')),
    barrel: round(things.barrel()),
    crate: boxy(things.crate()),
    anvil: round(things.anvil()),
    rock: round(things.rock()),
    stump: round(things.stump(), 5),
    logs: boxy(things.logs()),
    hay: round(things.hay()),
    signpost: round(things.signpost(), 3),
    table: boxy(things.table()),
    bush: round(things.bush()),
    berries: round(things.bush(FIRE[0])),
    flowers: [PLASTER[2], BLOSSOM[3], SLATE[4]].map((petal, seed) => sheet.add(things.flowers(petal, seed))),
    tuft: sheet.add(things.tuft()),
    mushrooms: sheet.add(things.mushrooms()),
    reeds: sheet.add(things.reeds()),
    lilies: sheet.add(things.lilies()),
    sheep: round(things.sheep(), 5),
    hen: sheet.add(things.hen()),
    duck: sheet.add(things.duck()),
  };
  for (const joins of SIDE_SETS) stamps.fences[joins] ??= fence(joins);
  return { sheet, stamps };
}

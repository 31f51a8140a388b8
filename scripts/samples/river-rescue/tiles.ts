import { AREA } from '../../../core/scene/defaults.ts';
import type { Corners } from '../art/ground.ts';
import { home } from '../art/houses.ts';
import { AUTUMN, BLOSSOM, CLAY, FIRE, PINE, PLASTER, SLATE, THATCH } from '../art/palette.ts';
import { type Picture, TILE } from '../art/picture.ts';
import { RIVERBED, RIVERBED_TERRAINS, riverbedTile } from '../art/riverbed.ts';
import * as street from '../art/street.ts';
import * as things from '../art/village-things.ts';
import * as waterside from '../art/waterside.ts';
import { CornerTerrain } from '../corner-terrain.ts';
import { roundCollider, Sheet, type Sides } from '../sheet.ts';
import { SIDE_SETS } from '../tile-rules.ts';

export const BRIDGE_COLUMNS = 12;

const AREAS = { [RIVERBED.bank]: AREA.bank, [RIVERBED.shore]: AREA.shore, [RIVERBED.water]: AREA.water };

/** A tile is as deep as its second deepest corner. */
function areaOf(corners: Corners): { area?: number } {
  const area = AREAS[corners.toSorted()[2]];
  return area ? { area } : {};
}

export function drawRiverbed() {
  const sheet = new Sheet(2, 'Riverbed', 12);
  const art = { name: 'Riverbed', terrains: RIVERBED_TERRAINS, draw: riverbedTile, describe: areaOf };
  const terrain = new CornerTerrain(sheet, art);
  terrain.addTransitions(RIVERBED.grass, RIVERBED.bank);
  terrain.addTransitions(RIVERBED.bank, RIVERBED.shore);
  terrain.addTransitions(RIVERBED.shore, RIVERBED.water);
  for (const each of Object.values(RIVERBED)) terrain.addVariants(each, 6);
  terrain.addWaves(RIVERBED.shore, RIVERBED.water);
  return { sheet, terrain };
}

export function drawTown() {
  const sheet = new Sheet(1, 'Town', 16);
  const round = (picture: Picture, radius = 6) =>
    sheet.add(picture, { shapes: [roundCollider(8, 9, radius)], foot: 11 });
  const solid = (picture: Picture, ...blocks: Sides[]) => sheet.add(picture, { blocks });
  const house = (picture: Picture) => solid(picture, [0, TILE, picture.width - TILE, 5 * TILE]);
  const tent = (picture: Picture) => solid(picture, [3, 12, 43, 44]);
  const road = (picture: Picture) => sheet.add(picture, { area: AREA.road });
  // The railings block only over the shallows, so that a boat passes under the rest.
  const railings = [0, (BRIDGE_COLUMNS - 2) * TILE].flatMap((left) =>
    [6, 48].map((top): Sides => [left, top, left + 2 * TILE, top + 6]),
  );
  const stamps = {
    station: house(street.fireStation()),
    townhouse: house(home('clay')),
    aidTent: tent(waterside.aidTent()),
    cottage: house(home('thatch')),
    campTent: tent(waterside.tent(AUTUMN.slice(1, 5))),
    slipway: road(waterside.slipway()),
    jetty: sheet.add(waterside.jetty(5)),
    bridge: sheet.add(things.bridge(BRIDGE_COLUMNS), { blocks: railings, foot: 0 }),
    keepClear: sheet.add(street.keepClear(5)),
    parasols: [CLAY, SLATE].map((stripe) => solid(waterside.parasol(stripe), [13, 24, 18, 29])),
    kerbs: Object.fromEntries(['n', 'e', 's', 'w', 'ne', 'nw'].map((sides) => [sides, road(street.tarmac(sides))])),
    tarmac: [1, 2, 3].map((seed) => road(street.tarmac('', seed))),
    lineAcross: sheet.add(street.centreLine('across')),
    lineDown: sheet.add(street.centreLine('down')),
    zebra: sheet.add(street.zebra()),
    cars: [SLATE, THATCH, PINE.slice(1)].map((paint) => solid(street.car(paint), [3, 4, 29, 13])),
    canoe: solid(waterside.capsizedCanoe(), [4, 5, 28, 11]),
    paddle: sheet.add(waterside.paddle()),
    towels: [BLOSSOM, PINE].map((cloth) => sheet.add(waterside.towel(cloth))),
    hydrant: round(street.hydrant(), 3),
    cone: round(street.cone(), 3),
    lifebelt: round(waterside.lifebelt(), 3),
    campfire: round(waterside.campfire(), 5),
    buoy: round(waterside.buoy(), 3),
    rockInWater: round(waterside.rockInWater()),
    rock: round(things.rock()),
    stump: round(things.stump(), 5),
    bush: round(things.bush()),
    berries: round(things.bush(FIRE[0])),
    table: solid(things.table(), [1, 4, 15, 15]),
    crate: solid(things.crate(), [1, 4, 15, 15]),
    flowers: [PLASTER[2], BLOSSOM[3], SLATE[4]].map((petal, seed) => sheet.add(things.flowers(petal, seed))),
    tuft: sheet.add(things.tuft()),
    reeds: sheet.add(things.reeds()),
    lilies: sheet.add(things.lilies()),
    duck: sheet.add(things.duck()),
  };
  for (const sides of SIDE_SETS.filter(Boolean)) stamps.kerbs[sides] ??= road(street.tarmac(sides));
  return { sheet, stamps };
}

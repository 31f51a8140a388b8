import { burningCampfire, ONE_TILE } from '../art/moving-things.ts';
import { CLAY, FIRE, SLATE, THATCH, WOOD } from '../art/palette.ts';
import { enumeration, objectType } from '../object-types.ts';
import type { Stamp } from '../sheet.ts';
import type { SpriteSheets } from '../sprite-sheet.ts';

/** The lantern, which both samples have, is 1. */
export const TYPE = { crate: 2, campfire: 3, medic: 4 };
export const CRATE_FIELD = { contents: 1, kilograms: 2 };
export const SUPPLY = { blankets: 1, rope: 2, oxygen: 3 };
const SUPPLY_ENUM = 1;

export function riverTypes(stamps: Record<'crate' | 'campfire', Stamp>, sheets: SpriteSheets) {
  const crate = objectType(TYPE.crate, 'Supply crate', WOOD[4], {
    tile: stamps.crate[0][0],
    tags: ['supplies'],
    fields: [
      { id: CRATE_FIELD.contents, name: 'contents', type: 'enum', enum: SUPPLY_ENUM, list: {}, required: true },
      { id: CRATE_FIELD.kilograms, name: 'weight', type: 'number', min: 0, unit: 'kg', default: 12 },
    ],
  });
  const campfire = objectType(TYPE.campfire, 'Campfire', FIRE[1], {
    tile: stamps.campfire[0][0],
    tags: ['light'],
    spriteSheet: sheets.add('campfire', ONE_TILE, { idle: { down: burningCampfire(), milliseconds: 200 } }),
  });
  const supply = enumeration(SUPPLY_ENUM, 'Supply', [
    { name: 'Blankets', color: CLAY[3] },
    { name: 'Rope', color: THATCH[3] },
    { name: 'Oxygen', color: SLATE[4] },
  ]);
  return { objectTypes: [crate, campfire], enums: [supply] };
}

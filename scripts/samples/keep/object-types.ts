import { ONE_TILE, openingChest, slidingDoor, VAULT_DOOR } from '../art/moving-things.ts';
import { CLAY, THATCH, WOOD } from '../art/palette.ts';
import { enumeration, objectType } from '../object-types.ts';
import type { Stamp } from '../sheet.ts';
import type { SpriteSheets } from '../sprite-sheet.ts';

/** The lantern, which both samples have, is 1. */
export const TYPE = { chest: 2, vaultDoor: 3, smith: 4, farmer: 5, innkeeper: 6, thief: 7, rat: 8 };
export const CHEST_FIELD = { loot: 1, gold: 2, locked: 3, keeper: 4 };
export const LOOT = { coins: 1, potion: 2, key: 3 };
const LOOT_ENUM = 1;

export function dungeonTypes(stamps: Record<'chest' | 'coins' | 'potion' | 'key', Stamp>, sheets: SpriteSheets) {
  const [lids, leaves] = [[0, 1, 2].map(openingChest), [0, 7, 14, 20].map(slidingDoor)];
  const once = { loop: false, milliseconds: 80 };
  const chest = objectType(TYPE.chest, 'Chest', THATCH[3], {
    description: 'The game opens it, and hands out its loot.',
    tile: stamps.chest[0][0],
    tags: ['treasure'],
    spriteSheet: sheets.add('chest', ONE_TILE, { shut: { down: [lids[0]], ...once }, open: { down: lids, ...once } }),
    fields: [
      { id: CHEST_FIELD.loot, name: 'loot', type: 'enum', enum: LOOT_ENUM, list: { max: 4 } },
      { id: CHEST_FIELD.gold, name: 'gold', type: 'number', min: 0, whole: true, default: 10 },
      { id: CHEST_FIELD.locked, name: 'locked', type: 'flag' },
      { id: CHEST_FIELD.keeper, name: 'keeper', type: 'reference', description: 'Who is alarmed when it is opened.' },
    ],
  });
  const vaultDoor = objectType(TYPE.vaultDoor, 'Vault door', WOOD[4], {
    width: VAULT_DOOR.width,
    role: { kind: 'door', open: false, key: 'vault key' },
    spriteSheet: sheets.add('vault-door', VAULT_DOOR, {
      idle: { down: [leaves[0]] },
      open: { down: leaves, ...once },
      shut: { down: leaves.toReversed(), ...once },
    }),
  });
  const loot = enumeration(LOOT_ENUM, 'Loot', [
    { name: 'Coins', color: THATCH[3], tile: stamps.coins[0][0] },
    { name: 'Potion', color: CLAY[3], tile: stamps.potion[0][0] },
    { name: 'Key', color: WOOD[4], tile: stamps.key[0][0] },
  ]);
  return { objectTypes: [chest, vaultDoor], enums: [loot] };
}

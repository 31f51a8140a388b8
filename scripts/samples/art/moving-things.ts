import { chest, lockedDoor } from './dungeon.ts';
import { FIRE, INK, LEGEND } from './palette.ts';
import { Picture, TILE } from './picture.ts';
import { thing } from './village-things.ts';

export const ONE_TILE = { width: TILE, height: TILE, pivot: { x: TILE / 2, y: TILE } };
export const LANTERN = { width: 14, height: 14, pivot: { x: 7, y: 11 } };
export const VAULT_DOOR = { width: 3 * TILE, height: TILE, pivot: { x: 1.5 * TILE, y: TILE } };

export function lantern(flicker: number): Picture {
  const flame = ['yzy yzy xyx', 'xyx yzy yyy'][flicker];
  const body = new Picture(LANTERN.width).sprite(6, 4, LEGEND, `.2. 221 ${flame} 110`).outlined(INK);
  return new Picture(LANTERN.width).oval(7.5, 7.5, 5.5 + flicker, 5.5 + flicker, `${FIRE[2]}38`).paste(body);
}

/** `lift` is how far the lid is open, from 0 to 2. */
export function openingChest(lift: number): Picture {
  if (!lift) return chest();
  const lid = ['.uddddddddu. vtdeeeeeedts utccccccccts', '.uccccccccu. vtbbbbbbbbts utbbbbbbbbts utaaaaaaaats'][
    lift - 1
  ];
  return thing(`${lid} saavuzvuvaar ssuvuutuvusr utcccu#cccts utcccttcccts utbbbbbbbbts ssssssssssrr`);
}

/** Its halves slide this many pixels apart, into the walls. */
export function slidingDoor(gap: number): Picture {
  const half = VAULT_DOOR.pivot.x;
  return new Picture(VAULT_DOOR.width, TILE)
    .paste(
      lockedDoor().cutOut((x) => x >= half),
      -gap,
    )
    .paste(
      lockedDoor().cutOut((x) => x < half),
      gap,
    );
}

const FLAMES = [
  '....x..... ...xyx.x.. ..wxzyxw..',
  '.....x.w.. ..x.xyx... ..wxyzxw..',
  '...w...... ....yx.... ..xxzyyw..',
];

export const burningCampfire = () =>
  FLAMES.map((flames) => thing(`${flames} .3wyzzyw3. 4bcxyyxcb3 33bcddcb22 .34.33.32.`));

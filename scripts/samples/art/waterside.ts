import { planks } from './materials.ts';
import { FIRE, INK, LEGEND, PAVING, PLASTER, SHADOW, WATER, WOOD } from './palette.ts';
import { type Color, Picture, TILE, tone } from './picture.ts';
import { rock, thing } from './village-things.ts';

/** Ribbed concrete, three tiles each way, that runs under the water to the east. */
export function slipway(): Picture {
  const size = 3 * TILE;
  return new Picture(size).fill((x, y) => {
    const fromSide = Math.min(y, size - 1 - y);
    const wetness = x + 1.5 * Math.sin(y / 2.5) - 36;
    const level = fromSide === 0 || fromSide === 3 ? 1 : fromSide < 3 ? 4 : x % 4 === 3 ? 2 : 3;
    if (wetness > 1.5) return `${tone(PAVING, level - 1)}${wetness > 7 ? '38' : '70'}`;
    return wetness > 0 ? WATER[5] : tone(PAVING, level - (wetness > -6 ? 1 : 0));
  });
}

/** Runs east and west. Its deck is the upper of its two rows. */
export function jetty(columns: number): Picture {
  const width = columns * TILE;
  return new Picture(width, 2 * TILE)
    .rect(1, 1, width - 4, 15, planks(WOOD, 3))
    .rect(1, 16, width - 4, 2, WOOD[1])
    .rect(3, 12, width - 6, 10, (x, y) => (x % 18 < 3 ? WOOD[y < 2 ? 4 : 2 - Number(x % 18 === 2)] : null))
    .outlined(WOOD[0])
    .shadowed(SHADOW, 2, 4);
}

/** Three tiles each way, with its door to the south. */
export function tent(cloth: readonly Color[]): Picture {
  const lightest = cloth.length - 1;
  return new Picture(3 * TILE)
    .rect(3, 4, 40, 40, (x, y) => {
      const fromRidge = Math.abs(x + 0.5 - 20);
      const down = y - 0.8 * fromRidge;
      if (down < 0) return null;
      if (down < 18) return tone(cloth, lightest - Number(x >= 20) - Number(Math.floor(down) % 6 === 5));
      if (down < 19.5) return cloth[0];
      return fromRidge < (y - 25) * 0.5 ? INK : tone(cloth, lightest - 1);
    })
    .outlined(INK)
    .shadowed(SHADOW, 4, 2);
}

export const aidTent = () =>
  tent(PLASTER).sprite(
    7,
    17,
    LEGEND,
    'iiiiiiiii iiiRRRiii iiiRRRiii iRRRRRRRi iRRRRRRRi iiiRRRiii iiiRRRiii iiiiiiiii',
  );

/** Two tiles each way. */
export function parasol(stripe: readonly Color[]): Picture {
  const canopy = new Picture(2 * TILE).rect(15, 14, 1, 14, WOOD[4]).oval(15.5, 11, 12, 8, (x, y) => {
    const shade = Number(x + y > 0.6);
    return Math.floor(4 + (4 * Math.atan2(y + 0.3, x)) / Math.PI) % 2 ? PLASTER[2 - shade] : stripe[3 - shade];
  });
  return new Picture(2 * TILE).oval(19, 26, 11, 4.5, SHADOW).paste(canopy.outlined(INK));
}

export const towel = (cloth: readonly Color[]) =>
  new Picture().rect(4, 1, 8, 14, (_, y) => (y % 5 === 2 ? PLASTER[2] : cloth[3])).shadowed(SHADOW, 1, 1);

/** Foam round something that stands in the water. */
const wash = (width: number, y: number, radius: number) =>
  new Picture(width, TILE).oval(width / 2, y, radius, 3.6, (across, down) =>
    Math.hypot(across, down) > 0.78 ? WATER[4] : WATER[0],
  );

/** Bottom up, two tiles long. */
export function capsizedCanoe(): Picture {
  const hull = new Picture(2 * TILE, TILE).rect(2, 3, 28, 9, (x, y) => {
    const beam = 4.6 * (1 - ((x - 13.5) / 14.5) ** 2);
    if (Math.abs(y - 5) > beam || y > 7) return null;
    return y === 3 ? FIRE[3] : FIRE[y < 5 ? 2 : y < 7 ? 1 : 0];
  });
  return wash(2 * TILE, 10.5, 16).paste(hull.outlined(INK));
}

export const paddle = () =>
  new Picture().sprite(1, 5, LEGEND, '..........eee. .......ddeeeed ....dddAAAddA. .dddAAA...AA.. .AAA..........');
export const rockInWater = () => wash(TILE, 12.4, 8).paste(rock());
export const buoy = () => wash(TILE, 12.4, 6).paste(thing('..y... ..3... ..pp.. .RRRQ. .pqon. pqpoon'));
export const lifebelt = () =>
  thing('..xRRx.. .yxRQxx. RRxdcxRQ RQ.dc.QQ xxxdcxxw .xxRQww. ..wQQw.. ...dc... ...dc... ...cb...');
export const campfire = () => thing('....x..... ...xyx.x.. ..wxzyxw.. .3wyzzyw3. 4bcxyyxcb3 33bcddcb22 .34.33.32.');

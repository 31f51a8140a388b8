import { addRoof, archedDoor, EAVES, FLOOR } from './houses.ts';
import { masonry, shingles } from './materials.ts';
import { CLAY, FIRE, INK, LEGEND, PAVING, SHADOW, SLATE, STONE, WATER } from './palette.ts';
import { type Color, chance, Picture, TILE, tone } from './picture.ts';
import { thing } from './village-things.ts';

const TARMAC = ['#504f66', '#585870', '#626279'];
const ROAD_PAINT = STONE[5];

/** `kerbs` holds the letters of the sides on which the road ends, of n, e, s and w. */
export function tarmac(kerbs: string, seed = 0): Picture {
  return new Picture().fill((x, y) => {
    const fromSides: Record<string, number> = { n: y, e: TILE - 1 - x, s: TILE - 1 - y, w: x };
    const inset = Math.min(...[...kerbs].map((side) => fromSides[side]));
    if (inset === 0) return PAVING[1];
    if (inset < 3) return (x + y) % 8 ? PAVING[5 - inset] : PAVING[2];
    if (inset === 3) return STONE[1];
    const grit = chance(x, y, seed);
    return TARMAC[grit < 0.07 ? 0 : grit > 0.94 ? 2 : 1];
  });
}

export const centreLine = (runs: 'across' | 'down') =>
  runs === 'across' ? new Picture().rect(4, 7, 8, 2, ROAD_PAINT) : new Picture().rect(7, 4, 2, 8, ROAD_PAINT);

/** Over a road that runs north and south, three tiles wide. */
export const zebra = () => new Picture(3 * TILE, TILE).rect(6, 1, 36, 14, (x) => (x % 8 < 4 ? ROAD_PAINT : null));

/** The hatched box that keeps a station's doors clear. */
export function keepClear(columns: number): Picture {
  const [width, height] = [columns * TILE - 14, 26];
  return new Picture(columns * TILE, 2 * TILE).rect(7, 4, width, height, (x, y) => {
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return isEdge || (x + y) % 12 === 0 || (x - y + 36) % 12 === 0 ? `${FIRE[2]}b0` : null;
  });
}

const ENGINE_FRONT = `
  ....CEEC......CEEC....
  ..pqqqqqqqqqqqqqqqqp..
  .opppppppppppppppppon.
  .oBDEDCCCCooCDEDCCCBn.
  3oBEDCCCCBooDEDCCCBBn3
  3oBCCCCBBBooCCCCBBBAn3
  .ooooooooooooooooooon.
  .RRRRRRRRRRRRRRRRRRRQ.
  .owwww1313131313wwwwn.
  .wzyww3131313131wzywn.
  .wyxww1313131313wyxwn.
  4555555554444444444443
  .2222222222222222221..
  ..000............000..`;

const FLAME_BADGE = `
  .....w.....
  ....ww.....
  ...wxw..w..
  ...wxxwww..
  .w.wxyxxww.
  .wwxyyyxxw.
  .wxxyzyyxw.
  .wxyzzzyxw.
  ..wxyzyxw..
  ...wwwww...`;

/** Seven tiles wide, with a spare engine in its open bay. */
export function fireStation(): Picture {
  const width = 7 * TILE;
  const station = new Picture(width + TILE, FLOOR + 1).rect(4, EAVES, width - 8, FLOOR - EAVES, masonry(CLAY, 2));
  const bay = (left: number, inside: (x: number, y: number) => Color) =>
    station.rect(left - 2, FLOOR - 24, 34, 24, masonry(STONE, 4, 6, 3)).rect(left, FLOOR - 21, 30, 21, inside);
  bay(10, (_, y) => (y < 15 ? INK : STONE[0])).sprite(14, FLOOR - 15, LEGEND, ENGINE_FRONT);
  bay(47, (x, y) => (y > 4 && y < 8 && x % 7 > 1 ? WATER[y === 5 ? 4 : 3] : y % 4 === 3 ? CLAY[1] : FIRE[0]));
  archedDoor(station, 94, FLOOR, 10, 17);
  addRoof(station, width, SLATE, shingles);
  const tower = new Picture(station.width, station.height)
    .rect(82, 14, 24, 42, (x, y) => masonry(CLAY, x > 19 ? 1 : 2)(x, y))
    .rect(82, 14, 24, 3, SHADOW)
    .rect(89, 20, 10, 9, (x, y) => (x === 0 || x === 9 || y === 8 ? STONE[4] : INK))
    .sprite(91, 22, LEGEND, '..vu.. .vuut. .vuut. vuutts ..ss..')
    .oval(94, 41, 9, 9, STONE[5])
    .sprite(89, 36, LEGEND, FLAME_BADGE)
    .rect(79, 1, 30, 13, (x, y) =>
      Math.abs(x - 14.5) > 2 + 1.1 * y ? null : tone(SLATE, (x < 15 ? 3 : 2) + Math.min(0, shingles(x, y))),
    );
  return station.paste(tower.outlined(INK)).outlined(INK).shadowed(SHADOW, 6, 5);
}

/** Two tiles long, seen from its side and above. */
export function car(paint: readonly Color[]): Picture {
  const legend = { ...LEGEND, l: paint[4], p: paint[3], d: paint[2], s: paint[1] };
  const rows = `
    .......llllllllllll.......
    ..llllCpppppppppppDClllll.
    .lpppCCpppppppppppECCppppl
    .ppppCBdddddddddddDCCppppz
    .ppppBdCDECCdCDECCdCBppppp
    .wpppdBCECCBdCECCCBdpppppz
    .dddddddddddsddddddddddddd
    .ddd000dddd4sddd4ddd000ddd
    .3s00300sssssssssss00300s3
    ....000.............000...`;
  return new Picture(2 * TILE, TILE).sprite(2, 3, legend, rows).outlined(INK).shadowed(SHADOW, 2, 1);
}

export const hydrant = () => thing('..pq.. .pqpo. .oonn. 4pqon3 3ppon2 .ppon. .poon. 344321');
export const cone = () => thing('...x... ..yxx.. ..RRQ.. ..yxw.. .RRRQQ. .yxxxw. xxxwwww');

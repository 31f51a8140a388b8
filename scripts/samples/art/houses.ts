import { masonry, planks, shingles, straw } from './materials.ts';
import { CLAY, FIRE, INK, LEGEND, PLASTER, SHADOW, SLATE, STONE, THATCH, WOOD } from './palette.ts';
import { type Color, Picture, TILE, tone } from './picture.ts';

/** Every house is this tall in tiles. Its picture has a column more than it is wide, for its shadow. */
const HOUSE_ROWS = 5;
export const FLOOR = HOUSE_ROWS * TILE - 1;
export const EAVES = 50;
const RIDGE = 12;

const WINDOW = `
  .aaaaaaaaaa.
  cbxxybxyyybc
  cbxyybyyzybc
  dbbbbbbbbbbd
  cbyyzbyzzybc
  cbyzzbzzyybc
  dbjpkbRjkpbd
  .jpjkRjipjk.
  .adddddddda.
  .abbbbbbbba.`;

const CHIMNEY = `
  0000000000
  0544444430
  0400000030
  0433333320
  0000000000
  .02222110.
  .04434320.
  .03323210.
  .02222210.
  .04344320.
  .03233210.
  .02222110.
  .00000000.`;

const TANKARD_SIGN = `
  aaaaaaaaaaaaa
  ..a.......a..
  .aaaaaaaaaaa.
  .accRRRRccba.
  .acRRRRRRcba.
  .accuvutRRba.
  .accuvutcRba.
  .accuvutRRba.
  .accttssccba.
  .aaaaaaaaaaa.`;

export function archedDoor(picture: Picture, centre: number, floor: number, width: number, height: number): void {
  const arch = (grow: number, paint: Color | ((x: number, y: number) => Color)) => {
    const radius = width / 2 + grow;
    picture.rect(centre - radius, floor - height - grow, 2 * radius, height + grow, (x, y) => {
      if (y < radius && Math.hypot(x + 0.5 - radius, y + 0.5 - radius) > radius) return null;
      return typeof paint === 'string' ? paint : paint(x, y);
    });
  };
  arch(3, (x, y) => STONE[(x + y) % 4 ? 4 : 2]);
  arch(1, INK);
  arch(0, (x, y) => (y === height - 4 || y === 6 ? STONE[1] : planks(WOOD, y < 3 ? 1 : 2, 3)(x, y)));
  picture.rect(centre + width / 2 - 4, floor - 8, 2, 2, FIRE[2]);
}

function timberWalls(width: number): Picture {
  return new Picture(width + TILE, FLOOR + 1)
    .rect(4, EAVES, width - 8, FLOOR - EAVES, (x, y) => {
      const post = (x + 4) % TILE;
      if (x < 2 || x >= width - 10 || y === 5 || y === 22) return WOOD[1];
      if ((post === 0 || post === 15) && x > 14 && x < width - 22) return WOOD[post ? 2 : 1];
      return PLASTER[y === 6 || y === 21 ? 1 : 2];
    })
    .rect(4, FLOOR - 6, width - 8, 6, masonry(STONE, 3, 6, 3));
}

type Roofing = (x: number, y: number) => number;

/** A hipped roof: its left end catches the sun and its right end is in shade. */
export function addRoof(house: Picture, width: number, ramp: readonly Color[], roofing: Roofing): void {
  const height = EAVES + 2 - RIDGE;
  const roof = new Picture(house.width, house.height).rect(1, RIDGE, width - 2, height, (x, y) => {
    const fromSide = Math.min(x, width - 3 - x);
    const hip = (13 * (height - y)) / height;
    if (fromSide < 9 - y * 0.75) return null;
    if (y === height - 1 && roofing(x, y) < 0) return null;
    if (Math.abs(fromSide - hip) < 0.8) return ramp[x < width / 2 ? 4 : 1];
    if (fromSide < hip) return tone(ramp, (x < width / 2 ? 3 : 1.4) + Math.min(0, roofing(y, x + 1)));
    if (y < 4) return ramp[y === 3 ? 1 : 4 - (y === 2 || x % 6 === 5 ? 1 : 0)];
    return tone(ramp, (ramp === THATCH ? 2.6 : 2) + roofing(x, y + 2));
  });
  house.rect(4, EAVES + 2, width - 8, 4, SHADOW).paste(roof.outlined(ramp[0]));
}

/** A gable that faces the street, with a lit attic window. */
function addGable(house: Picture, centre: number, half: number, ramp: readonly Color[]): void {
  const top = EAVES + 3 - half - 14;
  const gable = new Picture(house.width, house.height).rect(centre - half, top, 2 * half, half + 14, (x, y) => {
    const fromMiddle = Math.abs(x + 0.5 - half);
    const under = y - 0.85 * fromMiddle;
    if (under < 0) return null;
    if (under < 10) return tone(ramp, (x < half ? 3.2 : 1.4) - (Math.floor(fromMiddle) % 4 === 3 ? 1 : 0));
    if (under < 12) return WOOD[under < 11 ? 3 : 1];
    if (fromMiddle < 1 || y >= half + 12) return WOOD[1];
    return PLASTER[under < 15 ? 1 : 2];
  });
  house.paste(gable.outlined(ramp[0]).shadowed(SHADOW, 2, 0));
  house.oval(centre, EAVES - 5, 4, 4, WOOD[1]).oval(centre, EAVES - 5, 2.6, 2.6, (x, y) => FIRE[x + y < 0 ? 2 : 3]);
}

function finished(house: Picture, chimneyLeft: number): Picture {
  house.rect(chimneyLeft + 9, RIDGE + 1, 3, 9, SHADOW).sprite(chimneyLeft, RIDGE - 4, LEGEND, CHIMNEY);
  const smoke = new Picture(house.width, house.height)
    .oval(chimneyLeft + 5.5, 6.5, 2.4, 2, '#f4f0eab0')
    .oval(chimneyLeft + 10, 3, 3.4, 2.6, '#f4f0ea80');
  return house.outlined(INK).shadowed(SHADOW, 6, 5).paste(smoke);
}

export function home(roof: 'thatch' | 'clay'): Picture {
  const house = timberWalls(4 * TILE);
  archedDoor(house, 24, FLOOR, 10, 17);
  house.sprite(41, EAVES + 9, LEGEND, WINDOW);
  if (roof === 'thatch') addRoof(house, 4 * TILE, THATCH, straw);
  else addRoof(house, 4 * TILE, CLAY, shingles);
  return finished(house, roof === 'thatch' ? 38 : 17);
}

export function tavern(): Picture {
  const house = timberWalls(7 * TILE);
  archedDoor(house, 56, FLOOR, 14, 19);
  for (const left of [12, 34, 88]) house.sprite(left, EAVES + 9, LEGEND, WINDOW);
  addRoof(house, 7 * TILE, CLAY, shingles);
  addGable(house, 56, 21, CLAY);
  house.sprite(68, EAVES + 7, LEGEND, TANKARD_SIGN);
  return finished(house, 82);
}

export function forge(): Picture {
  const width = 5 * TILE;
  const house = new Picture(width + TILE, FLOOR + 1).rect(4, EAVES, width - 8, FLOOR - EAVES, masonry(STONE, 3));
  archedDoor(house, 20, FLOOR, 10, 17);
  house
    .rect(36, EAVES + 7, 34, 22, (x, y) => (x < 2 || x > 31 || y < 2 ? WOOD[x === 0 || x === 32 ? 3 : 2] : INK))
    .oval(53, FLOOR - 9, 13, 9, CLAY[0])
    .oval(53, FLOOR - 8, 9, 8, (x, y) => tone(FIRE, 3.6 - 3.6 * Math.hypot(x, y) + 0.6 * Math.cos(11 * x)))
    .rect(38, FLOOR - 6, 30, 6, masonry(CLAY, 1, 6, 3))
    .rect(38, FLOOR - 7, 30, 1, CLAY[4]);
  addRoof(house, width, SLATE, shingles);
  return finished(house, 48);
}

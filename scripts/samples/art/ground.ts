import { EARTH, GRASS, PAVING, WATER } from './palette.ts';
import { type Color, chance, Picture, TILE, tone } from './picture.ts';

export const GROUND_TERRAINS = [
  { name: 'Grass', color: GRASS[3] },
  { name: 'Road', color: EARTH[3] },
  { name: 'Water', color: WATER[2] },
  { name: 'Paving', color: PAVING[2] },
  { name: 'Woodland', color: GRASS[2] },
];
/** Terrain numbers, counted from 1. */
export const GROUND = { grass: 1, road: 2, water: 3, paving: 4, woodland: 5 };

/** Top left, top right, bottom left, bottom right. */
export type Corners<T = number> = readonly T[];

/** Pixels from the corners that are inside. Along a tile's side it depends on that side's corners alone. */
export function distanceFrom(inside: Corners<boolean>, x: number, y: number): number {
  const toCorner = inside.map((_, corner) => Math.hypot(x + 0.5 - TILE * (corner % 2), y + 0.5 - TILE * (corner >> 1)));
  const count = inside.filter(Boolean).length;
  if (count === 4) return 0;
  if (count === 3) return Math.max(0, TILE - toCorner[inside.indexOf(false)]);
  const [topLeft, topRight, bottomLeft, bottomRight] = inside;
  if (topLeft && topRight) return y + 0.5;
  if (bottomLeft && bottomRight) return TILE - y - 0.5;
  if (topLeft && bottomLeft) return x + 0.5;
  if (topRight && bottomRight) return TILE - x - 0.5;
  return Math.min(...toCorner.filter((_, corner) => inside[corner]));
}

export function wobble(x: number, y: number): number {
  const turn = (2 * Math.PI) / TILE;
  return 0.55 * Math.sin(turn * (x + y)) + 0.45 * Math.sin(turn * (2 * x - y) + 1) + 0.3 * Math.sin(turn * 3 * y);
}

/** Scatters a few copies of a small sprite, clear of the tile's sides. `drift` moves them all to the right. */
export function scatter(
  picture: Picture,
  count: number,
  seed: number,
  legend: Record<string, Color>,
  rows: string,
  drift = 0,
): Picture {
  for (let i = 0; i < count; i++) {
    const top = ((i + chance(i, seed, 2)) * 12) / count;
    picture.sprite(Math.floor(1 + chance(i, seed, 1) * 11) + drift, Math.floor(1 + top), legend, rows);
  }
  return picture;
}

export function grass(seed: number, level = 3): Picture {
  const picture = new Picture().fill(GRASS[level]);
  const legend = { d: GRASS[level - 1], l: GRASS[level + 1] };
  scatter(picture, seed % 3, seed + 20, legend, 'l.l .l.');
  return scatter(picture, 1 + (seed % 2), seed, legend, seed % 4 === 3 ? '.d.. .d.d dd.d' : 'd.d .d.');
}

function woodland(corners: Corners, seed: number): Picture {
  const inside = corners.map((terrain) => terrain === GROUND.woodland);
  const blades = (x: number, y: number) => 5 * chance(x, ((y + x) >> 1) & 7, 3);
  return grass(seed + 1, 2).cutOut((x, y) => distanceFrom(inside, x, y) + wobble(x, y) + blades(x, y) > 11.5);
}

function road(corners: Corners, seed: number): Picture {
  const inside = corners.map((terrain) => terrain === GROUND.road || terrain === GROUND.paving);
  const legend = { d: EARTH[2], l: EARTH[4] };
  const grit = scatter(scatter(new Picture(), 3, seed, legend, 'dd'), 2, seed + 9, legend, 'll. .dd');
  const reach = (x: number, y: number) => distanceFrom(inside, x, y) + wobble(x, y) + chance(x & 15, y & 15) * 0.9;
  return new Picture()
    .fill((x, y) => (reach(x, y) < 11.8 ? EARTH[3] : null))
    .paste(grit)
    .fill((x, y) => {
      if (reach(x, y) < 11.8) return null;
      if (reach(x, y) < 13) return reach(x, y - 1) >= 13 ? EARTH[1] : EARTH[2];
      return reach(x, y) < 14 ? GRASS[2] : GRASS[3];
    });
}

/** Each stone is the ground nearest to one of these points. */
const COBBLES = [
  [2, 2],
  [8, 1],
  [13, 3],
  [5, 7],
  [11, 8],
  [0, 8],
  [2, 13],
  [8, 12],
  [13, 13],
].flatMap(([x, y], stone) =>
  [-TILE, 0, TILE].flatMap((i) => [-TILE, 0, TILE].map((j) => ({ stone, x: x + i, y: y + j }))),
);

function cobbleAt(x: number, y: number) {
  const away = (cobble: { x: number; y: number }) => Math.hypot(cobble.x - x, 1.1 * (cobble.y - y));
  return COBBLES.reduce((nearest, cobble) => (away(cobble) < away(nearest) ? cobble : nearest));
}

function paving(corners: Corners, seed: number): Picture {
  const inside = corners.map((terrain) => terrain === GROUND.paving);
  return new Picture().fill((x, y) => {
    const cobble = cobbleAt(x, y);
    if (distanceFrom(inside, cobble.x, cobble.y) > 9.2 || distanceFrom(inside, x, y) > 12) return null;
    if (cobbleAt(x + 1, y) !== cobble || cobbleAt(x, y + 1) !== cobble) return PAVING[1];
    const wholeInTile = [3, 4, 7].includes(cobble.stone);
    const level = chance(cobble.stone, wholeInTile ? seed : 0, 4) > 0.55 ? 3 : 2;
    return tone(PAVING, level + (cobbleAt(x, y - 1) !== cobble ? 1 : 0));
  });
}

/** From the deep outwards: the distance at which each band ends. */
const SHORE_BANDS: [number, Color][] = [
  [1.6, WATER[1]],
  [4.6, WATER[2]],
  [7.2, WATER[3]],
  [8.3, WATER[5]],
  [9.6, EARTH[3]],
  [12.4, EARTH[5]],
  [13.4, EARTH[3]],
  [14.4, GRASS[2]],
];

function water(corners: Corners, seed: number, swell: number): Picture {
  const inside = corners.map((terrain) => terrain === GROUND.water);
  const picture = new Picture().fill((x, y) => {
    const distance = distanceFrom(inside, x, y);
    const reach = distance + 0.8 * wobble(x, y) + (distance > 11 ? chance(x, y) * 0.8 : 0);
    return SHORE_BANDS.find(([end]) => reach < end + (end > 4 && end < 10 ? 0.8 * swell : 0))?.[1] ?? null;
  });
  return inside.includes(false) ? picture : ripple(picture, seed, swell);
}

export function ripple(picture: Picture, seed: number, swell: number): Picture {
  scatter(picture, 1, seed + 4, { d: WATER[0] }, ['dddd', '.ddd', '..dd'][swell]);
  return scatter(picture, seed % 3, seed, { l: WATER[2], w: WATER[4] }, seed % 2 ? '.ww. l..l' : '.ll. l..l', swell);
}

/** The tile whose corners have these terrains. Water and woodland meet only grass. Another seed gives other specks. */
export function groundTile(corners: Corners, seed: number, swell: number): Picture {
  const picture = grass(seed);
  if (corners.includes(GROUND.water)) return picture.paste(water(corners, seed, swell));
  if (corners.includes(GROUND.woodland)) return picture.paste(woodland(corners, seed));
  if (corners.every((terrain) => terrain === GROUND.grass)) return picture;
  return picture.paste(road(corners, seed)).paste(paving(corners, seed));
}

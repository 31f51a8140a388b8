import { type Corners, distanceFrom, grass, ripple, scatter, wobble } from './ground.ts';
import { EARTH, GRASS, PAVING, WATER } from './palette.ts';
import { type Color, chance, Picture } from './picture.ts';

export const RIVERBED_TERRAINS = [
  { name: 'Grass', color: GRASS[3] },
  { name: 'Bank', color: EARTH[5] },
  { name: 'Shore', color: WATER[3] },
  { name: 'Water', color: WATER[1] },
];
/** Terrain numbers, from dry to deep. Each meets only the next. */
export const RIVERBED = { grass: 1, bank: 2, shore: 3, water: 4 };

interface Depth {
  plain(seed: number, swell: number): Picture;
  /** Where it meets the terrain before it, from the inside outwards: the distance at which each band ends. */
  rim: [number, Color | null][];
}

const DEPTHS: Depth[] = [
  { plain: (seed) => grass(seed), rim: [] },
  {
    plain(seed) {
      const sand = scatter(new Picture().fill(EARTH[5]), 3, seed, { d: EARTH[4] }, seed % 2 ? 'dd.. ..dd' : 'd..d');
      return scatter(sand, Number(seed % 4 === 2), seed, { l: PAVING[4], d: PAVING[1], s: EARTH[4] }, 'll. dds');
    },
    rim: [
      [6.4, null],
      [7.8, EARTH[4]],
      [9, EARTH[2]],
      [10.2, GRASS[2]],
    ],
  },
  {
    plain: (seed, swell) =>
      scatter(new Picture().fill(WATER[3]), 1 + (seed % 2), seed, { l: WATER[4] }, '.ll. l..l', swell),
    rim: [
      [4.8, null],
      [7, WATER[4]],
      [8.4, WATER[5]],
      [9.8, EARTH[3]],
      [11.6, EARTH[4]],
    ],
  },
  {
    plain: (seed, swell) => ripple(new Picture().fill(WATER[1]), seed, swell),
    rim: [
      [3.5, null],
      [10, WATER[2]],
    ],
  },
];

export function riverbedTile(corners: Corners, seed: number, swell: number): Picture {
  const [shallowest, deepest] = [Math.min(...corners), Math.max(...corners)];
  const picture = DEPTHS[shallowest - 1].plain(seed, swell);
  if (shallowest === deepest) return picture;
  const { plain, rim } = DEPTHS[deepest - 1];
  const inside = corners.map((terrain) => terrain === deepest);
  const grain = deepest === RIVERBED.shore ? 0 : 1.2;
  const tide = deepest === RIVERBED.shore ? 0.8 * swell : 0;
  const bandAt = (x: number, y: number) =>
    rim.find(([end]) => distanceFrom(inside, x, y) + wobble(x, y) + grain * chance(x, y) < end + tide);
  return picture.paste(plain(seed, swell).cutOut((x, y) => !bandAt(x, y))).fill((x, y) => bandAt(x, y)?.[1] ?? null);
}

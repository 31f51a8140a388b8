import { DEFAULT_TILE_SIZE, newTileInfo, newTileset } from '../../scene/defaults.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { ImageCollector } from '../importing/images.ts';
import { encodePng } from '../png.ts';

export const TILESET_ID = 1;
const SIZE = DEFAULT_TILE_SIZE;

/** Gives the colour of a pixel as 0xrrggbb. Every picture repeats without a seam. */
type Picture = (x: number, y: number) => number;

const speckled = (x: number, y: number, oneIn: number) =>
  (x * x * 7 + y * y * 3 + x * y * 5 + x + y * 11) % oneIn === 0;

const flagstone: Picture = (x, y) => {
  if (x === SIZE - 1 || y === SIZE - 1) return 0x7d786c;
  if (x === 0 || y === 0) return 0x928d80;
  return speckled(x, y, 23) ? 0x837e72 : 0x8a8578;
};

const bricks: Picture = (x, y) => {
  const [across, down] = [(x + (y & 4)) % 8, y % 4];
  if (across === 7 || down === 3) return 0x1f222c;
  if (down === 0) return 0x3a4052;
  return speckled(x, y, 13) ? 0x2a2e3c : 0x303545;
};

const treetop: Picture = (x, y) => {
  const within = (centre: number, radius: number) => (x - centre) ** 2 + (y - centre) ** 2 < radius ** 2;
  if (!within(7.5, 7.8)) return 0x18281f;
  const shades = [0x20382a, 0x2a4a34, 0x365e3e, 0x45734a];
  return shades[Math.max(0, Number(within(6.5, 6.8)) + Number(within(5.5, 4)) + (speckled(x, y, 5) ? 1 : 0))];
};

function ripples(still: number, crest: number, trough: number): Picture {
  return (x, y) => {
    const across = (x + (y & 8)) % SIZE;
    const down = (y % 8) - (across < 3 || across > 5 ? 1 : 0);
    if (across < 1 || across > 7) return still;
    return { 2: crest, 3: trough }[down] ?? still;
  };
}

/** A kind's index is its tile id. Open ground is light and what blocks is dark, so that a map reads from afar. */
export const CELL_KINDS = [
  { name: 'floor', letters: '.G', solid: false, picture: flagstone },
  { name: 'wall', letters: '@O', solid: true, picture: bricks },
  { name: 'tree', letters: 'T', solid: true, picture: treetop },
  { name: 'swamp', letters: 'S', solid: false, picture: ripples(0x737c5c, 0x89936c, 0x666f52) },
  { name: 'water', letters: 'W', solid: true, picture: ripples(0x24456b, 0x3f6c9a, 0x1e3a5c) },
];

export function builtInTileset(images: ImageCollector): Tileset {
  const width = SIZE * CELL_KINDS.length;
  const pixels = new DataView(new ArrayBuffer(4 * width * SIZE));
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < width; x++) {
      const color = CELL_KINDS[Math.floor(x / SIZE)].picture(x % SIZE, y);
      pixels.setUint32(4 * (y * width + x), color * 256 + 0xff);
    }
  }
  const tiles = CELL_KINDS.map(({ name, solid }, id) => [id, { ...newTileInfo(), className: name, solid }]);
  return {
    ...newTileset(TILESET_ID, 'Floor and wall', SIZE),
    image: images.add('floor-and-wall.png', encodePng(width, SIZE, new Uint8Array(pixels.buffer))),
    tiles: Object.fromEntries(tiles),
  };
}

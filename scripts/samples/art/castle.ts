import { archedDoor } from './houses.ts';
import { masonry, shingles } from './materials.ts';
import { INK, LEGEND, SHADOW, SLATE, STONE, WOOD } from './palette.ts';
import { Picture, TILE, tone } from './picture.ts';

const BANNER = `
  aaaaaaaaaa
  .mnnnnnnm.
  .mpoooonm.
  .mpovuonm.
  .mpvuutnm.
  .mpuootnm.
  .mpoutonm.
  .mpoutonm.
  .mpouuonm.
  .mpoutonm.
  .mpoooonm.
  .mponmonm.
  .mom..mnm.
  .mm....mm.`;

const ARROW_SLIT = '.44. 4003 3002 3002 3002 3002 .55.';

/** Merlons seen from the front and above, `top` being the top of their caps. */
function addBattlements(picture: Picture, left: number, top: number, width: number): void {
  picture.rect(left, top, width, 9, (x, y) => {
    const along = (x + 6) % 8;
    if (y === 8) return STONE[1];
    if (along > 4) return y < 4 ? null : STONE[y < 6 ? 4 : 3];
    if (y === 0 || along === 4) return STONE[y < 6 ? 1 : 2];
    return STONE[y < 3 ? 5 : 3];
  });
}

/** A block with a flat roof: battlements, a walk and battlements again, over a face that darkens to its foot. */
function addRampart(picture: Picture, left: number, top: number, width: number, walk: number, foot: number): void {
  const face = top + walk + 9;
  picture
    .rect(left, top + 8, width, walk, masonry(STONE, 2, 8, 8))
    .rect(left, face, width, foot - face, masonry(STONE, 3, 8, 4, left))
    .rect(left, face, width, 2, SHADOW)
    .rect(left, foot - 6, width, 6, masonry(STONE, 2, 8, 3))
    .rect(left, foot - 1, width, 1, STONE[0]);
  addBattlements(picture, left, top, width);
  addBattlements(picture, left, top + walk, width);
}

/** One tile wide and three tall, with a fourth for its shadow. */
export function curtainWall(ornament?: 'banner' | 'slit' | 'ivy'): Picture {
  const wall = new Picture(TILE, 4 * TILE).rect(0, 3 * TILE, TILE, 5, SHADOW);
  addRampart(wall, 0, 0, TILE, 13, 3 * TILE);
  if (ornament === 'banner') wall.sprite(3, 24, LEGEND, BANNER);
  if (ornament === 'slit') wall.sprite(6, 28, LEGEND, ARROW_SLIT);
  if (ornament === 'ivy') {
    const ivy = `.....jk..... ....hjih.... .....ih.kj.. ..jk.h.jih.. .hjihjk.h... ..ihhjih.... ...jkih.jk..
      .kjjihhjjih. hjihhjkhih.. .ihjkjihjkj. .hjjihhjjihh hiihghiihgh.`;
    wall.sprite(2, 36, LEGEND, ivy);
  }
  return wall;
}

/** The wall where it runs north, with a tile for its shadow. */
export function sideWall(): Picture {
  return new Picture(2 * TILE, TILE)
    .rect(TILE, 0, 6, TILE, SHADOW)
    .rect(0, 0, TILE, TILE, masonry(STONE, 2, 8, 8))
    .rect(0, 0, TILE, TILE, (x, y) => {
      if (x === 0 || x === 15) return STONE[0];
      if (x === 5 || x === 10) return STONE[1];
      return x < 5 || x > 10 ? STONE[[5, 5, 5, 5, 3, 3, 2, 4][y % 8]] : null;
    });
}

/** Three tiles wide and six tall, with a column and a row for its shadow. */
export function roundTower(): Picture {
  const [centre, foot] = [24, 6 * TILE - 1];
  const blocks = [1, 2, 3, 4].map((level) => masonry(STONE, level));
  const tower = new Picture(4 * TILE, 7 * TILE).fill((x, y) => {
    const across = (x + 0.5 - centre) / 21;
    if (Math.abs(across) > 1) return null;
    const height = Math.round(y + 7 - 7 * Math.sqrt(1 - across * across));
    if (height < 44 || height >= foot) return null;
    const light = 3 - 2.1 * Math.abs(across + 0.4) - (height < 54 || height > foot - 6 ? 0.9 : 0);
    return blocks[Math.max(0, Math.min(3, Math.round(light)))](Math.round(40 + 18 * Math.asin(across)), height);
  });
  tower.sprite(centre - 2, 64, LEGEND, ARROW_SLIT);
  const cone = new Picture(tower.width, tower.height).fill((x, y) => {
    const spread = Math.min(23, 23 * ((y - 8) / 34) ** 1.15);
    const across = (x + 0.5 - centre) / spread;
    if (y <= 8 || Math.abs(across) > 1) return null;
    const height = Math.round(y - (spread / 3) * Math.sqrt(1 - across * across));
    return height > 43 ? null : tone(SLATE, 3.2 - 1.7 * Math.abs(across + 0.45) + Math.min(0, shingles(x, height)));
  });
  return tower
    .paste(cone.outlined(SLATE[0]))
    .outlined(INK)
    .shadowed(SHADOW, 6, 4)
    .sprite(centre - 1, 1, LEGEND, 'v aqppo... appppoop aooonnn. ann..... a a a a');
}

/** Seven tiles wide and four tall, with a row for its shadow. The three tiles in the middle are the way through. */
export function gatehouse(): Picture {
  const [width, foot] = [7 * TILE, 4 * TILE];
  const block = new Picture(width, foot);
  addRampart(block, 0, 7, width, 12, foot);
  for (const left of [0, width - 32]) {
    addRampart(block, left, 0, 32, 16, foot);
    block.sprite(left + 11, 30, LEGEND, BANNER);
    for (const side of [left, left + 31]) block.rect(side, 4, 1, foot - 4, STONE[0]);
  }
  const fromArch = (x: number, y: number) => Math.hypot((x + 0.5 - width / 2) / 22, Math.min(0, y - 52) / 18);
  const gate = new Picture(width, foot + TILE).rect(0, foot, width, 5, SHADOW).paste(block);
  return gate
    .cutOut((x, y) => y < foot && fromArch(x, y) < 1)
    .fill((x, y) => {
      if (y >= foot || x < 32 || x >= width - 32 || fromArch(x, y) > 1.24) return null;
      if (fromArch(x, y) >= 1.06) return STONE[Math.round(9 * Math.atan2(y - 56, x - 56)) % 2 ? 5 : 4];
      if (fromArch(x, y) >= 1) return STONE[0];
      const portcullis = (x % 5 === 0 && y < 46) || y === 38 || y === 42;
      return portcullis ? WOOD[0] : '#1a204478';
    });
}

/** Six tiles wide and five tall, with a column and a row for its shadow. */
export function donjon(): Picture {
  const [width, foot] = [6 * TILE, 5 * TILE];
  const keep = new Picture(width + TILE, foot + TILE);
  addRampart(keep, 1, 2, width - 2, 22, foot - 1);
  for (const left of [1, width - 5]) keep.rect(left, 7, 4, 20, (x, y) => STONE[x === 3 ? 1 : [5, 5, 5, 3, 2][y % 5]]);
  keep.rect(58, 13, 14, 8, (x, y) => (x % 13 && y % 7 ? WOOD[x % 3 ? 3 : 2] : WOOD[0]));
  for (const left of [11, 81]) keep.sprite(left, 44, LEGEND, ARROW_SLIT.replaceAll('00', 'xy'));
  for (const left of [21, 65]) keep.sprite(left, 40, LEGEND, BANNER);
  archedDoor(keep, width / 2, foot - 1, 22, 27);
  keep.sprite(width / 2 - 4, 37, LEGEND, '00000000 0vvvuuu0 0vooont0 0uovunt0 .0uont0. ..0ut0.. ...00...');
  return keep.outlined(INK).shadowed(SHADOW, 7, 4);
}

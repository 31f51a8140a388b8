import { masonry, planks, shingles } from './materials.ts';
import { CLAY, EARTH, GRASS, INK, LEAF, LEGEND, PLASTER, SHADOW, STONE, WATER, WOOD } from './palette.ts';
import { type Color, chance, Picture, TILE, tone } from './picture.ts';

/** A sprite at the bottom middle of a tile, with an outline and a shadow. */
export function thing(rows: string): Picture {
  const lines = rows.trim().split(/\s+/);
  const left = Math.floor((TILE - lines[0].length) / 2);
  return new Picture()
    .sprite(left, 14 - lines.length, LEGEND, rows)
    .outlined(INK)
    .shadowed(SHADOW, 2, 1);
}

export const barrel = () =>
  thing(`..dddddd.. .dbccccbd. dbccdcccbc cdbbbbbbcb 3cddddccb1 d34443221b deddcdccbb dedccdcbbb 3edccdcbb1
    c34443221b .cdccccbb. ..cccbbb..`);

export const crate = () =>
  thing(`eeeeeeeeeeee edddcdddcddd edddcdddcddd eeeeeeeeeedd cddddddddddb cdbbbbbbddcb cdbccbddcbcb cdbcddcbcbcb
    cdddcbcccbcb cdcbbbbbbbcb cccccccccccb`);

export const anvil = () =>
  thing('555555554444 .23444443332 ...2333221.. ....2221.... ...333221... ..deeeeddc.. ..cdcdccbb.. ..cdccbcbb..');

export const rock = () =>
  thing('...45544.... .445554433.. 44554443332. 444443333222 344333232221 j33332222211 ij22221111j.');

export const stump = () => thing('..eeeeee.. .eddddded. .edeeeded. .ceeeeeeb. .cdccbcbb. .cdcbccbb. ccbccbcbbb');

export const logs = () =>
  thing(`....cccb.... ...cdeedb... ...ceddeb... .cccdeedccb. cdeedbbdeedb ceddebceddeb cdeedbcdeedb .bbbb..bbbb.`);

export const hay = () =>
  thing(`....vvuu.... ..vvvuvuut.. .vvuvvuutut. .vuvuuututs. vvuuvuututts bccccccbbbbb vuvuututttss uutuututstss
    tuttsttsssrs`);

export const signpost = () =>
  thing(`....dc...... eeeeeeeeee.. edbbdbbbdde. eddddddddddc cccccccccbb. ....bb...... ....dc...... ....dc......
    ....dc...... ...jdcj.....`);

export const table = () =>
  thing(`...RR......... .eeutReeeeeee. edduteddd55dde eddddddd4pp4de eeeeeeeee44eed cccccccccccccb .cb........cb.
    .cb........cb.`);

export const sheep = () =>
  thing(`.....RRR.RR.. ..RRRRRRRRRR. .RRRRRRRRQRRR 32RR23RRRRRRR .2332RRQRRRQQ .#33#RRRRQRQ.
    .2332QRRQQQQ. ..22.QQQQQP.. ....2.1..2.1.`);

export const hen = () => thing('.oo..... .RR....R x#RR..RR .oRRRRRQ .RRQQRQ. ..RRRQ.. ...x.x..');

export function bush(berries?: Color): Picture {
  const leaves = new Picture();
  for (const [x, y, size] of [
    [5, 10, 4],
    [11, 10, 4],
    [8, 7, 4.6],
  ]) {
    leaves.oval(x, y, size, size, (across, down) => tone(LEAF, 3.6 + 1.6 * (0.7 - y / 10) - 0.7 * across - 1.2 * down));
  }
  if (berries) leaves.sprite(3, 5, { o: berries }, '....o..... .......o.. .o........ .....o.... .........o ..o...o...');
  return leaves.outlined(LEAF[0]).shadowed(SHADOW, 1, 1);
}

export function flowers(petal: Color, seed: number): Picture {
  const picture = new Picture();
  const legend = { o: petal, y: LEGEND.y, g: GRASS[1] };
  for (let i = 0; i < 3; i++) {
    const left = Math.floor(chance(i, seed) * 3) + [1, 10, 4][i];
    picture.sprite(left, [1, 4, 10][i], legend, i === 1 ? 'oo oo .g' : '.o. oyo .o. gg.');
  }
  return picture;
}

const flat = (left: number, top: number, rows: string) =>
  new Picture().sprite(left, top, { ...LEGEND, G: GRASS[1], H: GRASS[2], L: GRASS[4] }, rows);

export const tuft = () => flat(3, 5, '...L...... L..L..L... L.LH.LH..L HLHG.HG.LH .HHGHHG.HG .GGGGG..G.');
export const mushrooms = () => flat(3, 6, '.opo...... oRpRo..... nooon..pR. .QR...noon .QRG...RG. GGG...GG..');
export const lilies = () =>
  flat(
    2,
    3,
    '.kkj........ kjjji....... jjj......... .ijji....... .AAA...RqR.. ......kqyqj. ......jjRji. .......iii.. .......AAA..',
  );
export const duck = () =>
  flat(2, 4, '.......RR... ......RR#R.. ......RRRxx. .R....QRR... .RRRRRRRR... .QRQQQRRR... D.QRRRRQQ.D. .DDAAAAADD..');
export const reeds = () =>
  flat(
    3,
    1,
    `..c....... ..b....c.. ..b....b.. ..j.c..b.. k.j.b..j.. k.j.b.kj.k j.j.j.jj.j .jjkj.jik. .ijjjkjij. .hijijiih. ..hhihhh..`,
  );

/** `joins` holds the letters of the sides that the fence goes on to, of n, e, s and w. */
export function fence(joins: string): Picture {
  const rails = (_: number, y: number) => [WOOD[4], WOOD[2], null, null, WOOD[3], WOOD[2]][y];
  const picture = new Picture();
  if (joins.includes('w')) picture.rect(0, 5, 8, 6, rails);
  if (joins.includes('e')) picture.rect(8, 5, 8, 6, rails);
  if (joins.includes('n')) picture.rect(7, 0, 2, 4, (x) => WOOD[3 - x]);
  picture.sprite(6, 2, LEGEND, '.ee. eeed dccb ddcb ddcb ddcb ddcb ddcb dccb dccb cbbb');
  if (joins.includes('s')) picture.rect(7, 7, 2, 9, (x) => WOOD[4 - 2 * x]);
  return picture.outlined(WOOD[0]).shadowed(SHADOW, 1, 2);
}

export function crop(kind: 'cabbage' | 'wheat' | 'pumpkin'): Picture {
  const soil = new Picture().fill((x, y) => EARTH[y % 8 > 5 || chance(x >> 1, y, 6) > 0.9 ? 0 : 1]);
  if (kind === 'pumpkin') {
    return soil.sprite(
      2,
      3,
      LEGEND,
      `.....ih.jk.. ..xxxhxxjji. .xyxwxyxxw.. xyxwxyxxwxw. xyxwxxxxwxw. xxxwxxxxwxw. .wxwwxxwww.. ..mmmmmmm...`,
    );
  }
  const cabbage = '.jkkj. jkllkj iklkji hijjih .hhhh.';
  const wheat = '.v...v.. vu.v.uv. ut.uvtu. tsvtust. .sutts.v .stss.su .s.rs.st rr.r.rr.';
  for (const corner of [0, 1, 2, 3]) {
    soil.sprite(
      8 * (corner % 2) + Number(kind === 'cabbage'),
      8 * (corner >> 1),
      LEGEND,
      kind === 'wheat' ? wheat : cabbage,
    );
  }
  return soil;
}

/** Two tiles each way. */
export function well(): Picture {
  const picture = new Picture(2 * TILE)
    .oval(16, 25, 11, 5.5, (x) => STONE[x > 0.4 ? 1 : 2])
    .rect(5, 20, 22, 6, masonry(STONE, 3, 6, 3))
    .oval(16, 20, 11, 4.5, STONE[5])
    .oval(16, 20, 8, 2.8, (_, y) => (y < -0.1 ? STONE[0] : WATER[1]))
    .rect(6, 9, 20, 12, (x, y) => (x % 18 < 2 ? WOOD[3 - (x % 2)] : y === 4 ? WOOD[1] : null))
    .sprite(14, 13, LEGEND, '.Q.. .Q.. 3ddc 3dcb')
    .rect(3, 1, 26, 10, (x, y) =>
      Math.min(x, 25 - x) < 3 - y / 2 ? null : tone(CLAY, (y < 2 ? 4 : 2) + shingles(x, y)),
    );
  return picture.outlined(INK).shadowed(SHADOW, 3, 1);
}

/** Three tiles wide and two tall. */
export function stall(cloth: readonly Color[], wares: string): Picture {
  const picture = new Picture(3 * TILE, 2 * TILE)
    .rect(5, 12, 38, 10, (x) => (x % 36 < 2 ? WOOD[3 - (x % 2)] : '#1a204490'))
    .rect(4, 20, 40, 3, WOOD[4])
    .rect(4, 23, 40, 7, planks(WOOD, 2))
    .rect(3, 1, 42, 14, (x, y) => {
      if (y === 13 && (x % 6) % 5 === 0) return null;
      const shade = y > 9 ? 1 : 0;
      return Math.floor(x / 6) % 2 ? PLASTER[2 - shade] : cloth[(y < 2 ? 4 : 3) - shade];
    });
  [...wares].forEach((color, i) => {
    picture.sprite(8 + 7 * i, 18, { o: LEGEND[color], l: PLASTER[2], d: WOOD[1] }, '.lo.. ooolo loooo ddddd');
  });
  return picture.outlined(INK).shadowed(SHADOW, 3, 1);
}

/** Runs east and west, `columns` long and four tall: a row of railing, two of deck, and railing over its shadow. */
export function bridge(columns: number): Picture {
  const width = columns * TILE;
  const rise = (x: number) => Math.round(3 * Math.sin((Math.PI * x) / width));
  const boards = planks(WOOD, 3, 5);
  const picture = new Picture(width, 4 * TILE).rect(1, 0, width - 2, 60, (x, y) => {
    const across = y + rise(x) - 13;
    if (across < 0 || across > 44) return null;
    return across > 40 ? WOOD[across === 41 ? 2 : 1] : boards(x, across);
  });
  for (const top of [6, 48]) {
    const railing = new Picture(width, picture.height).rect(1, 0, width - 2, 60, (x, y) => {
      const [down, along] = [y + rise(x) - top, x % ((width - 6) / 5)];
      if (along < 4 && down > -3 && down < 9) return WOOD[down < 0 ? 4 : along < 2 ? 3 : 2];
      return down === 1 || down === 2 ? WOOD[down === 1 ? 4 : 2] : null;
    });
    picture.paste(railing.outlined(WOOD[0]).shadowed(SHADOW, 1, 2));
  }
  return picture.outlined(WOOD[0]).shadowed(SHADOW, 1, 5);
}

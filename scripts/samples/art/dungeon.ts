import type { Corners } from './ground.ts';
import { masonry, planks } from './materials.ts';
import { CLAY, CRYPT, FIRE, INK, LEGEND, SHADOW, STONE, THATCH, WOOD } from './palette.ts';
import { chance, Picture, TILE, tone } from './picture.ts';
import { thing } from './village-things.ts';

export const DUNGEON_TERRAINS = [
  { name: 'Rock', color: CRYPT[1] },
  { name: 'Floor', color: STONE[3] },
];
/** Terrain numbers, counted from 1. */
export const DUNGEON = { rock: 1, floor: 2 };

/** The thickness of a wall's top, in pixels. */
const CAP = 6;

function floor(seed: number): Picture {
  const size = seed % 5 === 2 ? 8 : TILE;
  const picture = new Picture().fill((x, y) => {
    const [across, down] = [x % size, y % size];
    if (across === size - 1 || down === size - 1) return CRYPT[2];
    if ((across === 0 || down === 0) && chance(x >> 1, y >> 1, seed) > 0.25) return CRYPT[5];
    return CRYPT[chance(x >> 1, y, seed) > 0.96 || across + down > 2 * size - 7 ? 3 : 4];
  });
  if (seed === 4) picture.sprite(5, 0, { o: CRYPT[2] }, '..o... ..o... .o.... .oo... o..o.. ...o.. ....oo');
  if (seed === 11) picture.sprite(8, 10, LEGEND, '.....i. ....iji ..i.hih .ijihii ihiihhh hh.hhih');
  return picture;
}

/** Any tile with a corner of rock is all wall: its face where the floor lies south, and otherwise its top. */
export function dungeonTile(corners: Corners, seed: number): Picture {
  const [topLeft, topRight, bottomLeft, bottomRight] = corners.map((terrain) => terrain === DUNGEON.rock);
  if (!corners.includes(DUNGEON.rock)) return floor(seed);
  const inRock = (x: number, y: number) =>
    (bottomLeft && x < TILE - CAP && (topLeft || y >= CAP)) || (bottomRight && x >= CAP && (topRight || y >= CAP));
  const showsFace = !bottomLeft && !bottomRight;
  const face = masonry(STONE, 1, 8, 4, seed);
  return new Picture().fill((x, y) => {
    if (inRock(x, y)) return CRYPT[0];
    if (showsFace && y >= CAP - 1) return y === CAP - 1 || y === TILE - 1 ? STONE[0] : face(x, y + 2);
    const onLeft = x === 0 && !topLeft && !bottomLeft;
    const onRight = x === TILE - 1 && !topRight && !bottomRight;
    if (onLeft || onRight || (y === 0 && !topLeft && !topRight)) return STONE[0];
    if (inRock(x - 1, y) || inRock(x + 1, y) || inRock(x, y + 1) || (showsFace && y === 0)) return STONE[2];
    const runsNorth = y >= CAP || (!showsFace && topLeft !== topRight && bottomLeft !== bottomRight);
    if ((runsNorth ? y : x) % 8 === 7) return STONE[2];
    return STONE[(runsNorth ? y : x) % 8 === 0 || (showsFace && y === CAP - 2) ? 4 : 3];
  });
}

export const wallShadow = () => new Picture().rect(0, 0, TILE, 4, SHADOW).rect(0, 0, TILE, 2, SHADOW);

export function torch(frame: number): Picture {
  const flame = ['..w.. .wx.. .xyw. wyzx. xyzyw .xzx.', '...w. ..xw. .wyx. .xzyw wyzyx .xzx.'][frame];
  return new Picture().sprite(5, 2, LEGEND, `${flame} 01110 .aca. .aca. ..a..`);
}

/** Three tiles each way, for a flame in the middle. */
export function glow(): Picture {
  const picture = new Picture(3 * TILE);
  for (const radius of [23, 17, 11]) picture.oval(24, 24, radius, radius, `${FIRE[1]}17`);
  return picture;
}

export const hanging = () =>
  new Picture().sprite(
    4,
    5,
    LEGEND,
    'aaaaaaaa mponnonm mpovuonm mpvuutnm mpoutonm mpoooonm mponmonm mom..mnm mm....mm',
  );

/** One tile wide and two tall. */
export function pillar(): Picture {
  const shaft = new Picture(TILE, 2 * TILE)
    .rect(3, 8, 10, 18, (x, y) => tone(STONE, [3, 4, 3, 4, 3, 2, 3, 2, 1, 1][x] - (y < 3 ? 1 : 0)))
    .rect(2, 2, 12, 7, (x, y) => STONE[y < 4 ? 4 + Number(y === 0 || x === 0) : x > 8 ? 2 : 3])
    .rect(2, 25, 12, 5, (x, y) => STONE[(y === 0 ? 4 : 3) - Number(x > 8)]);
  return shaft.outlined(INK).shadowed(SHADOW, 2, 1);
}

/** Three tiles each way, to be stretched by repeating the middle ones. */
export function carpet(): Picture {
  return new Picture(3 * TILE).rect(3, 3, 42, 42, (x, y) => {
    const fromEdge = Math.min(x, y, 41 - x, 41 - y);
    if (fromEdge < 5) return [CLAY[0], CLAY[1], THATCH[2], CLAY[1], CLAY[0]][fromEdge];
    const diamond = Math.abs(((x + 3) % TILE) - 7.5) + Math.abs(((y + 3) % TILE) - 7.5);
    return CLAY[diamond === 4 || diamond === 1 ? 2 : 1];
  });
}

/** Two tiles each way, climbing north into daylight. */
export function stairs(): Picture {
  return new Picture(2 * TILE).fill((x, y) => {
    const fromSide = Math.min(x, 31 - x);
    if (fromSide < 4) return STONE[fromSide % 3 ? 3 + Number(y % 8 === 0) : 0];
    return tone(STONE, 5.2 - y / 14 - [0, 0, 0, 2, 2.6][y % 5] - (x < 7 ? 1 : 0));
  });
}

/** Three tiles wide, for a doorway in a wall that runs east and west. */
export function lockedDoor(): Picture {
  const boards = planks(WOOD, 2);
  return new Picture(3 * TILE, TILE)
    .fill((x, y) => {
      if (y === 0 || y === 15 || x === 23 || x % 47 === 0) return INK;
      if (y < 3) return WOOD[5 - y];
      return y === 5 || y === 12 ? STONE[x % 4 === 1 ? 5 : 2] : boards(x, y);
    })
    .sprite(20, 5, LEGEND, '.######. #vvvvut# #vu##ut# #vu##ut# #vuu#ut# #utttts# .######.');
}

export function spikes(): Picture {
  const plate = new Picture().rect(0, 0, 15, 15, (x, y) => CRYPT[x && y ? 2 : 1]);
  for (const corner of [0, 1, 2, 3]) {
    plate.sprite(2 + 7 * (corner % 2), 7 * (corner >> 1), LEGEND, '..5.. ..5.. .453. .453. #432# .###.');
  }
  return plate;
}

export const chest = () =>
  thing(`.uddddddddu. vtdeeeeeedts utddddddddts utccccccccts ssaaavuaaasr utcccu#cccts utcccttcccts utbbbbbbbbts
    ssssssssssrr`);

export const brazier = () =>
  thing(`....w..... ...wx..w.. ..wxyw.x.. ..xyyxxyw. .wxyzzyyx. .xyzzzzyx. 3444443322 .23332211. ...2211... ...3221...
    ..333221..`);

export const throne = () =>
  thing(`v...vu...u vu.vuut.ut vuuuuuuutt vtnoooonts vtopppoots vtopppoots vtooooonts vvmmmmmmut utqpppppts utooooonts
    uuuuuuttts ts......sr`);

export const urn = () => thing('.qqppoo. .pmmmmn. ..poon.. .qppoon. qqpppoon uvuuutts pppoonnm .poonnm. ..nnmm..');

export const key = () => thing('.vvu........ v..uvvvvvvvu u..tttttutut .uts....t.t. ............ ............');

export const potion = () => thing('..dc.. ..EE.. ..ED.. .EqpD. EqRppo Dqppoo .poon.');

export const coins = () => thing('.....vv..... ....vzut.... ..vvuutvv... .vzutvzuut.. vuuttuuttvvu utstutstsuts');

export const bones = () =>
  new Picture()
    .sprite(
      2,
      4,
      LEGEND,
      '.RRRR....... RRRRRQ...... R#RR#Q...... RRQQQP....RR .RPRP....RQ. ........RQ.. ......RRQ... .......Q....',
    )
    .shadowed(SHADOW, 1, 1);

/** One tile wide and two tall. */
export function tomb(): Picture {
  return new Picture(TILE, 2 * TILE)
    .rect(2, 3, 12, 26, (x, y) => STONE[y > 20 ? 2 - Number(y === 21) : x === 0 || y === 0 ? 4 : 3])
    .sprite(5, 6, LEGEND, '..42.. ..42.. 444442 224222 ..42.. ..42.. ..42.. ..42.. ..42.. ..22..')
    .outlined(INK)
    .shadowed(SHADOW, 2, 1);
}

import { BLOSSOM, CLAY, INK, LEGEND, WOOD } from './palette.ts';
import { type Facing, onGround } from './people.ts';
import { Picture, tone } from './picture.ts';

export const OGRE = { width: 44, height: 44, pivot: { x: 22, y: 36 } };
export const RAT = { width: 18, height: 12, pivot: { x: 9, y: 9 } };

const HIDE = ['#3f5638', '#5d7a45', '#7f9c55', '#a3ba6e'];
const flesh = (across: number, down: number) => tone(HIDE, 1.7 - 0.7 * across - 0.9 * down);

function ogreFace(picture: Picture, facing: Facing, top: number, roars: boolean): void {
  const mouth = roars ? '.R####R. .R#oo#R. ..####..' : '.R....R. .R####R.';
  if (facing === 'down') picture.sprite(18, top, LEGEND, `###..### .y#..#y. ........ ${mouth}`);
  if (facing === 'right') picture.sprite(26, top, LEGEND, '.###. ..y#. ..... ...R. .##R#');
}

/** `stride` is which leg is forward: -1, 0 or 1. */
export function ogre(facing: Facing, { stride = 0, stoop = 0, roars = false }): Picture {
  const part = () => new Picture(OGRE.width, OGRE.height);
  const isSide = facing === 'right';
  const body = part();
  for (const side of [-1, 1]) {
    const [x, y] = isSide ? [22 + side * (5 * stride || 2), 34] : [22 + 5 * side, 34 - Math.max(0, 2 * side * stride)];
    body.oval(x, y, 4, 4, flesh);
  }
  body.oval(22, 22 + stoop, isSide ? 10 : 12, 11, flesh);
  body.rect(isSide ? 14 : 12, 28 + stoop, isSide ? 16 : 20, 5, (x, y) =>
    y === 4 && x % 3 === 0 ? null : WOOD[y ? 2 : 1],
  );
  if (facing === 'up') body.rect(22, 16 + stoop, 1, 10, HIDE[1]);

  const arms = part();
  for (const side of isSide ? [0] : [-1, 1]) {
    const [x, y] = [22 + 13 * side - (isSide ? 3 * stride : 0), (roars ? 14 : 22) + stoop + side * stride];
    arms.oval(x, y, 3.5, 7.5, flesh);
    if (side < 0) continue;
    const club = (across: number, down: number) => tone(WOOD, 2.6 - across - down);
    arms.oval(x + 3, y + (roars ? -7 : 5), 2.6, 6, club);
  }

  const head = part().oval(isSide ? 25 : 22, 11 + stoop, 6.5, 6, flesh);
  head.rect(isSide ? 23 : 21, 4 + stoop, 3, 2, CLAY[1]);
  ogreFace(head, facing, 9 + stoop, roars);
  const whole = body.outlined(INK).paste(arms.outlined(INK)).paste(head.outlined(INK));
  return onGround(whole, 22, 37, 14);
}

const RATS = {
  standing: '..........n... .....33332n2.. ....3333222#2. n..33222222222n .nn.2222111... .....n...n....',
  leaping: '..........n... .....33332n2.. nn.33333222#2. ..n33222222222n ....2221111... ...nn......nn.',
  asleep: '.............. .............. .....33332.... ....333222n2.. ....32222n211. ...nnnnn111n..',
};

/** It faces right. */
export function rat(pose: keyof typeof RATS): Picture {
  const picture = new Picture(RAT.width, RAT.height).sprite(1, 3, { ...LEGEND, n: BLOSSOM[3] }, RATS[pose]);
  return onGround(picture.outlined(INK), 9, 9.5, 6);
}

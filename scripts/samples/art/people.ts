import { CLAY, FIRE, INK, LEGEND, SHADOW, STONE, WATER, WOOD } from './palette.ts';
import { type Color, Picture } from './picture.ts';

export const PERSON = { width: 20, height: 24, pivot: { x: 10, y: 20 } };

export type Facing = 'down' | 'right' | 'up';
/** The shaded colour, then the lit one. */
type Cloth = readonly [Color, Color];

export interface Outfit {
  hair: Cloth;
  skin?: Cloth;
  shirt: Cloth;
  trousers: Color;
  /** Down the front, such as an apron or a tabard. */
  bib?: Color;
  hat?: keyof typeof HATS;
  carries?: 'spear';
}

export interface Stance {
  /** Which leg is forward: -1, 0 or 1. */
  stride?: number;
  /** Pixels by which the head and body are lowered. */
  stoop?: number;
  /** How many arms are in the air. */
  raised?: number;
  /** The raised hands lean outwards. */
  spread?: boolean;
}

const FAIR: Cloth = ['#d99a78', '#f4c7a1'];

/** Upper case is lit and lower case shaded: H for hair and S for skin. */
const HEADS: Record<Facing, string> = {
  down: '.HHHHHh. HHHHHHhh HHSHSShh HSSSSSsh SS#SS#ss .SSSSSs. ..Ssss..',
  right: '.HHHHHh. HHHHHHHh HHHHHSSH HHhSSSS. HhsSS#S. .hsSSSSS ..sSSs..',
  up: '.HHHHHh. HHHHHHhh HHHHHHhh HHHHHhhh SHHHhhhs .Hhhhhh. ..ssss..',
};

/** Twelve pixels wide, from two above the head. */
const HATS = {
  straw: '............ ....vvuu.... ...vvvuut... ...onnnnm... vvvuuuuuutts',
  helmet: '.....oo..... ....5443.... ...554433... ..55444332.. ..43333221..',
  fire: '............ ....zyyx.... ...zyyyyx... ..zyyooyxx.. .yyyyyxxxxx.',
  hood: '............ ....2211.... ...221111... ..22111110.. ..21....10..',
};

function drawLegs(picture: Picture, { trousers }: Outfit, facing: Facing, stride: number): void {
  for (const side of [-1, 1]) {
    const x = facing === 'right' ? 9 + side * (2 * stride || 1) : 9 + side * 2;
    const length = facing !== 'right' && side * stride > 0 ? 3 : 4;
    picture
      .rect(x, 16, 2, length, trousers)
      .rect(x, 15 + length, facing === 'right' ? 3 : 2, 1, WOOD[side > 0 ? 1 : 2]);
  }
}

function drawArms(picture: Picture, outfit: Outfit, facing: Facing, stance: Required<Stance>): void {
  const { shirt, skin = FAIR } = outfit;
  const { stride, stoop, raised, spread } = stance;
  if (facing === 'right') {
    picture.rect(9 - stride, 13 + stoop, 2, 2, shirt[0]).rect(9 - 2 * stride, 15 + stoop, 2, 1, skin[1]);
    return;
  }
  for (const [arm, side] of [1, -1].entries()) {
    const [x, lit] = [side > 0 ? 13 : 6, Number(side < 0)];
    if (arm < raised)
      picture.rect(x + side, 10 + stoop, 1, 3, shirt[lit]).rect(x + side * (spread ? 3 : 2), 8 + stoop, 1, 3, skin[1]);
    else
      picture.rect(x, 12 + stoop, 1, 3 + side * stride, shirt[lit]).rect(x, 15 + stoop + side * stride, 1, 1, skin[1]);
  }
}

function figure(
  outfit: Outfit,
  facing: Facing,
  { stride = 0, stoop = 0, raised = 0, spread = false }: Stance,
): Picture {
  const { hair, skin = FAIR, shirt, bib, hat, carries } = outfit;
  const picture = new Picture(PERSON.width, PERSON.height);
  drawLegs(picture, outfit, facing, stride);
  picture.rect(7, 12 + stoop, 6, 5, (x, y) => (y === 4 ? WOOD[1] : shirt[x < 4 ? 1 : 0]));
  if (bib && facing !== 'up') picture.rect(facing === 'down' ? 8 : 11, 13 + stoop, facing === 'down' ? 4 : 2, 4, bib);
  drawArms(picture, outfit, facing, { stride, stoop, raised, spread });
  picture.sprite(6, 5 + stoop, { H: hair[1], h: hair[0], S: skin[1], s: skin[0], '#': INK }, HEADS[facing]);
  if (hat) picture.sprite(4, 3 + stoop, LEGEND, HATS[hat]);
  if (carries) picture.rect(facing === 'up' ? 4 : 15, 3 + stoop, 1, 15, (_, y) => (y < 4 ? STONE[5] : WOOD[3]));
  return picture.outlined(INK);
}

export const onGround = (figure: Picture, x: number, y: number, radius: number) =>
  new Picture(figure.width, figure.height).oval(x, y, radius, radius / 2.4, SHADOW).paste(figure);

export const person = (outfit: Outfit, facing: Facing, stance: Stance = {}) =>
  onGround(figure(outfit, facing, stance), 10, 20.5, 5.5);

/** On its back, with its head to the left. */
export function lying(outfit: Outfit): Picture {
  const upright = figure({ ...outfit, hat: undefined, carries: undefined }, 'down', {});
  return onGround(new Picture(PERSON.width, PERSON.height).paste(upright.turnedLeft(), -3, 7), 10, 20, 9);
}

/** In the water up to the neck, and `sunk` pixels further. The ring on the water is `ring` pixels in radius. */
export function afloat(outfit: Outfit, facing: Facing, stance: Stance, ring: number, sunk = 0): Picture {
  const { width, height, pivot } = PERSON;
  const above = new Picture(width, height)
    .paste(figure(outfit, facing, stance), 0, 7 + sunk)
    .cutOut((_, y) => y > pivot.y);
  const ripple = (across: number, down: number) => (across ** 2 + down ** 2 > 0.55 ? WATER[4] : null);
  return new Picture(width, height).oval(pivot.x, pivot.y + 0.5, ring, ring / 2.4, ripple).paste(above);
}

const BROWN: Cloth = [WOOD[1], WOOD[2]];
const BLACK: Cloth = [STONE[0], STONE[1]];
const DARK: Cloth = ['#7d4b36', '#a86d49'];

export const OUTFITS = {
  villager: { hair: BROWN, shirt: ['#4b6390', '#6687af'], trousers: WOOD[2] },
  smith: { hair: BLACK, skin: DARK, shirt: [STONE[3], STONE[4]], trousers: STONE[1], bib: WOOD[2] },
  farmer: { hair: BROWN, shirt: ['#317046', '#489149'], trousers: WOOD[3], hat: 'straw' },
  innkeeper: { hair: [CLAY[2], CLAY[3]], shirt: ['#8b4568', '#bf6585'], trousers: '#532c4c', bib: '#f0e2c2' },
  thief: { hair: BLACK, shirt: BLACK, trousers: STONE[0], hat: 'hood' },
  guard: {
    hair: BROWN,
    shirt: [STONE[3], STONE[4]],
    trousers: STONE[1],
    bib: CLAY[2],
    hat: 'helmet',
    carries: 'spear',
  },
  firefighter: { hair: BROWN, shirt: [CLAY[1], FIRE[0]], trousers: STONE[0], bib: FIRE[2], hat: 'fire' },
  medic: { hair: BLACK, skin: DARK, shirt: [STONE[4], '#ffffff'], trousers: '#317046', bib: '#73b552' },
  swimmer: { hair: [CLAY[0], CLAY[1]], shirt: [FIRE[1], FIRE[2]], trousers: '#4b6390' },
} satisfies Record<string, Outfit>;

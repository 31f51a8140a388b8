import { chain, rotation, scaling, type Transform } from '../../geometry/transform.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Tile } from '../tile.ts';
import type { Orientation } from './instance.ts';

export const UPRIGHT: Orientation = { flipX: false, flipY: false, turns: 0 };

export const REORIENTATIONS = {
  flipX: { ...UPRIGHT, flipX: true },
  flipY: { ...UPRIGHT, flipY: true },
  turnRight: { ...UPRIGHT, turns: 1 },
  turnLeft: { ...UPRIGHT, turns: 3 },
} as const satisfies Record<string, Orientation>;

export type Reorientation = keyof typeof REORIENTATIONS;

export const isUpright = ({ flipX, flipY, turns }: Orientation) => !flipX && !flipY && !turns;
const mirrors = ({ flipX, flipY }: Orientation) => flipX !== flipY;

/** A mirror makes an earlier turn go the other way. */
export function composed(first: Orientation, then: Orientation): Orientation {
  const turns = (then.turns + (mirrors(then) ? 4 - first.turns : first.turns)) % 4;
  return { flipX: first.flipX !== then.flipX, flipY: first.flipY !== then.flipY, turns };
}

export function inverted(orientation: Orientation): Orientation {
  const { flipX, flipY, turns } = orientation;
  return { flipX, flipY, turns: mirrors(orientation) ? turns : (4 - turns) % 4 };
}

export function orientationTransform({ flipX, flipY, turns }: Orientation): Transform {
  return chain(scaling(flipX ? -1 : 1, flipY ? -1 : 1), rotation(90 * turns));
}

/** Where a cell goes when its grid is flipped and turned about the top left of cell 0, 0. */
export function orientedCell(column: number, row: number, { flipX, flipY, turns }: Orientation) {
  const cell = { column: flipX ? -1 - column : column, row: flipY ? -1 - row : row };
  for (let turn = 0; turn < turns; turn++) [cell.column, cell.row] = [-1 - cell.row, cell.column];
  return cell;
}

export function orientedTile(tile: Tile, { flipX, flipY, turns }: Orientation): Tile {
  let turned = tile ^ (flipX ? FLIP_X : 0) ^ (flipY ? FLIP_Y : 0);
  for (let turn = 0; turn < turns; turn++) {
    // A turn is a diagonal flip and a flip across. The diagonal one applies first, so it swaps the tile's other two.
    const swap = !(turned & FLIP_X) === !(turned & FLIP_Y) ? 0 : FLIP_X | FLIP_Y;
    turned ^= FLIP_DIAGONAL ^ swap ^ FLIP_X;
  }
  return tile && turned >>> 0;
}

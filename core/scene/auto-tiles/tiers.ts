// Tiles that rules draw may pile up, fade and lie off the grid. A layer holds one tile a cell, so they are dealt out to
// as few layers, the tiers, as keep every overlap in order.
import type { Point } from '../../geometry/point.ts';
import { newObject } from '../defaults.ts';
import type { Role, SceneObject, Size } from '../objects.ts';
import type { Tile } from '../tile.ts';

/** What all the tiles of a tier have in common. */
export interface TierKind {
  opacity: number;
  /** From the cell's top left, less than a cell. */
  shift: Point;
  /** Such tiles become props, and so each may have its own shift. */
  asProps: boolean;
}

export interface LooseTile extends TierKind {
  tile: Tile;
  column: number;
  row: number;
}

export interface Tier extends TierKind {
  tiles: LooseTile[];
}

const NO_SHIFT: Point = { x: 0, y: 0 };

/** The cell that a tile's top left corner lies in, and how far into it. */
export function cellAndShift(x: number, y: number, { width, height }: Size) {
  const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
  const isOnGrid = x === column * width && y === row * height;
  return { column, row, shift: isOnGrid ? NO_SHIFT : { x: x - column * width, y: y - row * height } };
}

export const isShifted = ({ shift }: Pick<TierKind, 'shift'>) => shift.x !== 0 || shift.y !== 0;

export function propOf({ tile, column, row, shift }: LooseTile, id: number, size: Size, role: Role): SceneObject {
  const shape = { kind: 'prop', tile, width: size.width, height: size.height, anchor: { x: 0, y: 0 } } as const;
  return newObject(id, { x: column * size.width + shift.x, y: row * size.height + shift.y, rotation: 0, shape }, role);
}

function isSameKind(a: TierKind, b: TierKind): boolean {
  if (a.opacity !== b.opacity || a.asProps !== b.asProps) return false;
  return a.asProps || (a.shift.x === b.shift.x && a.shift.y === b.shift.y);
}

/** A small integer, which a Map finds quickly. Cells far apart may share one, which at worst costs a tier. */
const cellKey = (column: number, row: number) => (row * 2 ** 15 + column) | 0;

/** `tiles` and the tiers are bottom first. The result starts with a tier for each of `existing`. */
export function dealOut(tiles: Iterable<LooseTile>, existing: readonly TierKind[], onNewTier?: () => void): Tier[] {
  const tierOf = ({ opacity, shift, asProps }: TierKind): Tier => ({ opacity, shift, asProps, tiles: [] });
  const tiers = existing.map(tierOf);
  /** By cell, twice the highest tier that covers it, plus 1 if that tier has no more room in the cell. */
  const tops = new Map<number, number>();
  for (const loose of tiles) {
    const own = cellKey(loose.column, loose.row);
    const under = isShifted(loose) ? cellsUnder(loose) : [own];
    let index = 0;
    for (const cell of under) index = Math.max(index, ((tops.get(cell) ?? 0) + (cell === own ? 1 : 0)) >> 1);
    while (index < tiers.length && !isSameKind(tiers[index], loose)) index++;
    if (index === tiers.length) {
      onNewTier?.();
      tiers.push(tierOf(loose));
    }
    tiers[index].tiles.push(loose);
    for (const cell of under) {
      tops.set(cell, Math.max(tops.get(cell) ?? 0, 2 * index + (cell === own && !loose.asProps ? 1 : 0)));
    }
  }
  return tiers;
}

function cellsUnder({ column, row, shift }: LooseTile): number[] {
  const columns = shift.x ? [column, column + 1] : [column];
  return (shift.y ? [row, row + 1] : [row]).flatMap((y) => columns.map((x) => cellKey(x, y)));
}

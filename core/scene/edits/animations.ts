import { InputError } from '../../errors.ts';
import type { AnimationFrame } from '../animation.ts';
import { newTileInfo } from '../defaults.ts';
import { enforceLimit } from '../limits.ts';
import { sheetPosition, sheetTileId } from '../tile.ts';
import { sheetSize, type Tileset } from '../tilesets.ts';

/** How long a frame shows, where no other frame suggests a time. */
export const USUAL_MILLISECONDS = 150;

/** The frames with these tiles put in at `index`. They take as long as the frame before them. */
export function withFramesAdded(frames: readonly AnimationFrame[], tileIds: readonly number[], index = frames.length) {
  enforceLimit('frames', frames.length + tileIds.length);
  const milliseconds = frames[index - 1]?.milliseconds ?? USUAL_MILLISECONDS;
  return frames.toSpliced(index, 0, ...tileIds.map((tileId) => ({ tileId, milliseconds })));
}

export function withFrameMoved(frames: readonly AnimationFrame[], from: number, to: number): AnimationFrame[] {
  return frames.toSpliced(from, 1).toSpliced(to, 0, frames[from]);
}

/** Forwards and then backwards. Neither end shows twice in a row. */
export function thereAndBack(frames: readonly AnimationFrame[]): AnimationFrame[] {
  enforceLimit('frames', 2 * frames.length - 2);
  return [...frames, ...frames.slice(1, -1).reverse()];
}

/** The columns and rows of a sheet that these tiles span. */
export function blockOf(tileIds: readonly number[]) {
  const block = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (const { column, row } of tileIds.map(sheetPosition)) {
    [block.left, block.right] = [Math.min(block.left, column), Math.max(block.right, column + 1)];
    [block.top, block.bottom] = [Math.min(block.top, row), Math.max(block.bottom, row + 1)];
  }
  return block;
}

export interface BlockAnimation {
  /** The block itself is the first. */
  frames: number;
  /** Where the block's next frame lies on the sheet. */
  next: 'right' | 'below';
  milliseconds: number;
}

/** Animates each tile of a block, such as a whole shoreline, through the copies of the block that follow it. */
export function withBlockAnimated(tileset: Tileset, tileIds: readonly number[], options: BlockAnimation): Tileset {
  const { frames, next, milliseconds } = options;
  const { left, top, right, bottom } = blockOf(tileIds);
  const { columns, rows } = sheetSize(tileset);
  const room = Math.floor(next === 'right' ? (columns - left) / (right - left) : (rows - top) / (bottom - top));
  if (frames > room) {
    const way = next === 'right' ? 'to the right' : 'downwards';
    throw new InputError(`The sheet has room for only ${room} of these ${frames} frames, counting ${way}.`);
  }
  enforceLimit('frames', frames);
  const step = next === 'right' ? sheetTileId(right - left, 0) : sheetTileId(0, bottom - top);
  const tiles = { ...tileset.tiles };
  for (const id of tileIds) {
    const animation = Array.from({ length: frames }, (_, frame) => ({ tileId: id + frame * step, milliseconds }));
    tiles[id] = { ...(tiles[id] ?? newTileInfo()), animation };
  }
  return { ...tileset, tiles };
}

/** Pixels from the top of a block of tiles down to the top of this one. A collection's tiles each stand alone. */
export function depthInBlock({ image, tileHeight }: Tileset, blockTop: number, tileId: number): number {
  return image ? (sheetPosition(tileId).row - blockTop) * tileHeight : 0;
}

/** Has a block of tiles stand as one thing, on the line `foot` pixels below its top. Tiles below that line lie flat. */
export function withBlockStanding(tileset: Tileset, tileIds: readonly number[], foot: number): Tileset {
  const { top } = blockOf(tileIds);
  const tiles = { ...tileset.tiles };
  for (const id of tileIds)
    tiles[id] = { ...(tiles[id] ?? newTileInfo()), foot: Math.max(0, foot - depthInBlock(tileset, top, id)) };
  return { ...tileset, tiles };
}

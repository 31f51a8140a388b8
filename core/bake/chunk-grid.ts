import { type Box, intersectBoxes } from '../geometry/box.ts';
import { CHUNK_CELLS } from '../scene/cells.ts';
import type { Scene } from '../scene/project.ts';
import { STEPS_PER_UNIT } from './mesh-data.ts';
import { toSteps } from './steps.ts';

/** A scene's chunks, numbered row by row. They line up with the map's origin, wherever the scene starts. */
export class ChunkGrid {
  readonly bounds: Box;
  readonly columns: number;
  readonly rows: number;
  /** The size of one chunk, in map units. */
  readonly width: number;
  readonly height: number;
  private readonly firstColumn: number;
  private readonly firstRow: number;

  constructor({ bounds, tileWidth, tileHeight }: Pick<Scene, 'bounds' | 'tileWidth' | 'tileHeight'>) {
    this.bounds = bounds;
    this.width = toSteps(CHUNK_CELLS * tileWidth) / STEPS_PER_UNIT;
    this.height = toSteps(CHUNK_CELLS * tileHeight) / STEPS_PER_UNIT;
    this.firstColumn = Math.floor(bounds.left / this.width);
    this.firstRow = Math.floor(bounds.top / this.height);
    this.columns = Math.max(1, Math.ceil(bounds.right / this.width) - this.firstColumn);
    this.rows = Math.max(1, Math.ceil(bounds.bottom / this.height) - this.firstRow);
  }

  get count(): number {
    return this.columns * this.rows;
  }

  /** The part of the chunk that lies in the scene. */
  boxOf(chunk: number): Box {
    const left = (this.firstColumn + (chunk % this.columns)) * this.width;
    const top = (this.firstRow + Math.floor(chunk / this.columns)) * this.height;
    return intersectBoxes({ left, top, right: left + this.width, bottom: top + this.height }, this.bounds);
  }

  /** The chunk that contains the point, or the nearest chunk if the point is outside the scene. */
  chunkAt(x: number, y: number): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  /** The chunks that the box touches. A box outside the scene gets the nearest ones. */
  chunksIn({ left, top, right, bottom }: Box): number[] {
    const chunks: number[] = [];
    const lastColumn = this.columnAt(right);
    const lastRow = this.rowAt(bottom);
    for (let row = this.rowAt(top); row <= lastRow; row++) {
      for (let column = this.columnAt(left); column <= lastColumn; column++) chunks.push(row * this.columns + column);
    }
    return chunks;
  }

  /** The chunk that many columns and rows away, or -1 past the scene's edge. */
  beside(chunk: number, columns: number, rows: number): number {
    const column = (chunk % this.columns) + columns;
    const row = Math.floor(chunk / this.columns) + rows;
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? -1 : row * this.columns + column;
  }

  private columnAt(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor(x / this.width) - this.firstColumn));
  }

  private rowAt(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor(y / this.height) - this.firstRow));
  }
}

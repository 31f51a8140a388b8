// Shorthand for laying out a sample's scenes. Everything here is measured in tiles.

import { distance, nearestOnSegment } from '../../core/geometry/point.ts';
import { type CellChange, withCells } from '../../core/scene/cells.ts';
import { newObject, newObjectLayer, newTileLayer } from '../../core/scene/defaults.ts';
import type { RoleOf } from '../../core/scene/kinds/kinds.ts';
import type { Layer, TileLayer } from '../../core/scene/layers.ts';
import type { Figure, Role, SceneObject } from '../../core/scene/objects.ts';
import type { Tile } from '../../core/scene/tile.ts';
import { TILE } from './art/picture.ts';
import type { Stamp } from './sheet.ts';

export type GridPoint = readonly [column: number, row: number];

/** A tile layer being painted. What falls outside the scene is dropped. */
export class Canvas {
  private readonly changes: CellChange[] = [];
  private readonly columns: number;
  private readonly rows: number;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
  }

  fill(tileAt: (column: number, row: number) => Tile): this {
    const tiles = Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => tileAt(column, row)),
    );
    return this.stamp(tiles, [0, 0]);
  }

  /** Puts the stamp's top left at each place. */
  stamp(stamp: Stamp, ...places: GridPoint[]): this {
    for (const [left, top] of places) {
      const cells = stamp.flatMap((tiles, y) => tiles.map((value, x) => ({ column: left + x, row: top + y, value })));
      const shown = ({ column, row }: CellChange) =>
        column >= 0 && row >= 0 && column < this.columns && row < this.rows;
      this.changes.push(...cells.filter((cell) => cell.value && shown(cell)));
    }
    return this;
  }

  toLayer(id: number, name: string): TileLayer {
    return { ...newTileLayer(id, name), cells: withCells({}, this.changes) };
  }
}

/** Every cell from one corner to the other, both included. */
export function block([left, top]: GridPoint, [right, bottom]: GridPoint): GridPoint[] {
  const width = right - left + 1;
  return Array.from({ length: width * (bottom - top + 1) }, (_, i) => [
    left + (i % width),
    top + Math.floor(i / width),
  ]);
}

/** Places written as "3,4 10,12". */
export function places(text: string): GridPoint[] {
  return [...text.matchAll(/(\d+),(\d+)/g)].map(([, column, row]) => [Number(column), Number(row)]);
}

export function distanceToPath(x: number, y: number, path: GridPoint[]): number {
  const corners = path.map(([column, row]) => ({ x: column, y: row }));
  const nearest = corners.slice(1).map((to, i) => nearestOnSegment({ x, y }, corners[i], to));
  return Math.min(...nearest.map((each) => distance(each, { x, y })));
}

export const isNear = (x: number, y: number, path: GridPoint[], reach: number) => distanceToPath(x, y, path) <= reach;

const figure = (column: number, row: number, shape: Figure['shape']): Figure => ({
  x: column * TILE,
  y: row * TILE,
  rotation: 0,
  shape,
});

export const point = (column: number, row: number) => figure(column, row, { kind: 'point' });

export const rectangle = (column: number, row: number, columns: number, rows: number) =>
  figure(column, row, { kind: 'rectangle', width: columns * TILE, height: rows * TILE });

export const prop = (column: number, row: number, [[tile]]: Stamp) =>
  figure(column, row, { kind: 'prop', tile, width: TILE, height: TILE, anchor: { x: 0, y: 0 } });

export function line([column, row]: GridPoint, [toColumn, toRow]: GridPoint): Figure {
  const end = { x: (toColumn - column) * TILE, y: (toRow - row) * TILE };
  return figure(column, row, { kind: 'polyline', points: [{ x: 0, y: 0 }, end] });
}

export type NamedObject = [name: string, Figure, Role, Pick<SceneObject, 'type' | 'values'>?];

/** It has the behaviour of its own name, unless the details give another. */
export function spawn(
  name: string,
  [column, row]: GridPoint,
  agent: string,
  details: Partial<RoleOf<'spawn'>> = {},
): NamedObject {
  return [name, point(column, row), { kind: 'spawn', agent, behaviour: name, ...details }];
}

/** A layer numbers its objects from a hundred times its own id, so that no two layers share one. */
export const objectId = (layerId: number, index: number) => 100 * layerId + index;

export function objectLayer(id: number, name: string, objects: NamedObject[]): Layer {
  const numbered = objects.map(([label, placed, role, typed], index) => ({
    ...newObject(objectId(id, index), placed, role, label),
    ...typed,
  }));
  return { ...newObjectLayer(id, name), objects: numbered };
}

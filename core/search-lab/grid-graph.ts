import { distance, magnitude, type Point } from '../geometry/point.ts';
import { NOWHERE, polygonAt } from '../navigation/ground/locate.ts';
import { type MeshPoint, meshPointIn } from '../navigation/ground/mesh-point.ts';
import { straightCost } from '../navigation/ground/ray.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { GridGraph, MoveVisitor, Terminal } from './graph.ts';
import { LinkMoves } from './link-moves.ts';

/** A scene of 512 x 512 tiles at 4x. A cell takes 8 bytes even if the search never visits it. */
export const MAX_CELLS = 2 ** 22;

/** Columns and rows to each neighbour. Straight moves come first, or the searches that ignore cost would zigzag. */
const MOVES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** How many cells away a route's end, or a link's, may join the grid. */
const JOINING_REACH = 2;

/** Cells line up with the tiles, `resolution` to a side, and each of the body's surfaces has its own. */
export function gridLayout({ navScene: { scene }, fields }: WalkableSpace, resolution: number) {
  const { left, top, right, bottom } = scene.bounds;
  const [width, height] = [scene.tileWidth / resolution, scene.tileHeight / resolution];
  const [firstColumn, firstRow] = [Math.floor(left / width), Math.floor(top / height)];
  const [columns, rows] = [Math.ceil(right / width) - firstColumn, Math.ceil(bottom / height) - firstRow];
  return { width, height, firstColumn, firstRow, columns, rows, size: columns * rows * fields.length };
}

/** A cell is open if the body fits at its centre, and leads to each of its eight neighbours that it can walk straight to. */
export function gridGraph(
  space: WalkableSpace,
  starts: MeshPoint[],
  goals: MeshPoint[],
  resolution: number,
): GridGraph {
  const { fields } = space;
  const { width, height, firstColumn, firstRow, columns, rows, size } = gridLayout(space, resolution);
  /** By cell: 0 until it is looked up, then its polygon plus two. */
  const polygons = new Int32Array(size);

  const fieldOf = (cell: number) => fields[Math.floor(cell / (columns * rows))];
  const rowOf = (cell: number) => Math.floor(cell / columns) % rows;
  const isInside = (column: number, row: number) => column >= 0 && row >= 0 && column < columns && row < rows;
  const positionOf = (cell: number): Point => ({
    x: (firstColumn + (cell % columns) + 0.5) * width,
    y: (firstRow + rowOf(cell) + 0.5) * height,
  });

  /** `NOWHERE` when the cell is not open. */
  function polygonOf(cell: number): number {
    if (polygons[cell] === 0) {
      const { mesh, rate } = fieldOf(cell);
      const { x, y } = positionOf(cell);
      const polygon = polygonAt(mesh, x, y);
      polygons[cell] = 2 + (polygon !== NOWHERE && rate[polygon] !== Infinity ? polygon : NOWHERE);
    }
    return polygons[cell] - 2;
  }

  /** The nearest open cell that can be walked straight to, if there is one. */
  function join(meshPoint: MeshPoint): Terminal[] {
    const first = fields.indexOf(meshPoint.field) * columns * rows;
    const [ownColumn, ownRow] = [
      Math.floor(meshPoint.x / width) - firstColumn,
      Math.floor(meshPoint.y / height) - firstRow,
    ];
    const cells: number[] = [];
    for (let row = ownRow - JOINING_REACH; row <= ownRow + JOINING_REACH; row++) {
      for (let column = ownColumn - JOINING_REACH; column <= ownColumn + JOINING_REACH; column++) {
        if (isInside(column, row)) cells.push(first + row * columns + column);
      }
    }
    for (const node of cells.sort((a, b) => distance(meshPoint, positionOf(a)) - distance(meshPoint, positionOf(b)))) {
      const cost = polygonOf(node) === NOWHERE ? Infinity : straightCost(meshPoint, positionOf(node));
      if (cost !== Infinity) return [{ node, end: { x: meshPoint.x, y: meshPoint.y }, cost }];
    }
    return [];
  }

  const links = new LinkMoves(space, join);

  function forEachMove(cell: number, visit: MoveVisitor): void {
    const field = fieldOf(cell);
    const polygon = polygonOf(cell);
    const { x, y } = positionOf(cell);
    let meshPoint: MeshPoint | undefined;
    for (const [across, down] of MOVES) {
      const next = cell + down * columns + across;
      if (!isInside((cell % columns) + across, rowOf(cell) + down) || polygonOf(next) === NOWHERE) continue;
      // Polygons are convex, so only a move out of one needs a ray.
      if (polygonOf(next) === polygon) {
        visit(next, magnitude(across * width, down * height) * field.rate[polygon]);
        continue;
      }
      meshPoint ??= meshPointIn(field, polygon, x, y);
      const cost = straightCost(meshPoint, positionOf(next));
      if (cost !== Infinity) visit(next, cost);
    }
    links.forEachFrom(cell, visit);
  }

  const ends = { starts: starts.flatMap(join), goals: goals.flatMap(join) };
  return { noun: 'cell', cell: { width, height }, size, ...ends, positionOf, forEachMove };
}

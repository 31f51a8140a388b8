// Checks what a game asks to change, and puts it in the form that the nav scene takes.
import { checkAmount, checkPoint } from '../arguments.ts';
import { findNamed, InputError, unknownName } from '../errors.ts';
import type { Outline } from '../geometry/outline.ts';
import { layersOfKind, type TileLayer } from '../scene/layers.ts';
import { enforceLimit } from '../scene/limits.ts';
import type { Project, Scene } from '../scene/project.ts';
import type { Tile } from '../scene/tile.ts';
import { tilesetOf } from '../scene/tilesets.ts';
import type { ObstacleShape } from './types.ts';

export function obstacleOutline(shape: ObstacleShape): Outline {
  const isPolygon = typeof shape === 'object' && shape !== null && 'points' in shape;
  const points = isPolygon ? shape.points : [shape];
  if (!Array.isArray(points) || !points.length) throw new InputError('An obstacle needs at least one point.');
  for (const point of points) checkPoint(point, "obstacle's point");
  const radius = isPolygon ? 0 : checkAmount(shape.radius, "An obstacle's radius");
  enforceLimit('vertices', points.length);
  for (const { x, y } of points) enforceLimit('coordinate', Math.max(Math.abs(x), Math.abs(y)) + radius);
  return { points: points.map(({ x, y }) => ({ x, y })), closed: points.length > 2, radius };
}

/** Throws if there is none. */
export function allNamed<T extends { name: string }>(elements: Iterable<T>, name: string, noun: string): T[] {
  const all = [...elements];
  const named = all.filter((element) => element.name === name);
  if (named.length) return named;
  throw unknownName(
    noun,
    name,
    all.map((element) => element.name),
  );
}

export function tileLayerFor(scene: Scene, name: string, column: number, row: number): TileLayer {
  if (!Number.isInteger(column) || !Number.isInteger(row)) {
    throw new InputError(`A tile's column and row must be whole numbers, not ${column}, ${row}.`);
  }
  return findNamed(
    layersOfKind(scene.layers, 'tiles').map(({ layer }) => layer),
    name,
    'tile layer',
  );
}

export function checkTile(project: Project, tile: Tile): Tile {
  if (tile === 0 || (tile === tile >>> 0 && tilesetOf(project.tilesets, tile))) return tile;
  throw new InputError(`${tile} is not a tile of any tileset. Take one from tileAt, or give 0 for none.`);
}

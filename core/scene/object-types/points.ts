import { type Point, tidyPoint } from '../../geometry/point.ts';
import { chain, IDENTITY, rotation, type Transform, transformPoint, translation } from '../../geometry/transform.ts';
import type { Figure } from '../objects.ts';
import { figureTransform } from '../placement.ts';
import { isPoint, mapOwnItems, type WithValues } from './values.ts';

/** Where a point value lies, in the coordinates that its object's x and y are in. */
export function pointOnLayer(object: Figure, point: Point): Point {
  return tidyPoint(transformPoint(figureTransform(object), point));
}

/** The point value that lies there. */
export function pointOfObject(object: Figure, onLayer: Point): Point {
  return tidyPoint(transformPoint(chain(translation(-object.x, -object.y), rotation(-object.rotation)), onLayer));
}

/** The middle of the cell that the point lies in, for a field that keeps to a grid. */
export function onGrid(point: Point, grid: number | undefined): Point {
  const middle = (along: number) => (grid ? (Math.floor(along / grid) + 0.5) * grid : along);
  return { x: middle(point.x), y: middle(point.y) };
}

/** The changed object, with its points where `move` takes the old ones. They stay where they were if it is left out. */
export function withPointsKept<F extends Figure & WithValues>(before: F, after: F, move: Transform = IDENTITY): F {
  return mapOwnItems(after, (item) =>
    isPoint(item) ? pointOfObject(after, transformPoint(move, pointOnLayer(before, item))) : item,
  );
}

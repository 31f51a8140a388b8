import { type Box, joinBoxes } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { chain, rotation, transformPoint, translation } from '../../../core/geometry/transform.ts';
import { scaledFigure, shapeBox, turnedFigure } from '../../../core/scene/edits/figures.ts';
import type { ObjectChange } from '../../../core/scene/edits/objects.ts';
import type { PlacedObject } from '../../../core/scene/layers.ts';
import type { Figure, Size } from '../../../core/scene/objects.ts';
import { figureTransform } from '../../../core/scene/placement.ts';
import { objectBox } from '../../kernel/document/object-index.ts';
import { inLayer } from '../../kernel/view/selection.ts';

/** The rectangle around a selection, placed by its top left corner. It is rotated only for a single object. */
export type SelectionFrame = Omit<Figure, 'shape'> & Size;

export const MIDDLE: Point = { x: 0.5, y: 0.5 };

/** The axis-aligned bounding box of one or more objects, in map coordinates. */
export function boxOfObjects(objects: readonly PlacedObject[]): Box {
  return objects
    .map(({ object, offset: { x, y } }) => {
      const { left, top, right, bottom } = objectBox(object);
      return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
    })
    .reduce(joinBoxes);
}

/** Takes at least one object. */
export function frameAround(objects: readonly PlacedObject[]): SelectionFrame {
  const [{ object, offset }] = objects;
  const lone = objects.length === 1;
  const { left, top, right, bottom } = lone ? shapeBox(object.shape) : boxOfObjects(objects);
  const corner = lone ? transformPoint(figureTransform(object, offset), { x: left, y: top }) : { x: left, y: top };
  return { ...corner, rotation: lone ? object.rotation : 0, width: right - left, height: bottom - top };
}

/** A point of the frame. `shares` runs from 0 to 1 on each axis, and `outward` moves it away from the centre. */
export function framePoint(frame: SelectionFrame, shares: Point, outward = 0): Point {
  const along = (share: number, side: number) => share * side + Math.sign(share - 0.5) * outward;
  const own = { x: along(shares.x, frame.width), y: along(shares.y, frame.height) };
  return transformPoint(chain(rotation(frame.rotation), translation(frame.x, frame.y)), own);
}

export function turning(frame: SelectionFrame, degrees: number): ObjectChange {
  return (object, offset) => turnedFigure(object, inLayer(framePoint(frame, MIDDLE), offset), degrees);
}

/** `anchor` runs from 0 to 1 on each axis of the frame, and does not move. */
export function stretching(frame: SelectionFrame, anchor: Point, scale: Point): ObjectChange {
  return (object, offset) => scaledFigure(object, inLayer(framePoint(frame, anchor), offset), scale, frame.rotation);
}

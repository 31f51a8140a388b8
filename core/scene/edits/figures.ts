// Moving, turning, scaling and reshaping. Points are in the coordinates that the figure's own x and y are in.

import { type Box, boxCentre, boxCorners } from '../../geometry/box.ts';
import { outlineBox } from '../../geometry/outline.ts';
import { magnitude, type Point, tidy, tidyPoint } from '../../geometry/point.ts';
import {
  chain,
  IDENTITY,
  rotation,
  scaling,
  type Transform,
  transformPoint,
  translation,
} from '../../geometry/transform.ts';
import { withPointsKept } from '../object-types/points.ts';
import type { Figure, Shape } from '../objects.ts';
import { figureTransform, shapeOutline } from '../placement.ts';
import { FLIP_X, FLIP_Y } from '../tile.ts';

/** The corners of the polygon that a round shape becomes. */
const ROUND_CORNERS = 16;

export { tidy };

/** From above -180 to 180. */
const tidyAngle = (degrees: number) => tidy(degrees - 360 * Math.ceil((degrees - 180) / 360));

const about = ({ x, y }: Point, transform: Transform) => chain(translation(-x, -y), transform, translation(x, y));

/** The box round a shape, in its figure's own coordinates. */
export function shapeBox(shape: Shape): Box {
  if ('points' in shape && !shape.points.length) return { left: 0, top: 0, right: 0, bottom: 0 };
  const round = shape.kind === 'ellipse' || shape.kind === 'capsule';
  return outlineBox(shapeOutline(round ? { ...shape, kind: 'rectangle' } : shape, IDENTITY));
}

export function movedFigure<F extends Figure>(figure: F, by: Point): F {
  return by.x || by.y ? { ...figure, ...tidyPoint({ x: figure.x + by.x, y: figure.y + by.y }) } : figure;
}

export function turnedFigure<F extends Figure>(figure: F, pivot: Point, degrees: number): F {
  if (degrees % 360 === 0) return figure;
  const origin = tidyPoint(transformPoint(about(pivot, rotation(degrees)), figure));
  return { ...figure, ...origin, rotation: tidyAngle(figure.rotation + degrees) };
}

/**
 * Stretches by `scale` about `anchor`, along axes turned by `degrees`. A factor below zero mirrors.
 * A sized shape cannot be skewed, so one that lies askew of those axes keeps its right angles.
 */
export function scaledFigure<F extends Figure>(figure: F, anchor: Point, scale: Point, degrees = 0): F {
  if (scale.x === 1 && scale.y === 1) return figure;
  // The points among an object's values are mirrored with it, but stay where they are when it is resized.
  const mirror = chain(
    rotation(-degrees),
    scaling(Math.sign(scale.x) || 1, Math.sign(scale.y) || 1),
    rotation(degrees),
  );
  return withPointsKept(figure, stretched(figure, anchor, scale, degrees), about(anchor, mirror));
}

function stretched<F extends Figure>(figure: F, anchor: Point, scale: Point, degrees: number): F {
  const { shape } = figure;
  const stretch = chain(rotation(-degrees), scaling(scale.x, scale.y), rotation(degrees));
  const toNew = chain(figureTransform(figure), about(anchor, stretch));
  if (shape.kind === 'point' || 'points' in shape) {
    const moved = { ...figure, ...tidyPoint(transformPoint(toNew, { x: 0, y: 0 })) };
    if (shape.kind === 'point') return moved;
    return withVertices(
      moved,
      shape.points.map((point) => transformPoint(toNew, point)),
    );
  }
  const [a, b, c, d] = toNew;
  const size = { width: tidy(shape.width * magnitude(a, b)), height: tidy(shape.height * magnitude(c, d)) };
  const flips = (scale.x < 0 ? FLIP_X : 0) | (scale.y < 0 ? FLIP_Y : 0);
  const resized =
    shape.kind === 'prop' ? { ...shape, ...size, tile: (shape.tile ^ flips) >>> 0 } : { ...shape, ...size };
  const turned = scale.x * scale.y < 0 ? tidyAngle(2 * degrees - figure.rotation) : figure.rotation;
  const middle = transformPoint(toNew, boxCentre(shapeBox(shape)));
  return centredOn({ ...figure, shape: resized, rotation: turned }, middle);
}

export function figureCentre(figure: Figure): Point {
  return transformPoint(figureTransform(figure), boxCentre(shapeBox(figure.shape)));
}

export function centredOn<F extends Figure>(figure: F, middle: Point): F {
  const now = figureCentre(figure);
  return movedFigure(figure, { x: middle.x - now.x, y: middle.y - now.y });
}

/** The corners that can be dragged one by one. Round shapes, props and text have none. */
export function verticesOf(figure: Figure): readonly Point[] {
  const { shape } = figure;
  return 'points' in shape || shape.kind === 'rectangle' ? shapeOutline(shape, figureTransform(figure)).points : [];
}

/** A polyline stays one, and any other shape becomes a polygon. */
export function withVertices<F extends Figure>(figure: F, vertices: readonly Point[]): F {
  const toOwn = chain(translation(-figure.x, -figure.y), rotation(-figure.rotation));
  const points = vertices.map((vertex) => tidyPoint(transformPoint(toOwn, vertex)));
  return { ...figure, shape: { kind: figure.shape.kind === 'polyline' ? 'polyline' : 'polygon', points } };
}

/** Points along the edge of any shape that fills `box`. */
function pointsAlong(shape: Shape, box: Box): Point[] {
  if ('points' in shape && shape.points.length > 2) return shape.points;
  if (shape.kind !== 'ellipse' && shape.kind !== 'capsule') return boxCorners(box);
  const half = { x: shape.width / 2, y: shape.height / 2 };
  const shorter = Math.min(half.x, half.y);
  const radii = shape.kind === 'capsule' ? { x: shorter, y: shorter } : half;
  return Array.from({ length: ROUND_CORNERS }, (_, step) => {
    const angle = ((step + 0.5) * 2 * Math.PI) / ROUND_CORNERS;
    const along = (axis: keyof Point, share: number) =>
      tidy(half[axis] + share * radii[axis] + Math.sign(share) * (half[axis] - radii[axis]));
    return { x: along('x', Math.cos(angle)), y: along('y', Math.sin(angle)) };
  });
}

/** Another kind of shape in the same place. A side of no length is given `side`. */
export function reshapedFigure<F extends Figure>(figure: F, kind: Exclude<Shape['kind'], 'prop'>, side: number): F {
  const { shape } = figure;
  if (shape.kind === kind) return figure;
  const { left, top, right, bottom } = shapeBox(shape);
  const size = { width: right - left || side, height: bottom - top || side };
  const reshaped = (): Shape => {
    if (kind === 'point') return { kind };
    if (kind === 'text') return { kind, ...size, text: 'Text' };
    if (kind !== 'polygon' && kind !== 'polyline') return { kind, ...size };
    return { kind, points: pointsAlong(shape, { left: 0, top: 0, right: size.width, bottom: size.height }) };
  };
  return withPointsKept(figure, centredOn({ ...figure, shape: reshaped() }, figureCentre(figure)));
}

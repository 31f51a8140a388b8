// Draws and reshapes the collision shapes of one tile. Points are in the pixels of its picture.

import { distanceToOutline, windingAround } from '../../../../core/geometry/outline.ts';
import { between, distance, type Point } from '../../../../core/geometry/point.ts';
import { rotation, transformPoint } from '../../../../core/geometry/transform.ts';
import { newObject } from '../../../../core/scene/defaults.ts';
import { newId } from '../../../../core/scene/ids.ts';
import type { Figure, SceneObject } from '../../../../core/scene/objects.ts';
import { figureTransform, shapeOutline } from '../../../../core/scene/placement.ts';
import { type Mark, type Next, REACH_PIXELS, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';

export type TileShapeMode = 'select' | 'rectangle' | 'ellipse' | 'polygon';

export interface ShapeModel {
  shapes: readonly SceneObject[];
  chosenId: number | null;
  /** One undo step. */
  commit(label: string, shapes: SceneObject[], chosenId: number | null): void;
  choose(id: number | null): void;
}

interface Handle {
  at: Point;
  /** A handle between two corners. Dragging it adds a corner. */
  minor?: boolean;
  dragged(to: Point): SceneObject;
  removed?(): SceneObject;
}

const whole = ({ at }: ToolPointer): Point => ({ x: Math.round(at.x) + 0, y: Math.round(at.y) + 0 });
const outlineOf = (figure: Figure) => shapeOutline(figure.shape, figureTransform(figure));
const ghost = (figure: Figure): Mark => ({ kind: 'outline', outline: outlineOf(figure), tone: 'accent' });

function boxBetween(a: Point, b: Point) {
  return {
    corner: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

function handlesOf(object: SceneObject): Handle[] {
  const { shape } = object;
  const placed = (point: Point) => transformPoint(figureTransform(object), point);
  const own = ({ x, y }: Point) => transformPoint(rotation(-object.rotation), { x: x - object.x, y: y - object.y });
  if ('points' in shape) {
    const { points } = shape;
    const spliced = (index: number, count: number, ...added: Point[]) => ({
      ...object,
      shape: { ...shape, points: points.toSpliced(index, count, ...added) },
    });
    const corners = points.map(
      (point, index): Handle => ({
        at: placed(point),
        dragged: (to) => spliced(index, 1, own(to)),
        removed: () => (points.length > 3 ? spliced(index, 1) : object),
      }),
    );
    const middles = points.slice(0, shape.kind === 'polygon' ? undefined : -1).map(
      (point, index): Handle => ({
        at: placed(between(point, points[(index + 1) % points.length], 0.5)),
        minor: true,
        dragged: (to) => spliced(index + 1, 0, own(to)),
      }),
    );
    return [...corners, ...middles];
  }
  if (shape.kind === 'point') return [];
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([x, y]) => ({
    at: placed({ x: x * shape.width, y: y * shape.height }),
    dragged(to) {
      const { corner, width, height } = boxBetween(own(to), { x: (1 - x) * shape.width, y: (1 - y) * shape.height });
      return width && height ? { ...object, ...placed(corner), shape: { ...shape, width, height } } : object;
    },
  }));
}

export function addTileShape({ shapes, commit }: ShapeModel, figure: Figure): void {
  const added = newObject(newId(shapes), figure, { kind: 'collider' });
  commit('Add collision shape', [...shapes, added], added.id);
}

export function replaceTileShape({ shapes, commit }: ShapeModel, next: SceneObject): void {
  commit(
    'Change collision shape',
    shapes.map((each) => (each.id === next.id ? next : each)),
    next.id,
  );
}

export function removeChosenTileShape({ shapes, chosenId, commit }: ShapeModel): undefined {
  commit(
    'Delete collision shape',
    shapes.filter(({ id }) => id !== chosenId),
    null,
  );
}

/** `model` is called for each event. Nothing is edited until a release, so cancelling only restarts the tool. */
export function tileShapesTool(model: () => ShapeModel, mode: TileShapeMode): ToolState {
  const chosen = () => model().shapes.find(({ id }) => id === model().chosenId);
  const handles = () =>
    model()
      .shapes.filter((each) => each === chosen())
      .flatMap(handlesOf);

  function dragging(press: ToolPointer, figureAt: (to: Point) => Figure, finish: (to: Point) => void): ToolState {
    return {
      hint: 'Release to finish. Esc cancels.',
      busy: true,
      up(release) {
        if (distance(whole(press), whole(release))) finish(whole(release));
        return idle;
      },
      preview: (pointer) => [ghost(figureAt(whole(pointer ?? press)))],
    };
  }
  const reshaping = (press: ToolPointer, objectAt: (to: Point) => SceneObject) =>
    dragging(press, objectAt, (to) => replaceTileShape(model(), objectAt(to)));

  function boxing(press: ToolPointer, kind: 'rectangle' | 'ellipse'): ToolState {
    const from = whole(press);
    const figureAt = (to: Point): Figure => {
      const { corner, ...size } = boxBetween(from, to);
      return { ...corner, rotation: 0, shape: { kind, ...size } };
    };
    return dragging(press, figureAt, (to) => to.x !== from.x && to.y !== from.y && addTileShape(model(), figureAt(to)));
  }

  function cornering(points: Point[]): ToolState {
    const figureOf = (corners: Point[]): Figure => ({
      x: 0,
      y: 0,
      rotation: 0,
      shape: { kind: 'polygon', points: corners },
    });
    function finish(): Next {
      if (points.length < 3) return undefined;
      addTileShape(model(), figureOf(points));
      return idle;
    }
    return {
      hint: 'Click the corners. Enter or the first corner finishes.',
      busy: true,
      down(press) {
        const repeats = points.some((point) => !distance(point, whole(press)));
        return repeats || press.button === 'right' ? finish() : cornering([...points, whole(press)]);
      },
      finish,
      keys: { Enter: finish, Backspace: () => (points.length > 1 ? cornering(points.slice(0, -1)) : idle) },
      preview: (pointer) => [
        ghost(figureOf(pointer ? [...points, whole(pointer)] : points)),
        ...points.map((at): Mark => ({ kind: 'dot', at, tone: 'accent' })),
      ],
    };
  }

  function grab(press: ToolPointer): Next {
    const hit = model().shapes.findLast((object) => {
      const outline = outlineOf(object);
      return (
        (outline.closed && windingAround(outline.points, press.at)) ||
        distanceToOutline(outline, press.at) <= 4 * press.pixel
      );
    });
    model().choose(hit?.id ?? null);
    const from = whole(press);
    return hit && reshaping(press, (to) => ({ ...hit, x: hit.x + to.x - from.x, y: hit.y + to.y - from.y }));
  }

  const idle: ToolState = {
    hint: {
      select: 'Drag a shape or its corners. Right-click removes a corner.',
      rectangle: 'Drag a rectangle.',
      ellipse: 'Drag an ellipse.',
      polygon: 'Click the first corner.',
    }[mode],
    down(press) {
      const handle = handles().find(({ at }) => distance(at, press.at) <= REACH_PIXELS * press.pixel);
      if (press.button === 'right') return void (handle?.removed && replaceTileShape(model(), handle.removed()));
      if (handle) return reshaping(press, handle.dragged);
      if (mode === 'select') return grab(press);
      // A key that is meant for the new shape must not reach the one drawn before.
      model().choose(null);
      return mode === 'polygon' ? cornering([whole(press)]) : boxing(press, mode);
    },
    keys: { Delete: () => removeChosenTileShape(model()), Backspace: () => removeChosenTileShape(model()) },
    preview: () => handles().map(({ at, minor }) => ({ kind: 'dot', at, tone: minor ? 'collider' : 'accent' })),
  };
  return idle;
}

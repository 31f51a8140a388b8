// Takes the points and objects of a piece to the map, and back.
import { type Box, boxAround, boxCorners, distanceToBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { chain, scaling, type Transform, transformPoint, translation } from '../../geometry/transform.ts';
import { movedFigure, scaledFigure, tidy, turnedFigure } from '../edits/figures.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { blocksOf } from './cell-layers.ts';
import type { Placement } from './instance.ts';
import { inverted, orientationTransform, UPRIGHT } from './orientation.ts';
import type { Piece } from './piece.ts';

const ORIGIN = { x: 0, y: 0 };

export const hasCells = (piece: Piece) => blocksOf(piece, UPRIGHT).length > 0;

type Home = Pick<Scene, 'id' | 'tileWidth' | 'tileHeight'>;

/** A teleport can say "this scene" in two ways. This is the one that follows it into a copy. */
export function withOwnSceneUnnamed(object: SceneObject, sceneId: number): SceneObject {
  const { role } = object;
  return role.kind === 'teleport' && role.scene === sceneId ? { ...object, role: { ...role, scene: '' } } : object;
}

/** For a teleport to a point or a cell of its own scene. If `move` gives null, it goes on leading into `from`. */
function withDestination(object: SceneObject, from: Home, to: Home, move: (point: Point) => Point | null): SceneObject {
  const { role } = object;
  if (role.kind !== 'teleport' || role.scene !== '' || role.target !== '') return object;
  const { x, y, column, row } = role;
  const isPoint = x !== undefined && y !== undefined;
  const isCell = column !== undefined && row !== undefined;
  const middle = isCell && { x: (column + 0.5) * from.tileWidth, y: (row + 0.5) * from.tileHeight };
  const given = isPoint ? { x, y } : middle;
  if (!given) return object;
  const at = move(given);
  if (!at) return { ...object, role: { ...role, scene: from.id } };
  const cell = { column: tidy(at.x / to.tileWidth - 0.5), row: tidy(at.y / to.tileHeight - 0.5) };
  return { ...object, role: { ...role, ...(isPoint ? at : cell) } };
}

/** One piece at one placement. Cells go one for one, so a piece with cells is stretched to the scene's grid. */
export class Placer {
  readonly #piece: Piece;
  readonly #scene: Home;
  readonly #placement: Placement;
  readonly #scale: Point;
  readonly #toMap: Transform;

  constructor(piece: Piece, scene: Home, placement: Placement) {
    const sides = [piece.tileWidth, piece.tileHeight];
    const [width, height] = placement.turns % 2 ? sides.reverse() : sides;
    const scale = hasCells(piece) ? { x: scene.tileWidth / width, y: scene.tileHeight / height } : { x: 1, y: 1 };
    this.#piece = piece;
    this.#scene = scene;
    this.#placement = placement;
    this.#scale = scale;
    this.#toMap = chain(
      orientationTransform(placement),
      scaling(scale.x, scale.y),
      translation(placement.x, placement.y),
    );
  }

  point(point: Point): Point {
    const { x, y } = transformPoint(this.#toMap, point);
    return { x: tidy(x), y: tidy(y) };
  }

  box(box = this.#piece.bounds): Box {
    return boxAround(boxCorners(box).map((corner) => this.point(corner)));
  }

  pointInPiece(point: Point): Point {
    const upright = {
      x: (point.x - this.#placement.x) / this.#scale.x,
      y: (point.y - this.#placement.y) / this.#scale.y,
    };
    const { x, y } = transformPoint(orientationTransform(inverted(this.#placement)), upright);
    return { x: tidy(x), y: tidy(y) };
  }

  /** Only its shape and place. */
  figure(object: SceneObject): SceneObject {
    const turned = turnedFigure(this.#flipped(object), ORIGIN, 90 * this.#placement.turns);
    return movedFigure(scaledFigure(turned, ORIGIN, this.#scale), this.#placement);
  }

  figureInPiece(object: SceneObject): SceneObject {
    const { x, y, turns } = this.#placement;
    const shrunk = { x: 1 / this.#scale.x, y: 1 / this.#scale.y };
    const upright = scaledFigure(movedFigure(object, { x: -x, y: -y }), ORIGIN, shrunk);
    return this.#flipped(turnedFigure(upright, ORIGIN, -90 * turns));
  }

  /** Only the place that a teleport leads to. */
  destination(object: SceneObject): SceneObject {
    return withDestination(object, this.#piece, this.#scene, (point) => this.point(point));
  }

  object(object: SceneObject): SceneObject {
    return this.destination(this.figure(object));
  }

  /** A teleport to a place within the piece's bounds now leads into the piece. */
  objectInPiece(object: SceneObject): SceneObject {
    const inPiece = this.figureInPiece(withOwnSceneUnnamed(object, this.#scene.id));
    return withDestination(inPiece, this.#scene, this.#piece, (point) => {
      const at = this.pointInPiece(point);
      return distanceToBox(at, this.#piece.bounds) ? null : at;
    });
  }

  #flipped(object: SceneObject): SceneObject {
    const { flipX, flipY } = this.#placement;
    return scaledFigure(object, ORIGIN, { x: flipX ? -1 : 1, y: flipY ? -1 : 1 });
  }
}

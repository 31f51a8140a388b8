import { magnitude } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { PathPoint } from '../../navigation/types.ts';

/** A point of the route that a body follows. */
export interface Corner extends PathPoint {
  /** The length of the route after this corner. */
  distanceToEnd: number;
  /** Whether the body must pass near this corner, even if it could take a short cut. */
  mustVisit: boolean;
  /** How many of the goal's via points a body has passed when it heads for this corner. */
  viasBehind: number;
}

/** The lower gives way to the higher. A push loses 1 for each body that passes it on, so the levels are far apart. */
export const PRIORITY = { idle: 0, returning: 100, walking: 200, steered: 300 } as const;

/** A point, and the polygon that contains it. */
export interface MeshPosition {
  x: number;
  y: number;
  polygon: number;
}

export const DEFAULT_ASIDE_RATIO = 0.7;

export const NO_CORNERS: readonly Corner[] = [];

/** A disc on a mesh. Only numbers change at each tick, so that moving a crowd allocates nothing. */
export class Body implements MeshPosition {
  x = 0;
  y = 0;
  /** The open polygon that contains the body. `NOWHERE` takes the body out of the crowd. */
  polygon = NOWHERE;
  radius = 0;
  speed = 0;
  /** In map units a second squared. 0 means instant, here and in `turnRate`. */
  acceleration = 0;
  /** In radians a second. */
  turnRate = 0;
  faction = '';
  enemies: ReadonlySet<string> | null = null;

  corners = NO_CORNERS;
  /** The index of the corner that the body is heading for. */
  next = 0;
  steerX = 0;
  steerY = 0;
  basePriority: number = PRIORITY.idle;
  /** How far this body pushes others aside for each unit back. If negative, it pushes them across its path. */
  asideRatio = DEFAULT_ASIDE_RATIO;

  headingX = 1;
  headingY = 0;
  /** The velocity that the body really had in the last tick. */
  velocityX = 0;
  velocityY = 0;
  /** The speed that the body would have now if nobody were in the way. */
  currentSpeed = 0;
  isTurning = false;
  /** Set when the body leaves the line of its route. The walker's next review handles it. */
  isOffRoute = false;
  /** Set when the body touches another, or gives way. The walker's next review clears them. */
  hasTouched = false;
  hasYielded = false;

  /** The fields from here on last one tick. First the desired velocity, and the sidestep that avoidance adds to it. */
  desiredX = 0;
  desiredY = 0;
  avoidanceX = 0;
  avoidanceY = 0;
  /** `basePriority`, or more while the body passes on a push. */
  priority = 0;
  /** The priority of the push that the body gives way to in the next tick, and the direction in which it moves. */
  pushedBy = 0;
  yieldX = 0;
  yieldY = 0;
  readonly to: MeshPosition = { x: 0, y: 0, polygon: NOWHERE };
  isPushed = false;

  constructor(
    readonly id: number,
    /** Null while its agent type has no surface. */
    public field: CostField | null = null,
  ) {}

  get hasRoute(): boolean {
    return this.next < this.corners.length;
  }

  get remaining(): number {
    if (!this.hasRoute) return 0;
    const corner = this.corners[this.next];
    return magnitude(corner.x - this.x, corner.y - this.y) + corner.distanceToEnd;
  }
}

/** Whether `other` will never make way for `body`. */
export function neverYieldsTo(other: Body, body: Body): boolean {
  return other.speed === 0 || (other.enemies?.has(body.faction) ?? false);
}

/** The distance between the edges of two bodies. */
export function gapBetween(a: Body, b: Body): number {
  return magnitude(b.x - a.x, b.y - a.y) - a.radius - b.radius;
}

/** Fills in each corner's `distanceToEnd`. */
export function withDistancesToEnd(corners: Corner[]): Corner[] {
  for (let i = corners.length - 1; i >= 0; i--) {
    const [corner, after] = [corners[i], corners[i + 1]];
    corner.distanceToEnd = after ? after.distanceToEnd + magnitude(after.x - corner.x, after.y - corner.y) : 0;
  }
  return corners;
}

/** Every corner is made here, so that all have one shape and the walking loop stays monomorphic. */
export function cornerAt({ x, y, surface, link }: PathPoint, mustVisit = false, viasBehind = 0): Corner {
  return { x, y, surface, link, distanceToEnd: 0, mustVisit, viasBehind };
}

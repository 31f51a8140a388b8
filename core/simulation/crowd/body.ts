import { magnitude } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { PathPoint } from '../../navigation/types.ts';

/** A point of the route that a body follows. */
export interface Corner extends PathPoint {
  /** The length of the route after it. */
  distanceToEnd: number;
  /** Whether the body must come near it, even if it could cut across. */
  mustVisit: boolean;
  /** How many of its goal's via points lie behind a body that heads here. */
  viasBehind: number;
}

/** Who makes way for whom. Each push down a chain of bodies passes on one less, so the ranks lie far apart. */
export const PRIORITY = { idle: 0, returning: 100, walking: 200, steered: 300 } as const;

/** Where a move ends. */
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
  /** Holds the body, and is open. `NOWHERE` takes the body out of the crowd. */
  polygon = NOWHERE;
  radius = 0;
  speed = 0;
  /** 0 is at once, as for `turnRate`. */
  acceleration = 0;
  /** In radians a second. */
  turnRate = 0;
  faction = '';
  enemies: ReadonlySet<string> | null = null;

  corners = NO_CORNERS;
  /** The corner that it heads for. */
  next = 0;
  steerX = 0;
  steerY = 0;
  basePriority: number = PRIORITY.idle;
  /** How far aside it sends those in its way, for each unit back. Below zero, across its path to the far side. */
  asideRatio = DEFAULT_ASIDE_RATIO;

  headingX = 1;
  headingY = 0;
  /** What it made good in the last tick. */
  velocityX = 0;
  velocityY = 0;
  /** Its present speed, were nobody in the way. */
  currentSpeed = 0;
  isTurning = false;
  /** Set when it leaves the line of its route, until its walker has looked at that. */
  isOffRoute = false;
  /** Set when it touches another, or gives way, until its walker has looked at that. */
  hasTouched = false;
  hasYielded = false;

  /** The rest lasts a tick. The velocity that it wants, and the sidestep that others add to it. */
  desiredX = 0;
  desiredY = 0;
  avoidanceX = 0;
  avoidanceY = 0;
  /** Its rank, or more when it passes on a push. */
  priority = 0;
  /** The priority of whoever it gives way to at the next tick, and the direction in which it does. */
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

/** Edge to edge. */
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

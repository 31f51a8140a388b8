// Local avoidance between two bodies: they sidestep early, give way by priority, and do not overlap.
import { magnitude } from '../../geometry/point.ts';
import { type Body, neverYieldsTo, PRIORITY } from './body.ts';

/** The distance at which bodies pass each other, as a multiple of the sum of their radii. */
const PASSING_DISTANCE = 1.1;
/** Bodies that would miss by less than this fraction of their radii's sum meet head-on, and both keep right. */
const HEAD_ON = 0.25;
/** In seconds: how far ahead a collision is avoided, and the shortest time that a sidestep takes. */
const HORIZON = 0.6;
const QUICKEST_AVOIDANCE = 0.12;
/** No move may bring two bodies nearer than this fraction of the sum of their radii. */
const LEAST_SPACING = 0.86;
/** The fraction of a push that the body with the higher priority takes. */
const STRONGER_SHARE = 0.1;

/** Adds to each body's avoidance velocity, if their desired velocities would make them collide. */
export function sidestep(a: Body, b: Body): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = a.desiredX - b.desiredX;
  const vy = a.desiredY - b.desiredY;
  const closing = dx * vx + dy * vy;
  if (closing <= 0) return;
  const speed = magnitude(vx, vy);
  const both = a.radius + b.radius;
  const miss = (vx * dy - vy * dx) / speed;
  const gap = magnitude(dx, dy) - both;
  if (Math.abs(miss) >= both * PASSING_DISTANCE || gap > HORIZON * speed) return;
  // No need to avoid each other if both routes end before the bodies meet.
  if (a.steerX === 0 && a.steerY === 0 && b.steerX === 0 && b.steerY === 0 && a.remaining + b.remaining < gap) return;

  const keepsRight = Math.abs(miss) < both * HEAD_ON && a.desiredX * b.desiredX + a.desiredY * b.desiredY <= 0;
  const side = keepsRight || miss < 0 ? 1 : -1;
  const needed = (both * PASSING_DISTANCE + side * miss) / Math.max(QUICKEST_AVOIDANCE, gap / speed);
  const shareOfA = avoidanceShare(a, b);
  const shareOfB = avoidanceShare(b, a);
  if (shareOfA + shareOfB === 0) return;
  const scale = (side * needed) / speed / (shareOfA + shareOfB);
  a.avoidanceX -= vy * scale * shareOfA;
  a.avoidanceY += vx * scale * shareOfA;
  b.avoidanceX += vy * scale * shareOfB;
  b.avoidanceY -= vx * scale * shareOfB;
}

function avoidanceShare(body: Body, other: Body): number {
  if (body.basePriority === PRIORITY.steered || (neverYieldsTo(body, other) && !body.hasRoute)) return 0;
  // A body with the right of way goes straight on, since sidestepping can keep it out of a doorway.
  return body.priority > other.priority && body.priority > PRIORITY.walking ? 0 : 1;
}

/** If the pusher has the higher priority and walks into the other body, that one moves back and aside next tick. */
export function demandWay(pusher: Body, other: Body): void {
  const priority = pusher.priority - 1;
  if (priority <= other.basePriority || priority <= other.pushedBy || pusher.priority <= other.priority) return;
  const apart = magnitude(other.x - pusher.x, other.y - pusher.y);
  const desiredSpeed = magnitude(pusher.desiredX, pusher.desiredY);
  if (apart > (pusher.radius + other.radius) * PASSING_DISTANCE || apart === 0 || desiredSpeed === 0) return;
  const awayX = (other.x - pusher.x) / apart;
  const awayY = (other.y - pusher.y) / apart;
  if (awayX * pusher.desiredX + awayY * pusher.desiredY < 0.2 * desiredSpeed || neverYieldsTo(other, pusher)) return;
  const side =
    (pusher.desiredX * awayY - pusher.desiredY * awayX > 0 ? pusher.asideRatio : -pusher.asideRatio) / desiredSpeed;
  other.pushedBy = priority;
  other.yieldX = awayX - pusher.desiredY * side;
  other.yieldY = awayY + pusher.desiredX * side;
}

/** Obeys the last tick's `demandWay`. A body that is already moving out of the way keeps its own velocity. */
export function giveWay(body: Body): void {
  body.priority = Math.max(body.basePriority, body.pushedBy);
  body.pushedBy = 0;
  if (body.priority === body.basePriority) return;
  const length = magnitude(body.yieldX, body.yieldY);
  if (body.desiredX * body.yieldX + body.desiredY * body.yieldY > 0.5 * length * body.speed) return;
  body.desiredX = (body.yieldX / length) * body.speed;
  body.desiredY = (body.yieldY / length) * body.speed;
  body.hasYielded = true;
}

/** Pushes the end points of two moves apart, ignoring walls. Returns whether they overlapped. */
export function separate(a: Body, b: Body): boolean {
  let dx = b.to.x - a.to.x;
  let dy = b.to.y - a.to.y;
  const both = a.radius + b.radius;
  if (dx * dx + dy * dy >= both * both) return false;
  const apart = magnitude(dx, dy);
  if (apart === 0) {
    // Any direction will do, but it must differ between pairs so that a pile of bodies spreads out.
    dx = ((a.id * 7 + b.id * 3) % 11) - 5.5;
    dy = ((a.id * 5 + b.id * 9) % 13) - 6;
  }
  const scale = (both - apart) / magnitude(dx, dy);
  const share = shareOfPush(a, b, dx, dy);
  a.to.x -= dx * scale * share;
  a.to.y -= dy * scale * share;
  b.to.x += dx * scale * (1 - share);
  b.to.y += dy * scale * (1 - share);
  if (share > 0) a.isPushed = true;
  if (share < 1) b.isPushed = true;
  a.hasTouched = true;
  b.hasTouched = true;
  return true;
}

/** The fraction of the push that `a` takes. An enemy is pushed back only as far as it moved towards the other. */
function shareOfPush(a: Body, b: Body, dx: number, dy: number): number {
  if (a.speed === 0 || b.speed === 0) return a.speed === 0 ? 0 : 1;
  if (neverYieldsTo(a, b)) {
    const ofA = Math.max(0, (a.to.x - a.x) * dx + (a.to.y - a.y) * dy);
    const ofB = Math.max(0, (b.x - b.to.x) * dx + (b.y - b.to.y) * dy);
    if (ofA + ofB > 0) return ofA / (ofA + ofB);
    if (a.hasRoute !== b.hasRoute) return a.hasRoute ? 1 : 0;
  }
  if (a.priority === b.priority) return 0.5;
  return a.priority > b.priority ? STRONGER_SHARE : 1 - STRONGER_SHARE;
}

/** Cancels the moves that would bring the two bodies too near. Returns whether it cancelled any. */
export function preventOverlap(a: Body, b: Body): boolean {
  const dx = b.to.x - a.to.x;
  const dy = b.to.y - a.to.y;
  const least = (a.radius + b.radius) * LEAST_SPACING;
  const squared = dx * dx + dy * dy;
  if (squared >= least * least || squared >= (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y)) return false;
  const aCloses = (a.to.x - a.x) * dx + (a.to.y - a.y) * dy > 0;
  const bCloses = (b.to.x - b.x) * dx + (b.to.y - b.y) * dy < 0;
  if (aCloses || !bCloses) stay(a);
  if (bCloses || !aCloses) stay(b);
  return true;
}

function stay(body: Body): void {
  body.to.x = body.x;
  body.to.y = body.y;
  body.to.polygon = body.polygon;
  body.isOffRoute = true;
}

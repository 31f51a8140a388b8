// How one body moves by itself: speeding up, braking, turning and following its route.
import { magnitude } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import type { Body } from './body.ts';
import type { Slider } from './slide.ts';

/** Sets the velocity that the body wants. */
export function setDesiredVelocity(body: Body, seconds: number): void {
  const { acceleration } = body;
  let dx = body.steerX;
  let dy = body.steerY;
  let top = body.speed * Math.min(1, magnitude(dx, dy));
  let limit = body.speed;
  if (body.hasRoute) {
    const corner = body.corners[body.next];
    dx = corner.x - body.x;
    dy = corner.y - body.y;
    top = body.speed;
    const remaining = magnitude(dx, dy) + corner.distanceToEnd;
    limit = Math.min(top, remaining / seconds, acceleration ? Math.sqrt(2 * acceleration * remaining) : top);
  }
  const change = acceleration ? acceleration * seconds : Infinity;
  body.currentSpeed = Math.min(limit, Math.max(body.currentSpeed - change, Math.min(body.currentSpeed + change, top)));
  const length = magnitude(dx, dy);
  body.desiredX = body.currentSpeed * (length > 0 ? dx / length : body.headingX);
  body.desiredY = body.currentSpeed * (length > 0 ? dy / length : body.headingY);
  body.avoidanceX = 0;
  body.avoidanceY = 0;
}

/** Sets `body.to` to where its desired velocity and its sidestep take it. */
export function advance(body: Body, field: CostField, slider: Slider, seconds: number): void {
  const { to } = body;
  to.x = body.x;
  to.y = body.y;
  to.polygon = body.polygon;
  body.isTurning = false;
  const vx = body.desiredX + body.avoidanceX;
  const vy = body.desiredY + body.avoidanceY;
  const length = magnitude(vx, vy);
  const givesWay = body.priority > body.basePriority;
  const isOnLine = body.hasRoute && !givesWay && body.avoidanceX === 0 && body.avoidanceY === 0;
  const faces =
    givesWay || body.currentSpeed === 0 || length === 0 || turnTowards(body, vx / length, vy / length, seconds);
  if (faces && isOnLine) followRoute(body, field, slider, body.currentSpeed * seconds);
  else if (length > 0) {
    const speed = Math.min(length, givesWay || body.currentSpeed === 0 ? body.speed : body.currentSpeed);
    const dx = faces ? vx / length : body.headingX;
    const dy = faces ? vy / length : body.headingY;
    slider.slide(field, to, to.x + dx * speed * seconds, to.y + dy * speed * seconds);
    body.isOffRoute = true;
    body.hasYielded ||= body.currentSpeed === 0;
  }
}

/** Moves corner by corner, so that no frame rate cuts a corner or overshoots. Stops where a link starts. */
function followRoute(body: Body, field: CostField, slider: Slider, distance: number): void {
  const { to, corners } = body;
  for (let left = distance; ; body.next++) {
    const corner = corners[body.next];
    const length = magnitude(corner.x - to.x, corner.y - to.y);
    const reaches = length <= left + AT_VERTEX;
    const x = reaches ? corner.x : to.x + ((corner.x - to.x) * left) / length;
    const y = reaches ? corner.y : to.y + ((corner.y - to.y) * left) / length;
    slider.slide(field, to, x, y);
    const isBlocked = Math.abs(to.x - x) + Math.abs(to.y - y) > AT_VERTEX;
    if (isBlocked) body.isOffRoute = true;
    if (isBlocked || !reaches || corner.link !== undefined || body.next === corners.length - 1) return;
    // A body with a turn rate must face the next corner before it goes on.
    left = body.turnRate ? 0 : Math.max(0, left - length);
  }
}

/** Returns whether the body now faces that way. If not, it slows down so that its turning circle reaches its corner. */
function turnTowards(body: Body, dx: number, dy: number, seconds: number): boolean {
  const { headingX, headingY, turnRate } = body;
  const ahead = headingX * dx + headingY * dy;
  // The tangent of half the angle gives an exact rotation with no sine or cosine, which engines round differently.
  const half = (turnRate * seconds) / 2;
  const tangent = half + (half * half * half) / 3;
  const cos = (1 - tangent * tangent) / (1 + tangent * tangent);
  if (!turnRate || ahead >= cos) {
    body.headingX = dx;
    body.headingY = dy;
    return true;
  }
  const aside = headingX * dy - headingY * dx;
  const sin = ((aside < 0 ? -2 : 2) * tangent) / (1 + tangent * tangent);
  body.headingX = headingX * cos - headingY * sin;
  body.headingY = headingX * sin + headingY * cos;
  body.isTurning = true;
  if (body.hasRoute) {
    const corner = body.corners[body.next];
    const circling = (turnRate * magnitude(corner.x - body.x, corner.y - body.y)) / (2 * Math.abs(aside) + 0.1);
    // Never exactly 0, which would mean that the body wants to stand still.
    body.currentSpeed = Math.min(body.currentSpeed, Math.max(AT_VERTEX, Math.min(circling, body.speed * ahead)));
  }
  return false;
}

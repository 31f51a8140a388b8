// Puts a body on its mesh, and keeps it there while the scene changes.
import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { nearestSpot } from '../../navigation/ground/nearest.ts';
import { isOpenSpot, type Spot, spotIn } from '../../navigation/ground/spot.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import type { Territory } from '../../navigation/territory/territory.ts';
import type { Point } from '../../navigation/types.ts';
import type { Walker } from './walker.ts';

/** Where a body can stand at or beside the point. From a forbidden area, that is the nearest way out. */
export function standingSpot(territory: Territory, point: Point): Spot | null {
  const spots = territory.snap(point);
  const open = spots.find(isOpenSpot);
  if (open || !spots.length) return open ?? null;
  const [{ field }] = spots;
  return nearestSpot(field, point, (region) => field.isOpen(region));
}

export function standAt(walker: Walker, { field, x, y, polygons }: Spot): void {
  const { body } = walker;
  body.field = field;
  body.x = x;
  body.y = y;
  body.polygon = polygons[0];
  walker.surface = field.surface.name;
  walker.world = field.world;
  walker.revision = field.world.revision;
  walker.flight = null;
}

/** Null while it is off the mesh. */
export function spotOf({ body }: Walker): Spot | null {
  return body.field && body.polygon !== NOWHERE ? spotIn(body.field, body.polygon, body.x, body.y) : null;
}

/** Cheap while nothing has changed. A body whose ground is gone walks to the nearest, or else is stuck. */
export function keepFooting(walker: Walker): void {
  const { world } = walker.stage;
  if (walker.world === world && walker.revision === world.revision) return;
  const { body, territory } = walker;
  walker.world = world;
  walker.revision = world.revision;
  body.polygon = NOWHERE;
  if (!territory.fields.some(({ surface }) => surface.name === walker.surface)) walker.surface = undefined;
  if (body.hasRoute) walker.commons.planner.request(walker, 'verify');
  if (walker.carrier || walker.flight?.link || walker.distantSince !== null) return;
  walker.flight = null;
  const spot = standingSpot(territory, walker.origin);
  if (!spot) walker.halt('stuck');
  else if (distance(spot, body) <= AT_VERTEX) standAt(walker, spot);
  else {
    walker.flight = { to: { x: spot.x, y: spot.y, surface: spot.field.surface.name }, link: null };
    walker.post = null;
  }
  if (!spot || walker.progress !== 'stuck' || body.hasRoute) return;
  if (walker.goal) walker.go(walker.goal);
  else walker.progress = 'idle';
}

/** Moves it along its flight, and lands it at the end. */
export function fly(walker: Walker, seconds: number): void {
  const { body, flight } = walker;
  if (!flight) return;
  const length = distance(body, flight.to);
  const step = body.speed * seconds;
  walker.headwayTime = walker.commons.time;
  if (length > step) {
    body.headingX = (flight.to.x - body.x) / length;
    body.headingY = (flight.to.y - body.y) / length;
    body.x += body.headingX * step;
    body.y += body.headingY * step;
    return;
  }
  body.x = flight.to.x;
  body.y = flight.to.y;
  body.hasStrayed = true;
  walker.surface = flight.to.surface ?? walker.surface;
  walker.flight = null;
  walker.lift();
  keepFooting(walker);
  if (flight.link) walker.report({ type: 'link-end', link: flight.link });
}

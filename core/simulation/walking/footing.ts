// Puts a body on its mesh, and keeps it there while the scene changes.
import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { isOpenMeshPoint, type MeshPoint, meshPointIn } from '../../navigation/ground/mesh-point.ts';
import { nearestMeshPoint } from '../../navigation/ground/nearest.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import type { Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import type { Walker } from './walker.ts';

/** Where a body can stand at or beside the point. From a forbidden area, that is the nearest way out. */
export function standingMeshPoint(space: WalkableSpace, point: Point): MeshPoint | null {
  const meshPoints = space.snap(point);
  const open = meshPoints.find(isOpenMeshPoint);
  if (open || !meshPoints.length) return open ?? null;
  const [{ field }] = meshPoints;
  return nearestMeshPoint(field, point, (region) => field.isOpen(region));
}

export function standAt(walker: Walker, { field, x, y, polygons }: MeshPoint): void {
  const { body } = walker;
  body.field = field;
  body.x = x;
  body.y = y;
  body.polygon = polygons[0];
  walker.surface = field.surface.name;
  walker.navScene = field.navScene;
  walker.revision = field.navScene.revision;
  walker.flight = null;
}

/** Null while it is off the mesh. */
export function meshPointOf({ body }: Walker): MeshPoint | null {
  return body.field && body.polygon !== NOWHERE ? meshPointIn(body.field, body.polygon, body.x, body.y) : null;
}

/** Cheap while nothing has changed. A body whose ground is gone walks to the nearest, or else is stuck. */
export function keepFooting(walker: Walker): void {
  const { navScene } = walker.stage;
  if (walker.navScene === navScene && walker.revision === navScene.revision) return;
  const { body, space } = walker;
  walker.navScene = navScene;
  walker.revision = navScene.revision;
  body.polygon = NOWHERE;
  if (!space.fields.some(({ surface }) => surface.name === walker.surface)) walker.surface = undefined;
  if (body.hasRoute) walker.commons.planner.request(walker, 'verify');
  if (walker.carrier || walker.flight?.link || walker.distantSince !== null) return;
  walker.flight = null;
  const meshPoint = standingMeshPoint(space, walker.origin);
  if (!meshPoint) walker.halt('stuck');
  else if (distance(meshPoint, body) <= AT_VERTEX) standAt(walker, meshPoint);
  else {
    walker.flight = { to: { x: meshPoint.x, y: meshPoint.y, surface: meshPoint.field.surface.name }, link: null };
    walker.post = null;
  }
  if (!meshPoint || walker.progress !== 'stuck' || body.hasRoute) return;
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

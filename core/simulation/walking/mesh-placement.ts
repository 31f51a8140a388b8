// Puts a body on its mesh, and keeps it there while the scene changes.
import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { isOpenMeshPoint, type MeshPoint, meshPointIn } from '../../navigation/ground/mesh-point.ts';
import { nearestMeshPoint } from '../../navigation/ground/nearest.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import type { Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import type { Walker } from './walker.ts';

/** Where a body can stand at or near the point. In a forbidden area, this is the nearest point outside it. */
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
  walker.offMeshMove = null;
}

/** Null while the walker is off the mesh. */
export function meshPointOf({ body }: Walker): MeshPoint | null {
  return body.field && body.polygon !== NOWHERE ? meshPointIn(body.field, body.polygon, body.x, body.y) : null;
}

/** Cheap while the scene is unchanged. A body that lost its ground walks to the nearest ground, or else is stuck. */
export function keepOnMesh(walker: Walker): void {
  const { navScene } = walker.simScene;
  if (walker.navScene === navScene && walker.revision === navScene.revision) return;
  const { body, space } = walker;
  walker.navScene = navScene;
  walker.revision = navScene.revision;
  body.polygon = NOWHERE;
  if (!space.fields.some(({ surface }) => surface.name === walker.surface)) walker.surface = undefined;
  if (body.hasRoute) walker.context.planner.request(walker, 'verify');
  if (walker.carrier || walker.offMeshMove?.link || walker.offMeshMove?.isAcrossEdge || walker.distantSince !== null)
    return;
  walker.offMeshMove = null;
  const meshPoint = standingMeshPoint(space, walker.origin);
  if (!meshPoint) walker.halt('stuck');
  else if (distance(meshPoint, body) <= AT_VERTEX) standAt(walker, meshPoint);
  else {
    walker.offMeshMove = { to: { x: meshPoint.x, y: meshPoint.y, surface: meshPoint.field.surface.name }, link: null };
    walker.restPoint = null;
  }
  if (!meshPoint || walker.progress !== 'stuck' || body.hasRoute) return;
  if (walker.goal) walker.go(walker.goal);
  else walker.progress = 'idle';
}

/** Advances the walker's off-mesh move, and puts the walker back on the mesh at its end. */
export function moveOffMesh(walker: Walker, seconds: number): void {
  const { body, offMeshMove } = walker;
  if (!offMeshMove) return;
  const { bends } = offMeshMove;
  let step = body.speed * seconds;
  for (; bends?.length && distance(body, bends[0]) <= step; bends.shift()) {
    step -= distance(body, bends[0]);
    body.x = bends[0].x;
    body.y = bends[0].y;
  }
  const next = bends?.[0] ?? offMeshMove.to;
  const length = distance(body, next);
  walker.lastProgressTime = walker.context.time;
  if (length > step) {
    body.headingX = (next.x - body.x) / length;
    body.headingY = (next.y - body.y) / length;
    body.x += body.headingX * step;
    body.y += body.headingY * step;
    return;
  }
  body.x = offMeshMove.to.x;
  body.y = offMeshMove.to.y;
  body.isOffRoute = true;
  walker.surface = offMeshMove.to.surface ?? walker.surface;
  walker.offMeshMove = null;
  walker.takeOffMesh();
  keepOnMesh(walker);
  if (offMeshMove.link) walker.report({ type: 'link-end', link: offMeshMove.link });
}

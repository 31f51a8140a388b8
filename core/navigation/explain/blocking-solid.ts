import { between, distance, type Point } from '../../geometry/point.ts';
import { findPath } from '../find-path.ts';
import { meshPointAt } from '../ground/snap.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { bottleneck } from './bottleneck.ts';
import { changed, onAnyGround, withoutSolids } from './lifted-spaces.ts';

/** How finely, in map units, a route is followed to find where it enters a solid. */
const STRIDE = 2;

/** Where the body stands in front of a solid that blocks a river, a bridge or another channel of its ground. */
export function blockingSolid(space: WalkableSpace, from: Point, to: Point): Point | null {
  const [start, goal] = [from, to].map(({ x, y }) => ({ x, y }));
  if (!isChannel(space, start, goal)) return null;
  const { points } = findPath(withoutSolids(space), start, goal);
  if (!points.length) return null;
  const pointSpace = changed(space, { radius: 0, unlocked: true });
  const starts = pointSpace.snap(from);
  const isReached = (point: Point) =>
    pointSpace.fields.some((field) => {
      const meshPoint = meshPointAt(field, point);
      return meshPoint && pointSpace.connects(starts, meshPoint);
    });
  // Backwards from the goal, since the route may also pass through solids that the body can go round.
  for (let i = points.length - 1; i > 0; i--) {
    const length = distance(points[i], points[i - 1]);
    for (let along = 0; along < length; along += STRIDE) {
      const point = between(points[i], points[i - 1], along / length);
      if (isReached(point)) return space.snap(point)[0] ?? point;
    }
  }
  return null;
}

/**
 * Solids and other ground may shut a way together, as a rock in a river does, or a flood in a corridor. The cause is
 * the one that shuts the narrower way. Ground that is not what the scene is made of, such as a boat's, is always narrow.
 */
function isChannel(space: WalkableSpace, start: Point, goal: Point): boolean {
  const { navScene, filter } = space;
  if (!filter.surfaces.some(({ areas }) => areas.includes(navScene.scene.defaultArea))) return true;
  const widthIn = (lifted: WalkableSpace) =>
    bottleneck(navScene, lifted.snap(start)[0]?.field.surface ?? lifted.filter.surfaces[0], filter.keys, start, goal)
      ?.width;
  const overOtherGround = widthIn(onAnyGround(space));
  return overOtherGround !== undefined && (widthIn(withoutSolids(space)) ?? Infinity) < overOtherGround;
}

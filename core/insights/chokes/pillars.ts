import { boxAround } from '../../geometry/box.ts';
import { signedArea } from '../../geometry/outline.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { Narrowing, WallMap } from '../../navigation/explain/gaps.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';

/** A solid that stands free and is no larger than this many tiles is a pillar. */
const PILLAR_TILES = 3;
/** The cosine of the narrowest angle at which two gaps count as being on opposite sides of a pillar. */
const OPPOSITE = -0.5;

/**
 * Returns a test of whether a body can simply go round the other side of one of a gap's solids, as with a tree beside a
 * road. A pillar in a doorway has a narrow gap on both sides, and does not count. `gaps` are all the narrow ones.
 */
export function bypassTest({ mesh, navScene }: CostField, { loops }: WallMap, gaps: readonly Narrowing[]) {
  const largest = PILLAR_TILES * Math.max(navScene.scene.tileWidth, navScene.scene.tileHeight);
  /** By wall: the directions in which gaps leave its pillar. */
  const pillars = new Map<number, Point[]>();
  for (const loop of loops) {
    const corners = loop.map((wall) => mesh.startOf(wall));
    const { left, top, right, bottom } = boxAround(corners);
    // The loop round a room runs the other way from that round a solid.
    if (Math.max(right - left, bottom - top) > largest || signedArea(corners) > 0) continue;
    const directions: Point[] = [];
    for (const wall of loop) pillars.set(wall, directions);
  }
  const sidesOf = ({ corner, wall, foot }: Narrowing) => {
    const from = mesh.startOf(corner);
    const [x, y] = [(foot.x - from.x) / distance(from, foot), (foot.y - from.y) / distance(from, foot)];
    return [
      { pillar: pillars.get(corner), x, y },
      { pillar: pillars.get(wall), x: -x, y: -y },
    ];
  };
  for (const gap of gaps) for (const { pillar, x, y } of sidesOf(gap)) pillar?.push({ x, y });
  return (gap: Narrowing) =>
    sidesOf(gap).some(({ pillar, x, y }) => pillar?.every((other) => other.x * x + other.y * y > OPPOSITE));
}

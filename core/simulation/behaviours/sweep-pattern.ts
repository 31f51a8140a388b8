import type { Point } from '../../geometry/point.ts';

/** The most lanes on each side of the centre. The spacing is widened to stay within this. */
const MOST_LANES = 16;

/** Every point of a square grid around the centre, in the order of the pattern. */
export function sweepPattern(pattern: 'lanes' | 'spiral', centre: Point, radius: number, wanted: number): Point[] {
  const spacing = Math.max(wanted, radius / MOST_LANES, 1);
  const half = Math.max(0, Math.floor(radius / spacing));
  const points: Point[] = [];
  const add = (column: number, row: number) =>
    points.push({ x: centre.x + column * spacing, y: centre.y + row * spacing });
  if (pattern === 'lanes') {
    for (let row = -half, way = 1; row <= half; row++, way = -way) {
      for (let column = -half; column <= half; column++) add(way * column, row);
    }
    return points;
  }
  add(0, 0);
  for (let ring = 1; ring <= half; ring++) {
    for (let along = 1 - ring; along <= ring; along++) add(ring, along);
    for (let along = 1 - ring; along <= ring; along++) add(-along, ring);
    for (let along = 1 - ring; along <= ring; along++) add(-ring, -along);
    for (let along = 1 - ring; along <= ring; along++) add(along, -ring);
  }
  return points;
}

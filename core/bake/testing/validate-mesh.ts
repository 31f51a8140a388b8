import { polygonPoints } from '../mesh-data.ts';

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
export const areaOf = (points) => points.reduce((sum, p, i) => sum + cross(points[0], points.at(i - 1), p), 0) / 2;
export const polygonsOf = (mesh) => Array.from(mesh.polygonRegion, (_, polygon) => polygonPoints(mesh, polygon));

/** Everything that is wrong with a flattened mesh, within chunks and across their borders alike. */
export function meshFaults(mesh) {
  const polygons = polygonsOf(mesh);
  const edges = polygons.flatMap((points, polygon) =>
    points.map((from, i) => ({ polygon, from, to: points[(i + 1) % points.length] })),
  );
  return [
    ...convexityFaults(polygons),
    ...adjacencyFaults(mesh, edges),
    ...junctionFaults(mesh, edges),
    ...overlapFaults(polygons),
    ...regionFaults(mesh, edges),
  ];
}

const same = (a, b) => a.x === b.x && a.y === b.y;
const place = ({ x, y }) => `(${x}, ${y})`;

function* convexityFaults(polygons) {
  for (const points of polygons) {
    const convex = points.every(
      (p, i) => !same(p, points.at(i - 1)) && points.every((q) => cross(points.at(i - 1), p, q) >= 0),
    );
    if (!convex || areaOf(points) <= 0) yield `the polygon at ${place(points[0])} is not convex`;
  }
}

function* adjacencyFaults({ edgeTwin }, edges) {
  for (const [edge, { from, to }] of edges.entries()) {
    const twin = edgeTwin[edge];
    if (twin === -1) continue;
    if (edgeTwin[twin] !== edge || !same(edges[twin].from, to) || !same(edges[twin].to, from)) {
      yield `the edge at ${place(from)} does not match its twin`;
    }
  }
}

/** A T-junction or a missed join shows as two walls that lie along each other. */
function* junctionFaults({ edgeTwin }, edges) {
  const walls = edges.filter((_, edge) => edgeTwin[edge] === -1);
  for (const [i, { from, to }] of walls.entries()) {
    const along = (p) => (p.x - from.x) * (to.x - from.x) + (p.y - from.y) * (to.y - from.y);
    for (let j = 0; j < i; j++) {
      const other = walls[j];
      if (cross(from, to, other.from) !== 0 || cross(from, to, other.to) !== 0) continue;
      const [low, high] = [along(other.from), along(other.to)].sort((a, b) => a - b);
      if (high > 0 && low < along(to)) yield `two walls overlap at ${place(from)}`;
    }
  }
}

/** No area is counted twice: of any two convex polygons, one has a side that parts them. */
function* overlapFaults(polygons) {
  const parts = (own, other) => own.some((p, i) => other.every((q) => cross(own.at(i - 1), p, q) <= 0));
  const spans = polygons
    .map((points) => ({
      points,
      left: Math.min(...points.map((p) => p.x)),
      right: Math.max(...points.map((p) => p.x)),
    }))
    .sort((a, b) => a.left - b.left);
  for (const [i, { points, right }] of spans.entries()) {
    for (let j = i + 1; spans[j]?.left < right; j++) {
      if (!parts(points, spans[j].points) && !parts(spans[j].points, points))
        yield `polygons overlap at ${place(points[0])}`;
    }
  }
}

function* regionFaults({ edgeTwin, polygonRegion, regionArea, regionNeighbourStart, regionNeighbours }, edges) {
  const touching = Array.from(regionArea, () => new Set());
  for (const [edge, { polygon }] of edges.entries()) {
    if (edgeTwin[edge] !== -1) touching[polygonRegion[polygon]].add(polygonRegion[edges[edgeTwin[edge]].polygon]);
  }
  for (const [region, others] of touching.entries()) {
    others.delete(region);
    const listed = regionNeighbours.subarray(regionNeighbourStart[region], regionNeighbourStart[region + 1]);
    if (listed.length !== others.size || !listed.every((other) => others.has(other))) {
      yield `region ${region} lists the wrong neighbours`;
    }
  }
}

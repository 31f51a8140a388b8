// One graph at two levels of detail: a node is either one polygon or one region.
import type { NavMesh, Region } from '../bake/nav-mesh.ts';
import { between, distance, meanOf, nearestOnSegment, type Point, turn } from '../geometry/point.ts';
import type { CostField } from '../navigation/ground/cost-field.ts';
import type { MeshPoint } from '../navigation/ground/mesh-point.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { MoveVisitor, PatchGraph, Terminal } from './graph.ts';
import { LinkMoves } from './link-moves.ts';

/**
 * A move runs from the middle of one node, over the shared edge, to the middle of the next. In their own nodes, the
 * start and goal replace the middle. A region need not be convex, so a move between regions may cut through a wall.
 */
export function patchGraph(
  space: WalkableSpace,
  starts: MeshPoint[],
  goals: MeshPoint[],
  noun: 'polygon' | 'region',
  within?: ReadonlySet<Region>,
): PatchGraph {
  const { fields } = space;
  const stride = Math.max(...fields.map(({ mesh }) => mesh.regionOf.length));
  const fieldOf = (node: number) => fields[Math.floor(node / stride)];
  const regionOf = (node: number) => fieldOf(node).mesh.regionOf[node % stride];
  /** The node of a region has the number of its first polygon. */
  const nodeOf = (field: CostField, polygon: number) =>
    fields.indexOf(field) * stride + (noun === 'region' ? field.mesh.regionOf[polygon].firstPolygon : polygon);
  const nodeUnder = ({ field, polygons }: MeshPoint) => nodeOf(field, polygons[0]);
  const rateOf = (node: number) => fieldOf(node).rate[node % stride];

  function polygonsIn(node: number): number[] {
    const first = node % stride;
    return Array.from({ length: noun === 'region' ? regionOf(node).polygonEnd - first : 1 }, (_, i) => first + i);
  }

  const polygonsOf = (node: number) => polygonsIn(node).map((polygon) => fieldOf(node).mesh.pointsOf(polygon));
  const positions = new Map(
    [...starts, ...goals].map((meshPoint) => [nodeUnder(meshPoint), { x: meshPoint.x, y: meshPoint.y }]),
  );

  function positionOf(node: number): Point {
    const position = positions.get(node) ?? middleOf(polygonsOf(node));
    positions.set(node, position);
    return position;
  }

  function join(meshPoint: MeshPoint): Terminal[] {
    const node = nodeUnder(meshPoint);
    if (within && !within.has(regionOf(node))) return [];
    return [
      { node, end: { x: meshPoint.x, y: meshPoint.y }, cost: distance(meshPoint, positionOf(node)) * rateOf(node) },
    ];
  }

  const links = new LinkMoves(space, join);

  function forEachMove(node: number, visit: MoveVisitor): void {
    const field = fieldOf(node);
    const { mesh } = field;
    const cheapest = new Map<number, { cost: number; at: Point; edge: number }>();
    for (const edge of polygonsIn(node).flatMap((polygon) => mesh.edgesOf(polygon))) {
      if (field.rateAcross(edge) === Infinity) continue;
      const next = nodeOf(field, mesh.polygonOf[mesh.twin[edge]]);
      if (next === node || (within && !within.has(regionOf(next)))) continue;
      const at = crossingPoint(mesh, edge, positionOf(node), positionOf(next));
      const cost = distance(positionOf(node), at) * rateOf(node) + distance(at, positionOf(next)) * rateOf(next);
      if (cost < (cheapest.get(next)?.cost ?? Infinity)) cheapest.set(next, { cost, at, edge });
    }
    for (const [next, { cost, at, edge }] of cheapest) {
      const portal = rateOf(node) === rateOf(next) ? { left: mesh.startOf(edge), right: mesh.endOf(edge) } : undefined;
      visit(next, cost, { from: at, to: at, portal });
    }
    links.forEachFrom(node, visit);
  }

  const ends = { starts: starts.flatMap(join), goals: goals.flatMap(join) };
  return { noun, size: stride * fields.length, ...ends, positionOf, forEachMove, polygonsOf, regionOf, rateOf };
}

/** The point of the edge that makes the path from `from` to `to` shortest. */
function crossingPoint(mesh: NavMesh, edge: number, from: Point, to: Point): Point {
  const [a, b] = [mesh.startOf(edge), mesh.endOf(edge)];
  const [fromGap, toGap] = [Math.abs(turn(a, b, from)), Math.abs(turn(a, b, to))];
  return nearestOnSegment(between(from, to, fromGap / (fromGap + toGap) || 0), a, b);
}

/** The middle of the most central polygon. The average of all the polygons might lie off the mesh. */
function middleOf(polygons: readonly Point[][]): Point {
  const middles = polygons.map(meanOf);
  const centre = meanOf(middles);
  return middles.reduce((best, middle) => (distance(middle, centre) < distance(best, centre) ? middle : best));
}

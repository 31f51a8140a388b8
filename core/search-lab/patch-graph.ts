// The mesh and the regions are the same graph at two grains: a node is a patch of one polygon, or of a region's.
import type { NavMesh, Region } from '../bake/nav-mesh.ts';
import { between, distance, meanOf, nearestOnSegment, type Point, turn } from '../geometry/point.ts';
import type { CostField } from '../navigation/ground/cost-field.ts';
import type { MeshPoint } from '../navigation/ground/mesh-point.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { MoveVisitor, PatchGraph, Terminal } from './graph.ts';
import { LinkMoves } from './link-moves.ts';

/**
 * A move runs from one patch's middle, over their shared edge, to the next's. The route's ends stand in for the
 * middles of their own patches. A region need not be convex, so between regions that line may cut through a wall.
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
  /** A region goes by the number of its first polygon. */
  const nodeOf = (field: CostField, polygon: number) =>
    fields.indexOf(field) * stride + (noun === 'region' ? field.mesh.regionOf[polygon].firstPolygon : polygon);
  const nodeUnder = ({ field, polygons }: MeshPoint) => nodeOf(field, polygons[0]);
  const rateOf = (node: number) => fieldOf(node).rate[node % stride];

  function polygonsIn(node: number): number[] {
    const first = node % stride;
    return Array.from({ length: noun === 'region' ? regionOf(node).polygonEnd - first : 1 }, (_, i) => first + i);
  }

  const polygonsOf = (node: number) => polygonsIn(node).map((polygon) => fieldOf(node).mesh.pointsOf(polygon));
  const places = new Map(
    [...starts, ...goals].map((meshPoint) => [nodeUnder(meshPoint), { x: meshPoint.x, y: meshPoint.y }]),
  );

  function placeOf(node: number): Point {
    const place = places.get(node) ?? middleOf(polygonsOf(node));
    places.set(node, place);
    return place;
  }

  function join(meshPoint: MeshPoint): Terminal[] {
    const node = nodeUnder(meshPoint);
    if (within && !within.has(regionOf(node))) return [];
    return [{ node, end: { x: meshPoint.x, y: meshPoint.y }, cost: distance(meshPoint, placeOf(node)) * rateOf(node) }];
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
      const at = crossingPoint(mesh, edge, placeOf(node), placeOf(next));
      const cost = distance(placeOf(node), at) * rateOf(node) + distance(at, placeOf(next)) * rateOf(next);
      if (cost < (cheapest.get(next)?.cost ?? Infinity)) cheapest.set(next, { cost, at, edge });
    }
    for (const [next, { cost, at, edge }] of cheapest) {
      const gate = rateOf(node) === rateOf(next) ? { left: mesh.startOf(edge), right: mesh.endOf(edge) } : undefined;
      visit(next, cost, { from: at, to: at, gate });
    }
    links.forEachFrom(node, visit);
  }

  const ends = { starts: starts.flatMap(join), goals: goals.flatMap(join) };
  return { noun, size: stride * fields.length, ...ends, placeOf, forEachMove, polygonsOf, regionOf, rateOf };
}

/** The point of the edge that makes the way from `from` to `to` shortest. */
function crossingPoint(mesh: NavMesh, edge: number, from: Point, to: Point): Point {
  const [a, b] = [mesh.startOf(edge), mesh.endOf(edge)];
  const [fromGap, toGap] = [Math.abs(turn(a, b, from)), Math.abs(turn(a, b, to))];
  return nearestOnSegment(between(from, to, fromGap / (fromGap + toGap) || 0), a, b);
}

/** The middle of the most central polygon, which unlike the middle of them all is sure to be on the mesh. */
function middleOf(polygons: readonly Point[][]): Point {
  const middles = polygons.map(meanOf);
  const centre = meanOf(middles);
  return middles.reduce((best, middle) => (distance(middle, centre) < distance(best, centre) ? middle : best));
}

import type { RouteIndexData } from '../../bake/mesh-data.ts';
import { magnitude, type Point } from '../../geometry/point.ts';
import { withRoom } from '../../typed-arrays.ts';
import { EdgeFinder } from '../graph/edge-finder.ts';
import { EdgeList } from '../graph/edge-list.ts';
import { MeshNodes } from '../graph/mesh-nodes.ts';
import { exitTowards, Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { pseudoAngleOf, spanContains } from './pseudo-angle.ts';

const NO_HUB = -1;

/**
 * Looks up shortest routes with hub labels. Each exit of a corner lists a few hubs and its distance to them. Every
 * shortest route passes a hub that is listed by both its first and its last corner.
 */
export class RouteIndex {
  /** By corner. */
  private readonly x: Float64Array;
  private readonly y: Float64Array;
  private readonly fromStart: Float64Array;
  /** The start's exit that leads to the hub. */
  private readonly firstExit: Uint32Array;
  private exits = new Int32Array(0);
  private sweeper: ((meshPoint: MeshPoint) => number[]) | undefined;

  constructor(
    readonly field: CostField,
    private readonly data: RouteIndexData,
  ) {
    this.x = Float64Array.from(data.cornerEdge, (edge) => field.mesh.x[edge]);
    this.y = Float64Array.from(data.cornerEdge, (edge) => field.mesh.y[edge]);
    this.fromStart = new Float64Array(data.cornerEdge.length).fill(Infinity);
    this.firstExit = new Uint32Array(data.cornerEdge.length);
  }

  /**
   * The corners of the shortest route that has at least one. Rounding may let its first or last leg cut a wall
   * slightly, so the caller must check those.
   */
  cornersBetween(start: MeshPoint, goal: MeshPoint): Point[] | null {
    const { exitLabelStart, labelHub, labelDistance } = this.data;
    const { x, y, fromStart } = this;
    this.reachHubsFrom(start);
    let least = Infinity;
    let bestHub = NO_HUB;
    let lastExit = 0;
    const exits = this.exitsSeenFrom(goal);
    for (let i = 0; i < exits.length; i++) {
      const exit = exits[i];
      const corner = exit >> 1;
      const toGoal = magnitude(x[corner] - goal.x, y[corner] - goal.y);
      if (toGoal + magnitude(x[corner] - start.x, y[corner] - start.y) >= least) continue;
      let shortest = fromStart[corner];
      let hub = corner;
      for (let entry = exitLabelStart[exit], end = exitLabelStart[exit + 1]; entry < end; entry++) {
        const length = fromStart[labelHub[entry]] + labelDistance[entry];
        if (length >= shortest) continue;
        shortest = length;
        hub = labelHub[entry];
      }
      if (!(shortest + toGoal < least)) continue;
      least = shortest + toGoal;
      bestHub = hub;
      lastExit = exit;
    }
    if (bestHub === NO_HUB) return null;
    const [there, back] = [this.cornersToHub(this.firstExit[bestHub], bestHub), this.cornersToHub(lastExit, bestHub)];
    return there && back && there.concat({ x: x[bestHub], y: y[bestHub] }, back.reverse());
  }

  private reachHubsFrom(start: MeshPoint): void {
    const { exitLabelStart, labelHub, labelDistance } = this.data;
    const { x, y, fromStart, firstExit } = this;
    fromStart.fill(Infinity);
    const exits = this.exitsSeenFrom(start);
    for (let i = 0; i < exits.length; i++) {
      const exit = exits[i];
      const corner = exit >> 1;
      const toCorner = magnitude(x[corner] - start.x, y[corner] - start.y);
      if (toCorner < fromStart[corner]) {
        fromStart[corner] = toCorner;
        firstExit[corner] = exit;
      }
      for (let entry = exitLabelStart[exit], end = exitLabelStart[exit + 1]; entry < end; entry++) {
        const length = toCorner + labelDistance[entry];
        if (length >= fromStart[labelHub[entry]]) continue;
        fromStart[labelHub[entry]] = length;
        firstExit[labelHub[entry]] = exit;
      }
    }
  }

  /**
   * For each corner visible from the mesh point, the exit by which a route continues around it. They are picked with no
   * branch, so that the processor can fetch many corners at a time.
   */
  private exitsSeenFrom(meshPoint: MeshPoint): Int32Array {
    const { polygonSightingStart, sightings } = this.data;
    const { x, y } = this;
    const { x: fromX, y: fromY } = meshPoint;
    let count = 0;
    for (const polygon of meshPoint.polygons) {
      const end = 2 * polygonSightingStart[polygon + 1];
      if (end === 2 * polygonSightingStart[polygon]) {
        this.sweeper ??= this.newSweeper();
        return Int32Array.from(this.sweeper(meshPoint));
      }
      this.exits = withRoom(this.exits, count + end / 2 - polygonSightingStart[polygon]);
      const { exits } = this;
      for (let pair = 2 * polygonSightingStart[polygon]; pair < end; pair += 2) {
        const dx = fromX - x[sightings[pair] >> 1];
        const dy = fromY - y[sightings[pair] >> 1];
        exits[count] = sightings[pair];
        count += +(Math.abs(dx) + Math.abs(dy) > 0) & +spanContains(sightings[pair + 1], pseudoAngleOf(dx, dy));
      }
    }
    return this.exits.subarray(0, count);
  }

  /** Returns a function that finds visible exits with a sweep, for the polygons that have no stored list. */
  private newSweeper(): (meshPoint: MeshPoint) => number[] {
    const { field } = this;
    const nodes = new Nodes();
    const edgeFinder = new EdgeFinder(nodes, new MeshNodes(nodes, field));
    const edges = new EdgeList();
    const cornerAt = new Int32Array(field.mesh.edgeSlots);
    this.data.cornerEdge.forEach((edge, corner) => {
      cornerAt[edge] = corner;
    });
    return (meshPoint) => {
      edges.size = 0;
      edgeFinder.findFrom(meshPoint, edges);
      return Array.from(
        edges.target.subarray(0, edges.size),
        (node) =>
          2 * cornerAt[Number(nodes.location[node])] + (~exitTowards(nodes, node, meshPoint.x, meshPoint.y) & 1),
      );
    };
  }

  /** The corners from the exit up to the hub, without the hub. Null if the index is damaged and they never reach it. */
  private cornersToHub(first: number, hub: number): Point[] | null {
    const { exitLabelStart, labelHub, labelNext } = this.data;
    const way: Point[] = [];
    for (let exit = first; exit >> 1 !== hub; ) {
      way.push({ x: this.x[exit >> 1], y: this.y[exit >> 1] });
      let entry = exitLabelStart[exit];
      while (entry < exitLabelStart[exit + 1] && labelHub[entry] !== hub) entry++;
      if (!(entry < exitLabelStart[exit + 1]) || way.length > this.x.length) return null;
      exit = labelNext[entry];
    }
    return way;
  }
}

import type { RouteIndexData } from '../../bake/mesh-data.ts';
import { magnitude, type Point } from '../../geometry/point.ts';
import { Lookout } from '../graph/lookout.ts';
import { exitTowards, MeshNodes, Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';
import { fanAround, type MeshPoint } from '../ground/mesh-point.ts';
import { bearingOf, spanHolds } from './bearing.ts';

const NO_HUB = -1;

/**
 * Looks up shortest routes on an open field. Each exit from a corner lists a few hubs with its distance to them, such
 * that any shortest route has a hub that both its first and its last corner list.
 */
export class RouteIndex {
  /** By corner. */
  private readonly x: Float64Array;
  private readonly y: Float64Array;
  private readonly fromStart: Float64Array;
  /** The start's exit that leads to the hub. */
  private readonly firstExit: Uint32Array;
  private sweeper: ((meshPoint: MeshPoint) => number[]) | undefined;

  constructor(
    readonly field: CostField,
    private readonly data: RouteIndexData,
  ) {
    this.x = Float64Array.from(data.cornerEdge, (edge) => field.mesh.x[edge]);
    this.y = Float64Array.from(data.cornerEdge, (edge) => field.mesh.y[edge]);
    this.fromStart = new Float64Array(data.cornerEdge.length);
    this.firstExit = new Uint32Array(data.cornerEdge.length);
  }

  /** The corners of the shortest route with any. Its first and last legs may clip a wall by a hair: check them. */
  cornersBetween(start: MeshPoint, goal: MeshPoint): Point[] | null {
    const { exitLabelStart, labelHub, labelDistance } = this.data;
    const { x, y, fromStart } = this;
    this.offerHubs(start);
    let least = Infinity;
    let bestHub = NO_HUB;
    let lastExit = 0;
    for (const exit of this.exitsSeenFrom(goal)) {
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
    const [there, back] = [this.wayToHub(this.firstExit[bestHub], bestHub), this.wayToHub(lastExit, bestHub)];
    return there && back && there.concat({ x: x[bestHub], y: y[bestHub] }, back.reverse());
  }

  private offerHubs(start: MeshPoint): void {
    const { exitLabelStart, labelHub, labelDistance } = this.data;
    const { x, y, fromStart, firstExit } = this;
    fromStart.fill(Infinity);
    for (const exit of this.exitsSeenFrom(start)) {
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

  /** The exits by which a route from the mesh point can go on round the corners that it sees. */
  private exitsSeenFrom(meshPoint: MeshPoint): number[] {
    const { polygonSightingStart, sightings } = this.data;
    const { x, y } = this;
    const exits: number[] = [];
    for (const polygon of meshPoint.polygons) {
      const end = 2 * polygonSightingStart[polygon + 1];
      if (end === 2 * polygonSightingStart[polygon]) {
        this.sweeper ??= this.newSweeper();
        return this.sweeper(meshPoint);
      }
      for (let pair = 2 * polygonSightingStart[polygon]; pair < end; pair += 2) {
        const dx = meshPoint.x - x[sightings[pair] >> 1];
        const dy = meshPoint.y - y[sightings[pair] >> 1];
        if ((dx !== 0 || dy !== 0) && spanHolds(sightings[pair + 1], bearingOf(dx, dy))) exits.push(sightings[pair]);
      }
    }
    return exits;
  }

  /** Does the work of a list of sightings, for a polygon that has none. */
  private newSweeper(): (meshPoint: MeshPoint) => number[] {
    const { field } = this;
    const nodes = new Nodes();
    const lookout = new Lookout(nodes, new MeshNodes(nodes, field, Infinity));
    const cornerAt = new Int32Array(field.mesh.edgeSlots);
    this.data.cornerEdge.forEach((edge, corner) => {
      cornerAt[edge] = corner;
    });
    const corners: number[] = [];
    return (meshPoint) => {
      const [view] = lookout.lookFrom(meshPoint).views;
      while (corners.length < nodes.count)
        corners.push(cornerAt[fanAround(field, Number(nodes.place[corners.length]))[0]]);
      return view.nodes.map((node) => 2 * corners[node] + (~exitTowards(nodes, node, meshPoint.x, meshPoint.y) & 1));
    };
  }

  /** Without the hub itself. Null if the index is damaged, and the way does not get there. */
  private wayToHub(first: number, hub: number): Point[] | null {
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

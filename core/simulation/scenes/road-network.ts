import FlatQueue from 'flatqueue';
import { distance, type Point } from '../../geometry/point.ts';
import type { PlacedObject } from '../../scene/layers.ts';
import { objectCentre } from '../../scene/placement.ts';

export interface Waypoint extends Point {
  id: number;
  name: string;
  activities: readonly string[];
  /** The roads that lead away from this waypoint. */
  roads: { to: Waypoint; requires: string }[];
}

export interface Traveller {
  keys: ReadonlySet<string>;
  /** Whether the navmesh connects the two points. */
  canWalk(from: Point, to: Point): boolean;
}

/** The waypoints of a scene and the roads between them. */
export class RoadNetwork {
  readonly waypoints: Waypoint[];

  constructor(objects: readonly PlacedObject[]) {
    const drawn = objects.flatMap((placed) => {
      const { id, name, role } = placed.object;
      if (role.kind !== 'waypoint') return [];
      const waypoint: Waypoint = { id, name, ...objectCentre(placed), activities: role.activities, roads: [] };
      return [{ waypoint, edges: role.edges }];
    });
    this.waypoints = drawn.map(({ waypoint }) => waypoint);
    const byId = new Map(this.waypoints.map((waypoint) => [waypoint.id, waypoint]));
    for (const { waypoint, edges } of drawn) {
      for (const { to, oneWay, requires } of edges) {
        const other = byId.get(to);
        if (other) waypoint.roads.push({ to: other, requires });
        if (!oneWay) other?.roads.push({ to: waypoint, requires });
      }
    }
  }

  nearest(point: Point, accepts: (waypoint: Waypoint) => boolean): Waypoint | undefined {
    return this.waypoints.toSorted((a, b) => distance(a, point) - distance(b, point)).find(accepts);
  }

  /** The shortest way by road from the traveller's nearest waypoint to a wanted one. Null if there is none. */
  findWay(from: Point, { keys, canWalk }: Traveller, isWanted: (waypoint: Waypoint) => boolean): Waypoint[] | null {
    const start = this.nearest(from, (waypoint) => canWalk(from, waypoint));
    if (!start) return null;
    const cameFrom = new Map<Waypoint, Waypoint | null>();
    const frontier = new FlatQueue<{ at: Waypoint; before: Waypoint | null; length: number }>();
    frontier.push({ at: start, before: null, length: 0 }, 0);
    for (let step = frontier.pop(); step; step = frontier.pop()) {
      const { at, before, length } = step;
      if (cameFrom.has(at) || (before && !canWalk(before, at))) continue;
      cameFrom.set(at, before);
      if (isWanted(at)) return retrace(cameFrom, at, from);
      for (const { to, requires } of at.roads) {
        const further = length + distance(at, to);
        if (!requires || keys.has(requires)) frontier.push({ at: to, before: at, length: further }, further);
      }
    }
    return null;
  }
}

function retrace(cameFrom: ReadonlyMap<Waypoint, Waypoint | null>, end: Waypoint, from: Point): Waypoint[] {
  const way: Waypoint[] = [];
  for (let at: Waypoint | null | undefined = end; at; at = cameFrom.get(at)) way.unshift(at);
  // A traveller who is already on the first road does not go back to its start.
  const isPastFirst = way.length > 1 && distance(from, way[1]) < distance(way[0], way[1]);
  return isPastFirst ? way.slice(1) : way;
}

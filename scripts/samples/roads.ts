import type { WaypointEdge } from '../../core/scene/edits/roads.ts';
import { type NamedObject, objectId, objectLayer, point } from './scene-parts.ts';

export type Stop = [column: number, row: number, ...activities: string[]];

export interface Road<Name extends string> extends Partial<Omit<WaypointEdge, 'to'>> {
  through: Name[];
}

/** A waypoint network. Each road joins the waypoints that it goes through, in order. */
export function roadLayer<Name extends string>(id: number, stops: Record<Name, Stop>, roads: Road<NoInfer<Name>>[]) {
  const names = Object.keys(stops);
  const edgesFrom = (name: string) =>
    roads.flatMap(({ through, oneWay = false, requires = '' }) =>
      through
        .slice(1)
        .filter((_, before) => through[before] === name)
        .map((next) => ({ to: objectId(id, names.indexOf(next)), oneWay, requires })),
    );
  const waypoints = Object.entries<Stop>(stops).map(
    ([name, [column, row, ...activities]]): NamedObject => [
      name,
      point(column, row),
      { kind: 'waypoint', edges: edgesFrom(name), activities },
    ],
  );
  return objectLayer(id, 'Roads', waypoints);
}

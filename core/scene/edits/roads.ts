import type { Point } from '../../geometry/point.ts';
import type { RoleOf } from '../kinds/kinds.ts';
import { objectsWithRole } from '../objects-with-role.ts';
import { objectCentre } from '../placement.ts';
import type { Scene } from '../project.ts';
import { changeObjects } from './objects.ts';

export type WaypointEdge = RoleOf<'waypoint'>['edges'][number];

export interface Road extends WaypointEdge {
  from: number;
  ends: [Point, Point];
  visible: boolean;
}

/** Those whose two waypoints both exist. */
export function roadsOf(scene: Scene): Road[] {
  const waypoints = objectsWithRole(scene, 'waypoint');
  const byId = new Map(waypoints.map((placed) => [placed.object.id, placed]));
  return waypoints.flatMap((start) =>
    start.object.role.edges.flatMap((edge): Road[] => {
      const end = byId.get(edge.to);
      if (!end) return [];
      const visible = start.visible && end.visible;
      return [{ ...edge, from: start.object.id, ends: [objectCentre(start), objectCentre(end)], visible }];
    }),
  );
}

function changeEdges(scene: Scene, id: number, change: (edges: WaypointEdge[]) => WaypointEdge[]): Scene {
  return changeObjects(scene, [id], (object) =>
    object.role.kind === 'waypoint'
      ? { ...object, role: { ...object.role, edges: change(object.role.edges) } }
      : object,
  );
}

export function removeRoad(scene: Scene, from: number, to: number): Scene {
  return changeEdges(scene, from, (edges) => edges.filter((edge) => edge.to !== to));
}

/** Adds the road, or changes the one that `from` already has to the same waypoint. */
export function setRoad(scene: Scene, from: number, { to, oneWay, requires }: WaypointEdge): Scene {
  return changeEdges(scene, from, (edges) => {
    const index = edges.findIndex((edge) => edge.to === to);
    return edges.toSpliced(index < 0 ? edges.length : index, 1, { to, oneWay, requires });
  });
}

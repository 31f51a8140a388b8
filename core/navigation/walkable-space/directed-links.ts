import { distance, type Point } from '../../geometry/point.ts';
import { areaUnder } from '../ground/barriers.ts';
import type { CostField } from '../ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { snapTo, snapToAny } from '../ground/snap.ts';
import type { Link } from '../nav-scene/features.ts';
import { linkRate } from '../query-filter.ts';

/** One direction of a link, with both ends snapped to meshes. */
export interface DirectedLink {
  /** The link as the scene has it. Both directions share it. */
  definition: Link;
  from: MeshPoint;
  to: MeshPoint;
  cost: number;
  /** Whether it runs against the direction in which the link was drawn. */
  backwards: boolean;
}

/** Both directions of the link, whether or not the body may take them. Empty if an end is off the mesh. */
export function directionsOf(fields: readonly CostField[], link: Link): DirectedLink[] {
  const { role } = link.source;
  const [starts, ends] = linkEnds(fields, link);
  return starts.flatMap((from) =>
    ends.flatMap((to) => {
      // Within one surface, a border is simply walked over.
      if (role.kind === 'border' && from.field === to.field) return [];
      const rate = linkRate(from.field.navScene.project, from.field.filter);
      const cost = role.cost ?? (rate === Infinity ? rate : distance(from, to) * rate);
      return [
        { definition: link, from, to, cost, backwards: false },
        { definition: link, from: to, to: from, cost, backwards: true },
      ];
    }),
  );
}

export function linkEnds(
  fields: readonly CostField[],
  { source: { role }, from, to }: Link,
): [MeshPoint[], MeshPoint[]] {
  if (role.kind === 'border') return [onOwnGround(fields, from), onOwnGround(fields, to)];
  const snap = (point: Point, surface: number | null) => {
    const allowed = fields.filter((field) => surface === null || field.surface.id === surface);
    const meshPoints = allowed.length > 1 ? onOwnGround(allowed, point) : [];
    return meshPoints.length ? meshPoints : snapToAny(allowed, point);
  };
  return [snap(from, role.fromSurface), snap(to, role.toSurface)];
}

/** A link's end often lies in the margin between two meshes. The area type under it decides which mesh it joins. */
function onOwnGround(fields: readonly CostField[], point: Point): MeshPoint[] {
  return fields
    .filter(({ navScene, surface }) => surface.areas.includes(areaUnder(navScene, surface, point)))
    .flatMap((field) => snapTo(field, point) ?? []);
}

/** Why this body may not take the link, or null if it may. The ground at its ends is not considered. */
export function whyBlocked({ definition: { source }, from, cost, backwards }: DirectedLink) {
  if (backwards && source.role.oneWay) return 'direction';
  const { keys, unlocked } = from.field.filter;
  if (!unlocked && !source.enabled) return 'off';
  if (!unlocked && source.role.requires && !keys.has(source.role.requires)) return 'key';
  return cost === Infinity ? 'forbidden' : null;
}

export function isUsable(link: DirectedLink): boolean {
  return whyBlocked(link) === null && isOpenMeshPoint(link.from) && isOpenMeshPoint(link.to);
}

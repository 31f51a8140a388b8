import { distance, lineLength, type Point } from '../../geometry/point.ts';
import { areaUnder } from '../ground/barriers.ts';
import type { CostField } from '../ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { snapTo, snapToAny } from '../ground/snap.ts';
import type { Link } from '../nav-scene/features.ts';
import { linkRate } from '../query-filter.ts';

/** In map units. An end this near to a body's ground was aimed at its edge, and counts as on it. */
const EDGE_SLACK = 4;

/** One direction of a link, with both ends snapped to meshes. */
export interface DirectedLink {
  /** The link as the scene has it. Both directions share it. */
  definition: Link;
  from: MeshPoint;
  to: MeshPoint;
  /** The points between the ends, in the order in which they are passed. */
  bends: readonly Point[];
  cost: number;
  /** Whether it runs against the direction in which the link was drawn. */
  backwards: boolean;
}

/** Both directions of the link, whether or not the body may take them. Empty if an end is off the mesh. */
export function directionsOf(fields: readonly CostField[], link: Link): DirectedLink[] {
  const { role, bends } = link.source;
  const [starts, ends] = linkEnds(fields, link);
  return starts.flatMap((from) =>
    ends.flatMap((to) => {
      // Within one surface, a border is simply walked over.
      if (role.kind === 'border' && from.field === to.field) return [];
      if (role.kind === 'link' && isForOthers(link, from, to)) return [];
      const rate = linkRate(from.field.navScene.project, from.field.filter);
      const cost = role.cost ?? (rate === Infinity ? rate : lineLength([from, ...bends, to]) * rate);
      return [
        { definition: link, from, to, bends, cost, backwards: false },
        { definition: link, from: to, to: from, bends: bends.toReversed(), cost, backwards: true },
      ];
    }),
  );
}

/**
 * Whether the link is drawn on ground that is not this body's, and only reached its mesh by snapping. One such end is
 * forgiven if no agent type uses that ground, since the link cannot be meant for anyone else.
 */
function isForOthers(link: Link, from: MeshPoint, to: MeshPoint): boolean {
  const { role } = link.source;
  const [start, end] = [
    role.kind === 'link' && role.fromSurface === null ? otherSurfacesUnder(link.from, from) : [],
    role.kind === 'link' && role.toSurface === null ? otherSurfacesUnder(link.to, to) : [],
  ];
  if (start.length && end.length) return true;
  const { agentTypes } = from.field.navScene.project;
  return [...start, ...end].some((id) => agentTypes.some(({ surfaces }) => surfaces.includes(id)));
}

/** The ids of the surfaces whose ground a link's end is drawn on. Empty if it is the ground that the end snapped to. */
function otherSurfacesUnder(drawn: Point, snapped: MeshPoint): number[] {
  const { navScene, surface, filter } = snapped.field;
  if (distance(drawn, snapped) <= filter.radius + EDGE_SLACK) return [];
  const area = areaUnder(navScene, surface, drawn);
  if (surface.areas.includes(area)) return [];
  return navScene.project.surfaces.flatMap(({ id, areas, overSolids }) =>
    !overSolids && areas.includes(area) ? [id] : [],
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

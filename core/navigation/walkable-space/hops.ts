import { distance, type Point } from '../../geometry/point.ts';
import { areaUnder } from '../ground/barriers.ts';
import type { CostField } from '../ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { snapTo, snapToAny } from '../ground/snap.ts';
import type { Link } from '../nav-scene/features.ts';
import { jumpRate } from '../rules.ts';

/** One way across a link, with both ends on meshes. */
export interface Hop {
  link: Link;
  from: MeshPoint;
  to: MeshPoint;
  cost: number;
  /** Whether it runs against the direction in which the link was drawn. */
  backwards: boolean;
}

/** Every way across the link, allowed or not. None if an end finds no mesh. */
export function hopsOf(fields: readonly CostField[], link: Link): Hop[] {
  const { role } = link.source;
  const [starts, ends] = linkEnds(fields, link);
  return starts.flatMap((from) =>
    ends.flatMap((to) => {
      // Within one surface, a border is simply walked over.
      if (role.kind === 'border' && from.field === to.field) return [];
      const rate = jumpRate(from.field.rules);
      const cost = role.cost ?? (rate === Infinity ? rate : distance(from, to) * rate);
      return [
        { link, from, to, cost, backwards: false },
        { link, from: to, to: from, cost, backwards: true },
      ];
    }),
  );
}

export function linkEnds(
  fields: readonly CostField[],
  { source: { role }, from, to }: Link,
): [MeshPoint[], MeshPoint[]] {
  if (role.kind === 'border') return [onOwnGround(fields, from), onOwnGround(fields, to)];
  const place = (point: Point, surface: number | null) => {
    const allowed = fields.filter((field) => surface === null || field.surface.id === surface);
    const meshPoints = allowed.length > 1 ? onOwnGround(allowed, point) : [];
    return meshPoints.length ? meshPoints : snapToAny(allowed, point);
  };
  return [place(from, role.fromSurface), place(to, role.toSurface)];
}

/** A link's end often lies in the margin between two meshes, so the ground under it says which it belongs to. */
function onOwnGround(fields: readonly CostField[], point: Point): MeshPoint[] {
  return fields
    .filter(({ navScene, surface }) => surface.areas.includes(areaUnder(navScene, surface, point)))
    .flatMap((field) => snapTo(field, point) ?? []);
}

/** What about the link itself keeps this body from crossing, if anything. */
export function hindranceOf({ link: { source }, from, cost, backwards }: Hop) {
  if (backwards && source.role.oneWay) return 'direction';
  const { keys, unlocked } = from.field.rules;
  if (!unlocked && !source.enabled) return 'off';
  if (!unlocked && source.role.requires && !keys.has(source.role.requires)) return 'key';
  return cost === Infinity ? 'forbidden' : null;
}

export function isUsable(hop: Hop): boolean {
  return hindranceOf(hop) === null && isOpenMeshPoint(hop.from) && isOpenMeshPoint(hop.to);
}

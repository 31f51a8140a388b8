// Where a body can step from one scene into the next. Each mesh stops a radius short of its scene's edge, so a
// crossing is a stretch along which both meshes run.
import { inflationFor } from '../../bake/inflate.ts';
import { growBox } from '../../geometry/box.ts';
import { sidesOf } from '../../geometry/outline.ts';
import { OPPOSITE_SIDE, pointOnSide, type SharedEdge, SIDE_AXES, type Side } from '../../scene/world.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { Point } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** The bake rounds to 1/256 of a map unit. This is two of those steps. */
const ROUNDING = 1 / 128;

/** Along a side of a scene. */
interface Stretch {
  start: number;
  end: number;
}

/** A part of a shared edge with ground on both sides, in the coordinates of the scene that the body leaves. */
export interface Crossing extends SharedEdge {
  /** The coordinate across the edge at which the body's centre leaves its mesh, and that at which it meets the next. */
  near: number;
  far: number;
  surface: string;
}

function merged(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const { start, end } of stretches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function overlaps(some: readonly Stretch[], others: readonly Stretch[]): Stretch[] {
  return some.flatMap((one) =>
    others
      .map((other) => ({ start: Math.max(one.start, other.start), end: Math.min(one.end, other.end) }))
      .filter(({ start, end }) => start < end),
  );
}

/** The coordinate across the side at which a mesh stops, where no solid is near. */
function rimOf({ mesh, navScene }: CostField, side: Side): number {
  return navScene.scene.bounds[side] - SIDE_AXES[side].outwards * inflationFor(mesh.radius);
}

function meshAlong(field: CostField, side: Side): Stretch[] {
  const { along, across } = SIDE_AXES[side];
  const { mesh } = field;
  const rim = rimOf(field, side);
  const isOnRim = (coordinate: number) => Math.abs(coordinate - rim) <= ROUNDING;
  const stretches: Stretch[] = [];
  for (const region of mesh.regions()) {
    if (!isOnRim(region.box[side]) || !field.isOpen(region)) continue;
    mesh.forEachEdge(region, (edge) => {
      const ends = [edge, mesh.next[edge]];
      if (!ends.every((end) => isOnRim(mesh[across][end]))) return;
      const [a, b] = ends.map((end) => mesh[along][end]);
      stretches.push({ start: Math.min(a, b), end: Math.max(a, b) });
    });
  }
  return merged(stretches);
}

/** Where no solid lies between the mesh and the edge. The mesh cannot tell a fence on the edge from the edge itself. */
function unfencedAlong(field: CostField, side: Side): Stretch[] {
  if (field.surface.overSolids) return [{ start: -Infinity, end: Infinity }];
  const { along, across } = SIDE_AXES[side];
  const { scene, sources } = field.navScene;
  const strip = { ...scene.bounds, [OPPOSITE_SIDE[side]]: rimOf(field, side) };
  const [low, high] = across === 'x' ? [strip.left, strip.right] : [strip.top, strip.bottom];
  const fenced: Stretch[] = [];
  for (const solid of sources.solidsIn(growBox(strip, ROUNDING))) {
    const [from, to] = [low - solid.radius - ROUNDING, high + solid.radius + ROUNDING];
    const reach = solid.radius + inflationFor(field.mesh.radius);
    for (const [a, b] of sidesOf(solid)) {
      if (Math.max(a[across], b[across]) < from || Math.min(a[across], b[across]) > to) continue;
      const rise = b[across] - a[across];
      const shares = rise ? [from, to].map((at) => Math.min(1, Math.max(0, (at - a[across]) / rise))) : [0, 1];
      const ends = shares.map((share) => a[along] + share * (b[along] - a[along]));
      fenced.push({ start: Math.min(...ends) - reach, end: Math.max(...ends) + reach });
    }
  }
  const fences = merged(fenced);
  return [...fences, { start: Infinity }].map(({ start }, index) => ({
    start: fences[index - 1]?.end ?? -Infinity,
    end: start,
  }));
}

const known = new WeakMap<CostField, { revision: number; sides: Partial<Record<Side, Stretch[]>> }>();

/** Remembered, since every plan of every NPC asks. */
function openAlong(field: CostField, side: Side): Stretch[] {
  const { revision } = field.navScene;
  const last = known.get(field);
  const sides = last?.revision === revision ? last.sides : {};
  known.set(field, { revision, sides });
  sides[side] ??= overlaps(meshAlong(field, side), unfencedAlong(field, side));
  return sides[side];
}

/** Both spaces are of one body. It stays on its surface: a boat does not cross from water onto land. */
export function crossingsBetween(here: WalkableSpace, there: WalkableSpace, edge: SharedEdge): Crossing[] {
  const { side, offset } = edge;
  const { along, across } = SIDE_AXES[side];
  return here.fields.flatMap((field) => {
    const beyond = there.fields.find(({ surface }) => surface.id === field.surface.id);
    if (!beyond) return [];
    const theirs = openAlong(beyond, OPPOSITE_SIDE[side]).map(({ start, end }) => ({
      start: start - offset[along],
      end: end - offset[along],
    }));
    const rims = { near: rimOf(field, side), far: rimOf(beyond, OPPOSITE_SIDE[side]) - offset[across] };
    const shared = { side, offset, ...rims, surface: field.surface.name };
    return overlaps(openAlong(field, side), theirs).map((stretch) => ({ ...shared, ...stretch }));
  });
}

/** The two ends of the step across the edge that is nearest to `along`, each in its own scene's coordinates. */
export function stepAcross(crossing: Crossing, along: number): { at: Point; landing: Point } {
  const { side, start, end, near, far, offset, surface } = crossing;
  const within = Math.min(end, Math.max(start, along));
  const [here, there] = [pointOnSide(side, within, near), pointOnSide(side, within, far)];
  return {
    at: { x: here.x, y: here.y, surface },
    landing: { x: there.x + offset.x, y: there.y + offset.y, surface },
  };
}

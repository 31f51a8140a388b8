import type { Box } from '../geometry/box.ts';
import type { Outline } from '../geometry/outline.ts';
import type { LabelledRing, Ring } from '../geometry/overlay/clip.ts';
import { DISCARD, type Overlay, overlay } from '../geometry/overlay/overlay.ts';
import type { Surface } from '../scene/project.ts';
import { type Inflated, inflateBoundary, inflateOutline, inflateRightAngled } from './inflate.ts';
import type { AreaFill, Ground } from './sources.ts';

/** What all the polygons of a region share. */
export interface RegionKind {
  area: number;
  /** Object ids, ascending. */
  doors: readonly number[];
}

/** Each patch's kind is an index into `kinds`. */
export interface WalkablePatches extends Overlay {
  kinds: RegionKind[];
}

export function labelAreaFills(areaFills: readonly AreaFill[]): LabelledRing[] {
  return areaFills.flatMap(({ rings }, label) => rings.map((ring) => ({ ring, label })));
}

/** The area type of the topmost fill among the labels. Labels that are not area fills are ignored. */
export function topArea(areaFills: readonly AreaFill[], covering: readonly number[], defaultArea: number): number {
  let top = -1;
  for (const label of covering) if (label > top && label < areaFills.length) top = label;
  return top < 0 ? defaultArea : areaFills[top].area;
}

/**
 * As `topArea`, for one surface. The ground of other surfaces does not hide its overpasses, even if drawn later.
 * A hole does.
 */
export function topAreaFor(
  { areas }: Surface,
  { areaFills, defaultArea, holeAreas }: Ground,
  covering: readonly number[],
): number {
  const isBridged = covering.some((label) => areaFills[label].overpass && areas.includes(areaFills[label].area));
  const isSeen = ({ area, overpass }: AreaFill) =>
    areas.includes(area) || (!overpass && (!isBridged || holeAreas.includes(area)));
  const seen = covering.filter((label) => isSeen(areaFills[label]));
  return topArea(areaFills, seen, defaultArea);
}

/** The boundaries of the ground that lies outside the surface. The window is in steps. */
export function groundOutside(surface: Surface, ground: Ground, window: Box): Ring[] {
  const holds = (area: number) => surface.areas.includes(area);
  // An overpass of another surface hides nothing from this one.
  const areaFills = ground.areaFills.filter(({ area, overpass }) => !overpass || holds(area));
  if (holds(ground.defaultArea) && areaFills.every(({ area }) => holds(area))) return [];
  const seen = { ...ground, areaFills };
  const { xs, ys, patches } = overlay(labelAreaFills(areaFills), window, (covering) =>
    holds(topAreaFor(surface, seen, covering)) ? DISCARD : 0,
  );
  return patches.flatMap(({ rings }) =>
    rings.map((ring) => ring.flatMap((vertex) => [window.left + xs[vertex], window.top + ys[vertex]])),
  );
}

/** Inflates the solids, removes them from the window, and cuts the rest along area borders and doors. */
export function cutPatches(
  surface: Surface,
  ground: Ground,
  outside: Ring[],
  inflation: number,
  window: Box,
): WalkablePatches {
  // The order of labels: one for each area fill, two for each door, then the walls.
  const areaFills = ground.areaFills.filter(({ area }) => surface.areas.includes(area));
  const rings = labelAreaFills(areaFills);
  const doors = surface.overSolids ? [] : ground.doors;
  const wallLabel = areaFills.length + 2 * doors.length;
  const add = (outline: Outline, label: number, interiorLabel: number) => {
    const inflated = inflateOnce(outline, inflation);
    for (const ring of inflated.rings) rings.push({ ring, label });
    if (inflated.interior) rings.push({ ring: inflated.interior, label: interiorLabel });
    return inflated.interior !== null;
  };
  doors.forEach(({ outline }, i) => {
    add(outline, areaFills.length + 2 * i, areaFills.length + 2 * i + 1);
  });
  let freeLabel = wallLabel + 1;
  for (const solid of surface.overSolids ? [] : ground.solids) if (add(solid, wallLabel, freeLabel)) freeLabel++;
  for (const boundary of outside) rings.push({ ring: inflateBoundary(boundary, inflation), label: wallLabel });
  for (const boundaries of surface.overSolids ? [] : ground.solidTiles) {
    for (const boundary of boundaries) rings.push({ ring: inflateRightAngled(boundary, inflation), label: wallLabel });
  }

  const kinds: RegionKind[] = [];
  const cut = overlay(rings, window, (covering) => {
    if (covering.some((label) => label >= wallLabel)) return DISCARD;
    const area = topArea(areaFills, covering, ground.defaultArea);
    if (!surface.areas.includes(area)) return DISCARD;
    const doorIds = covering
      .filter((label) => label >= areaFills.length)
      .map((label) => doors[(label - areaFills.length) >> 1].objectId);
    return internKind(kinds, area, doorIds.length ? [...new Set(doorIds)].sort((a, b) => a - b) : doorIds);
  });
  return { xs: cut.xs, ys: cut.ys, patches: cut.patches, kinds };
}

function internKind(kinds: RegionKind[], area: number, doors: number[]): number {
  const known = kinds.findIndex(
    (kind) => kind.area === area && kind.doors.length === doors.length && kind.doors.every((id, i) => id === doors[i]),
  );
  return known < 0 ? kinds.push({ area, doors }) - 1 : known;
}

/** An outline with more points than this may span many chunks, so its inflated form is cached. */
const LONG_OUTLINE = 64;
const inflatedLongOutlines = new WeakMap<Outline, Map<number, Inflated>>();

function inflateOnce(outline: Outline, inflation: number): Inflated {
  if (outline.points.length <= LONG_OUTLINE) return inflateOutline(outline, inflation);
  const known = inflatedLongOutlines.get(outline) ?? new Map<number, Inflated>();
  const inflated = known.get(inflation) ?? inflateOutline(outline, inflation);
  inflatedLongOutlines.set(outline, known.set(inflation, inflated));
  return inflated;
}

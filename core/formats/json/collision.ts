import { splitBox } from '../../bake/links.ts';
import { STEPS_PER_UNIT } from '../../bake/mesh-data.ts';
import { ringsOf, SceneSources } from '../../bake/sources.ts';
import { boxInSteps } from '../../bake/steps.ts';
import type { Box } from '../../geometry/box.ts';
import type { Outline } from '../../geometry/outline.ts';
import { DISCARD, overlay } from '../../geometry/overlay/overlay.ts';
import { distance, turn } from '../../geometry/point.ts';
import type { Project, Scene } from '../../scene/project.ts';

/** Every list of numbers is x, y, x, y... in map units. */
export interface Collision {
  /** Outlines run clockwise on screen, and holes the other way. */
  polygons: { outline: number[]; holes: number[][] }[];
  /** Solids with no thickness. */
  lines: number[][];
}

function hasNoInside({ points, closed, radius }: Outline): boolean {
  if (radius > 0) return false;
  const other = points.find((point) => distance(point, points[0]) > 0);
  return !closed || !other || points.every((point) => turn(points[0], other, point) === 0);
}

function mergeWithin(box: Box, sources: SceneSources, lines: Map<string, number[]>): Collision['polygons'] {
  const { solidTiles, solids } = sources.groundIn(box);
  for (const { points } of solids.filter(hasNoInside)) {
    const line = points.flatMap(({ x, y }) => [x, y]);
    if (line.length) lines.set(line.join(), line);
  }
  // A label each, since a shape that winds the other way would cancel what it overlaps.
  const rings = [...solidTiles, ...solids.map(ringsOf)].flatMap((own, label) => own.map((ring) => ({ ring, label })));
  const window = boxInSteps(box);
  if (window.left >= window.right || window.top >= window.bottom) return [];
  const { xs, ys, patches } = overlay(rings, window, (covering) => (covering.length ? 0 : DISCARD));
  const inUnits = (ring: number[]) =>
    ring.flatMap((vertex) => [(window.left + xs[vertex]) / STEPS_PER_UNIT, (window.top + ys[vertex]) / STEPS_PER_UNIT]);
  return patches.map(({ rings: [outline, ...holes] }) => ({ outline: inUnits(outline), holes: holes.map(inUnits) }));
}

/** A scene's solids at their true size, merged, and cut off at its edge. */
export function mergeCollision(project: Project, scene: Scene): Collision {
  const sources = new SceneSources(project, scene);
  const lines = new Map<string, number[]>();
  const polygons = splitBox(scene.bounds).flatMap((box) => mergeWithin(box, sources, lines));
  return { polygons, lines: [...lines.values()] };
}

import { type Box, growBox, intersectBoxes } from '../geometry/box.ts';
import { outlineBox } from '../geometry/outline.ts';
import { DISCARD, overlay } from '../geometry/overlay/overlay.ts';
import { WINDOW_LIMIT } from '../geometry/overlay/snap-round.ts';
import { between, distance, type Point } from '../geometry/point.ts';
import type { PlacedObject } from '../scene/layers.ts';
import type { Role } from '../scene/objects.ts';
import { objectEnds, objectOutline } from '../scene/placement.ts';
import { labelAreaFills, topArea } from './cut-patches.ts';
import { type BakedLink, STEPS_PER_UNIT } from './mesh-data.ts';
import { ringsOf, type SceneSources } from './sources.ts';
import { boxInSteps } from './steps.ts';

type BorderRole = Extract<Role, { kind: 'border' }>;

/** How far, in map units, a generated link's ends lie to either side of the border, before they snap to a mesh. */
const END_OFFSET = 0.5;
/** The smallest distance between generated links, in map units. Closer links would only slow every search. */
const MIN_SPACING = 1;
/** The longest side, in map units, that one overlay can take. */
const LARGEST_WINDOW = WINDOW_LIMIT / 2 / STEPS_PER_UNIT;
const [FROM, TO] = [0, 1];

/** The link that an object draws, the links that it generates, or none. */
export function linksOf(placed: PlacedObject, sources: SceneSources): BakedLink[] {
  const { id: objectId, role } = placed.object;
  if (role.kind === 'link') {
    const [from, to] = objectEnds(placed);
    return [{ objectId, from, to }];
  }
  if (role.kind !== 'border') return [];
  const zone = intersectBoxes(growBox(outlineBox(objectOutline(placed)), 1), sources.grid.bounds);
  return splitBox(zone)
    .flatMap((box) => bordersIn(box, placed, role, sources))
    .flatMap((border) => spaceAlong(border, Math.max(MIN_SPACING, role.spacing)))
    .map(([from, to]) => ({ objectId, from, to }));
}

/** Splits the box into pieces that each fit one overlay window. */
export function splitBox({ left, top, right, bottom }: Box): Box[] {
  const boxes: Box[] = [];
  for (let y = top; y < bottom; y += LARGEST_WINDOW) {
    for (let x = left; x < right; x += LARGEST_WINDOW) {
      boxes.push({
        left: x,
        top: y,
        right: Math.min(right, x + LARGEST_WINDOW),
        bottom: Math.min(bottom, y + LARGEST_WINDOW),
      });
    }
  }
  return boxes;
}

/** Each unbroken line on which the two area types meet inside the object, with the first type on its right. */
function bordersIn(box: Box, placed: PlacedObject, role: BorderRole, sources: SceneSources): Point[][] {
  const ground = sources.groundIn(box);
  const areaFills = ground.areaFills.filter(({ overpass }) => !overpass);
  const zoneLabel = areaFills.length;
  const rings = labelAreaFills(areaFills).concat(
    ringsOf(objectOutline(placed)).map((ring) => ({ ring, label: zoneLabel })),
  );
  const window = boxInSteps(box);
  if (window.left >= window.right || window.top >= window.bottom) return [];
  const { xs, ys, patches } = overlay(rings, window, (covering) => {
    const area = topArea(areaFills, covering, ground.defaultArea);
    if (!covering.includes(zoneLabel)) return DISCARD;
    return area === role.fromArea ? FROM : area === role.toArea ? TO : DISCARD;
  });
  const ringsOfKind = (wanted: number) => patches.flatMap(({ kind, rings }) => (kind === wanted ? rings : []));
  const sideKey = (ring: number[], i: number, step: number) =>
    `${ring[i]},${ring[(i + step + ring.length) % ring.length]}`;
  const shared = new Set(ringsOfKind(TO).flatMap((ring) => ring.map((_, i) => sideKey(ring, i, -1))));
  const pointOf = (vertex: number) => ({
    x: (window.left + xs[vertex]) / STEPS_PER_UNIT,
    y: (window.top + ys[vertex]) / STEPS_PER_UNIT,
  });

  return ringsOfKind(FROM).flatMap((ring) => {
    const isShared = ring.map((_, i) => shared.has(sideKey(ring, i, 1)));
    const first = isShared.indexOf(false) + 1;
    const lines: Point[][] = [];
    for (let step = 0, running = false; step < ring.length; step++) {
      const i = (first + step) % ring.length;
      if (isShared[i] && !running) lines.push([pointOf(ring[i])]);
      running = isShared[i];
      if (running) lines[lines.length - 1].push(pointOf(ring[(i + 1) % ring.length]));
    }
    return lines;
  });
}

/** The ends of links that cross the line from its right to its left, spread evenly about `spacing` apart. */
function spaceAlong(line: Point[], spacing: number): [Point, Point][] {
  const lengths = line.slice(1).map((point, i) => distance(line[i], point));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const stride = total / Math.max(1, Math.round(total / spacing));
  const ends: [Point, Point][] = [];
  let ahead = stride / 2;
  lengths.forEach((length, i) => {
    const rightX = ((line[i].y - line[i + 1].y) / length) * END_OFFSET;
    const rightY = ((line[i + 1].x - line[i].x) / length) * END_OFFSET;
    for (; ahead < length; ahead += stride) {
      const { x, y } = between(line[i], line[i + 1], ahead / length);
      ends.push([
        { x: x + rightX, y: y + rightY },
        { x: x - rightX, y: y - rightY },
      ]);
    }
    ahead -= length;
  });
  return ends;
}

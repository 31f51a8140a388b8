// The narrow passages that many routes go through.
import Flatbush from 'flatbush';
import { inflationFor } from '../../bake/inflate.ts';
import { measureIslands } from '../../checks/islands.ts';
import { boxAround } from '../../geometry/box.ts';
import { between, distance, meanOf, type Point, turn } from '../../geometry/point.ts';
import { centred } from '../../navigation/explain/bottleneck.ts';
import { type Narrowing, wallMapOf } from '../../navigation/explain/gaps.ts';
import { changed } from '../../navigation/explain/lifted-spaces.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { castRay } from '../../navigation/ground/ray.ts';
import { meshPointAt } from '../../navigation/ground/snap.ts';
import type { Gap, PathPoint } from '../../navigation/types.ts';
import type { LiveScene } from '../../runtime/live-scene.ts';
import type { Sliced } from '../../sliced.ts';
import { bypassTest } from './pillars.ts';
import { type SampledRoutes, sampleRoutes } from './sample-routes.ts';

/** A gap is narrow up to the largest of these: tiles, widths of the body, and a share of the level's size. */
const NARROW = { tiles: 3, bodies: 2, ofLevel: 0.06 };
const LEAST_SHARE = 0.1;
const MOST_LISTED = 12;
/** Two gaps carry the same traffic if this much of the routes of each go through the other. */
const SAME_ROUTES = 0.75;
/** Two such gaps are one passage if they are fewer than this many widths apart. */
const NEAR_WIDTHS = 3;
/** Further apart, they are two if the ground between them gets this many times as wide. */
const OPENING = 1.6;

export interface ChokePoint extends Gap {
  /** On the walls at either side. */
  ends: [Point, Point];
  /** Of the routes, from 0 to 1. */
  share: number;
  /** The ids of the agent types that use this ground and are too wide for it. */
  stops: number[];
}

/** A straight piece of some routes, in either direction. */
export interface SharedLeg {
  from: Point;
  to: Point;
  count: number;
}

export interface ChokePoints extends Omit<SampledRoutes, 'routes'> {
  routeCount: number;
  legs: SharedLeg[];
  /** Busiest first. */
  chokes: ChokePoint[];
}

interface Narrow {
  /** Of a point-sized body, so that its walls are the solids themselves. */
  field: CostField;
  ends: [Point, Point];
  width: number;
  /** By route: where it goes through, and on which leg. */
  crossings: Map<PathPoint[], { leg: number; at: Point }>;
}

/** The gaps that some route goes through. */
function* narrowsOf(field: CostField, widest: number, routes: readonly PathPoint[][]): Sliced<Narrow[]> {
  const walls = wallMapOf(field);
  const gaps = walls.narrowings.filter(({ width }) => width <= widest);
  if (!gaps.length) return [];
  const endsOf = ({ corner, foot }: Narrowing): [Point, Point] => [field.mesh.startOf(corner), foot];
  const index = new Flatbush(gaps.length);
  for (const { left, top, right, bottom } of gaps.map((gap) => boxAround(endsOf(gap))))
    index.add(left, top, right, bottom);
  index.finish();
  const narrows = new Map<Narrowing, Narrow>();
  for (const route of routes) {
    for (let leg = 0; leg < route.length - 1; leg++) {
      const [from, to] = [route[leg], route[leg + 1]];
      if (from.link !== undefined || (from.surface ?? field.surface.name) !== field.surface.name) continue;
      const { left, top, right, bottom } = boxAround([from, to]);
      for (const gap of index.search(left, top, right, bottom).map((found) => gaps[found])) {
        const ends = endsOf(gap);
        const at = crossingOf(ends, from, to);
        if (!at) continue;
        const narrow = narrows.get(gap) ?? { field, ends, width: gap.width, crossings: new Map() };
        narrows.set(gap, narrow);
        narrow.crossings.set(route, { leg, at });
      }
    }
    yield 1;
  }
  const canBeBypassed = bypassTest(field, walls, gaps);
  return [...narrows].flatMap(([gap, narrow]) => (canBeBypassed(gap) ? [] : narrow));
}

function crossingOf(ends: [Point, Point], from: Point, to: Point): Point | null {
  const [before, after] = [turn(...ends, from), turn(...ends, to)];
  if (before > 0 === after > 0) return null;
  const at = between(from, to, before / (before - after));
  // A point-sized body touches the corner, so the ends count too.
  return distance(ends[0], at) + distance(at, ends[1]) <= distance(...ends) + inflationFor(0) ? at : null;
}

const AXES = [0, 1, 2, 3].map((eighth) => ({
  x: Math.cos((eighth * Math.PI) / 4),
  y: Math.sin((eighth * Math.PI) / 4),
}));

/** Whether the ground at the point is no wider than that in some direction. */
function isNarrowAt(field: CostField, point: Point, width: number): boolean {
  const from = meshPointAt(field, point);
  const spanAlong = ({ x, y }: Point) =>
    from
      ? distance(
          castRay(from, from.x + x * width, from.y + y * width),
          castRay(from, from.x - x * width, from.y - y * width),
        )
      : Infinity;
  return AXES.some((axis) => spanAlong(axis) < width);
}

/** Whether they carry the same routes, and are near each other or joined by a corridor. */
function isOnePassage(one: Narrow, other: Narrow): boolean {
  const shared = [...one.crossings].flatMap(([route, here]) => {
    const there = other.crossings.get(route);
    return there ? [{ route, here, there }] : [];
  });
  const width = Math.max(one.width, other.width);
  const sizes = [one.crossings.size, other.crossings.size];
  // Some routes may end between two gaps that are side by side.
  const apart = distance(meanOf(one.ends), meanOf(other.ends));
  const isBeside = apart < width;
  if (shared.length < SAME_ROUTES * (isBeside ? Math.min(...sizes) : Math.max(...sizes))) return false;
  if (apart < NEAR_WIDTHS * width) return true;
  const [{ route, here, there }] = shared;
  const [first, last] = here.leg <= there.leg ? [here, there] : [there, here];
  const way = [first.at, ...route.slice(first.leg + 1, last.leg + 1), last.at];
  return way.slice(1).every((to, leg) => {
    const steps = Math.ceil((2 * distance(way[leg], to)) / width);
    const points = Array.from({ length: steps }, (_, step) => between(way[leg], to, (step + 0.5) / steps));
    return points.every((point) => isNarrowAt(one.field, point, OPENING * width));
  });
}

/** Asks each body's own mesh, which is a little tighter between two corners than the width alone would say. */
function stoppedBy(scene: LiveScene, { field, ends, width }: Narrow): number[] {
  const users = scene.navScene.project.agentTypes.filter(({ surfaces }) => surfaces.includes(field.surface.id));
  return users.flatMap(({ id, name, radius }) => {
    const spare = Math.max(0, width - 2 * radius) / width;
    const points = [0, -0.25, 0.25, -0.5, 0.5].map((offset) => between(...ends, 0.5 + offset * spare));
    const { fields } = scene.navigator(name).unlockedWalkableSpace();
    return fields.some((own) => points.some((point) => meshPointAt(own, point))) ? [] : [id];
  });
}

function describe(scene: LiveScene, narrow: Narrow, routeCount: number): ChokePoint {
  const [corner, foot] = narrow.ends;
  const gap = centred(narrow.field, corner, foot);
  const end = (side: number) => ({ x: gap.x + side * (foot.x - corner.x), y: gap.y + side * (foot.y - corner.y) });
  return {
    ...gap,
    ends: [end(-0.5), end(0.5)],
    share: narrow.crossings.size / routeCount,
    stops: stoppedBy(scene, narrow),
  };
}

function sharedLegs(routes: readonly PathPoint[][]): SharedLeg[] {
  const legs = new Map<string, SharedLeg>();
  for (const route of routes) {
    for (const [index, to] of route.slice(1).entries()) {
      const key = [route[index], to]
        .map(({ x, y }) => `${x} ${y}`)
        .sort()
        .join();
      legs.set(key, { from: route[index], to, count: (legs.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...legs.values()];
}

/** For the routes of one agent type, with every door open. */
export function* findChokePoints(scene: LiveScene, agent: string): Sliced<ChokePoints> {
  const space = scene.navigator(agent).unlockedWalkableSpace();
  const { routes, ...sampled } = yield* sampleRoutes(space, agent);
  const { radius, surfaces } = space.filter;
  const widest = Math.max(
    NARROW.tiles * Math.max(scene.tileWidth, scene.tileHeight),
    NARROW.bodies * 2 * radius,
    NARROW.ofLevel * Math.sqrt(measureIslands(space).at(0)?.area ?? 0),
  );
  const rates = new Map(surfaces.flatMap(({ areas }) => areas.map((area) => [area, 1])));
  const narrows: Narrow[][] = [];
  for (const field of changed(space, { radius: 0, rates }).fields)
    narrows.push(yield* narrowsOf(field, widest, routes));
  const busy = narrows
    .flat()
    .filter(({ crossings }) => crossings.size >= LEAST_SHARE * routes.length)
    .sort((a, b) => b.crossings.size - a.crossings.size || a.width - b.width);

  // A passage is known by its narrowest gap.
  const passages: Narrow[][] = [];
  for (const narrow of busy) {
    const passage = passages.find((gaps) => gaps.some((gap) => isOnePassage(gap, narrow)));
    if (passage) passage.push(narrow);
    else if (passages.length < MOST_LISTED) passages.push([narrow]);
    yield 1;
  }
  const chokes = passages
    .map((gaps) => gaps.reduce((least, gap) => (gap.width < least.width - inflationFor(0) ? gap : least)))
    .map((narrow) => describe(scene, narrow, routes.length))
    .sort((a, b) => b.share - a.share || a.width - b.width);
  return { ...sampled, routeCount: routes.length, legs: sharedLegs(routes), chokes };
}

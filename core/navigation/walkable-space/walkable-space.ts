import type { Region } from '../../bake/nav-mesh.ts';
import { findNamed } from '../../errors.ts';
import type { Box } from '../../geometry/box.ts';
import { distance } from '../../geometry/point.ts';
import { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { snapReach, snapToAny } from '../ground/snap.ts';
import type { Link } from '../nav-scene/features.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import type { QueryFilter } from '../query-filter.ts';
import type { Point } from '../types.ts';
import { type DirectedLink, directionsOf, isUsable } from './directed-links.ts';
import { Islands } from './islands.ts';
import { SnapCache } from './snap-cache.ts';

/** A cache that is told where a mesh has changed, so that it can keep the rest of its entries. */
export interface MeshListener {
  /** The boxes are whole chunks. */
  groundChanged(field: CostField, boxes: readonly Box[]): void;
}

/** With more changed chunks than this, clearing a cache is faster than finding which entries are still valid. */
const MANY_CHUNKS = 48;

/** Everything that one body can walk in a scene under one query filter: its meshes, links and islands. */
export class WalkableSpace {
  readonly fields: readonly CostField[];
  /** Every direction of every link, then only those that the body may take. Any change replaces both arrays. */
  allLinks: readonly DirectedLink[] = [];
  links: readonly DirectedLink[] = [];
  minRate = Infinity;
  /** The least that one map unit can cost, on foot or by any link. */
  minRateByAnyMeans = Infinity;
  /** The links that are cheaper than any walk between their ends could be. */
  shortcuts: readonly DirectedLink[] = [];
  /** Whether all open ground costs the same. */
  isUniform = true;
  /** The revision of `navScene` at the last refresh. */
  revision = -1;
  readonly listeners: MeshListener[] = [];
  private readonly snappedLinks: SnapCache<Link, DirectedLink[]>;
  private knownIslands: Islands | null = null;

  constructor(
    readonly navScene: NavScene,
    readonly filter: QueryFilter,
  ) {
    this.fields = filter.surfaces.map((surface) => new CostField(navScene, surface, filter));
    this.snappedLinks = new SnapCache(
      ({ from, to }) => [from, to],
      (link) => directionsOf(this.fields, link),
    );
    this.listeners.push({
      groundChanged: (field, boxes) => this.snappedLinks.invalidateNear(boxes, snapReach(field) + 1),
    });
  }

  get islands(): Islands {
    this.knownIslands ??= new Islands(this.fields, this.links);
    return this.knownIslands;
  }

  refresh(): this {
    const { navScene, fields } = this;
    if (this.revision === navScene.revision) return this;
    for (const field of fields) {
      const { grid } = field.mesh;
      const chunks = field.refresh();
      if (!chunks.length) continue;
      const isWholeMesh = chunks.length > MANY_CHUNKS || chunks.length === grid.count;
      const boxes = isWholeMesh ? [grid.bounds] : chunks.map((chunk) => grid.boxOf(chunk));
      for (const listener of this.listeners) listener.groundChanged(field, boxes);
    }
    this.minRate = Math.min(...fields.map(({ minRate }) => minRate));
    this.isUniform = fields.every(({ maxRate }) => maxRate <= this.minRate);
    this.allLinks = [...this.snappedLinks.snapAll(navScene.features.links).values()].flat();
    this.links = this.allLinks.filter(isUsable);
    this.shortcuts = this.links.filter(({ from, to, cost }) => cost < this.minRate * distance(from, to));
    this.minRateByAnyMeans = this.shortcuts.reduce(
      (least, { from, to, cost }) => Math.min(least, cost / distance(from, to)),
      this.minRate,
    );
    this.knownIslands = null;
    this.revision = navScene.revision;
    return this;
  }

  /** The meshes that a point may lie on: none if it names a surface that the body does not use. */
  fieldsFor({ surface }: Point): readonly CostField[] {
    if (surface === undefined) return this.fields;
    const { id } = findNamed(this.navScene.project.surfaces, surface, 'surface');
    return this.fields.filter((field) => field.surface.id === id);
  }

  /** Snaps a start or goal to the meshes. Empty if it is off the mesh. */
  snap(point: Point): MeshPoint[] {
    return snapToAny(this.fieldsFor(point), point);
  }

  connects(starts: readonly MeshPoint[], goal: MeshPoint): boolean {
    const { islands } = this;
    return starts.some((start) => islands.leadsTo(islands.ofMeshPoint(start), islands.ofMeshPoint(goal)));
  }

  /** Returns a test of whether a region of the field can be reached from the starts. */
  reachOf(starts: readonly MeshPoint[], field: CostField): (region: Region) => boolean {
    const { islands } = this;
    const origins = starts.map((start) => islands.ofMeshPoint(start));
    return (region) => origins.some((origin) => islands.leadsTo(origin, islands.ofRegion(field, region)));
  }

  /** Converts to a public `Point`, which names its surface only when the body has several. */
  pointOf({ x, y, field }: Pick<MeshPoint, 'x' | 'y' | 'field'>): Point {
    return this.fields.length > 1 ? { x, y, surface: field.surface.name } : { x, y };
  }
}

/** Limits the cache. Each space is as large as its meshes, and a game may give different costs in every query. */
const MAX_WALKABLE_SPACES = 24;

const recentByNavScene = new WeakMap<
  NavScene,
  { epoch: number; spaces: Map<string, WalkableSpace>; last?: WalkableSpace }
>();

/** An up-to-date walkable space, shared by all callers with equal filters. */
export function walkableSpaceFor(navScene: NavScene, filter: QueryFilter): WalkableSpace {
  let recent = recentByNavScene.get(navScene);
  if (recent?.epoch !== navScene.epoch) {
    recent = { epoch: navScene.epoch, spaces: new Map() };
    recentByNavScene.set(navScene, recent);
  }
  const { spaces, last } = recent;
  if (last?.filter.signature === filter.signature) return last.refresh();
  const space = spaces.get(filter.signature) ?? new WalkableSpace(navScene, filter);
  recent.last = space;
  spaces.delete(filter.signature);
  spaces.set(filter.signature, space);
  if (spaces.size > MAX_WALKABLE_SPACES) spaces.delete([...spaces.keys()][0]);
  return space.refresh();
}

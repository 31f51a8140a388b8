import type { Region } from '../../bake/nav-mesh.ts';
import { findNamed } from '../../errors.ts';
import type { Box } from '../../geometry/box.ts';
import { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { snapReach, snapToAny } from '../ground/snap.ts';
import type { Link } from '../nav-scene/features.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import type { Rules } from '../rules.ts';
import type { Point } from '../types.ts';
import { type Hop, hopsOf, isUsable } from './hops.ts';
import { Islands } from './islands.ts';
import { Placements } from './placements.ts';

/** Something derived from a walkable space that can keep what a change did not touch. */
export interface Follower {
  /** The boxes are whole chunks. */
  groundChanged(field: CostField, boxes: readonly Box[]): void;
}

/** Past this many changed chunks, starting over is quicker than sorting out what still holds. */
const MANY_CHUNKS = 48;

/** All that one body can walk in a scene under one set of rules: its meshes, the links between them, its islands. */
export class WalkableSpace {
  readonly fields: readonly CostField[];
  /** Every way across every link, and those that the body may take. Both are replaced on any change. */
  allHops: readonly Hop[] = [];
  hops: readonly Hop[] = [];
  leastRate = Infinity;
  /** Whether all open ground costs the same. */
  isUniform = true;
  /** The nav scene's revision that this has caught up with. */
  revision = -1;
  readonly followers: Follower[] = [];
  private readonly linkPlaces: Placements<Link, Hop[]>;
  private knownIslands: Islands | null = null;

  constructor(
    readonly navScene: NavScene,
    readonly rules: Rules,
  ) {
    this.fields = rules.surfaces.map((surface) => new CostField(navScene, surface, rules));
    this.linkPlaces = new Placements(
      ({ from, to }) => [from, to],
      (link) => hopsOf(this.fields, link),
    );
    this.followers.push({ groundChanged: (field, boxes) => this.linkPlaces.forgetNear(boxes, snapReach(field) + 1) });
  }

  get islands(): Islands {
    this.knownIslands ??= new Islands(this.fields, this.hops);
    return this.knownIslands;
  }

  refresh(): this {
    const { navScene, fields } = this;
    if (this.revision === navScene.revision) return this;
    for (const field of fields) {
      const { grid } = field.mesh;
      const chunks = field.refresh();
      if (!chunks.length) continue;
      const isSweeping = chunks.length > MANY_CHUNKS || chunks.length === grid.count;
      const boxes = isSweeping ? [grid.bounds] : chunks.map((chunk) => grid.boxOf(chunk));
      for (const follower of this.followers) follower.groundChanged(field, boxes);
    }
    this.leastRate = Math.min(...fields.map(({ leastRate }) => leastRate));
    this.isUniform = fields.every(({ greatestRate }) => greatestRate <= this.leastRate);
    this.allHops = [...this.linkPlaces.placeAll(navScene.features.links).values()].flat();
    this.hops = this.allHops.filter(isUsable);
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

  /** Where a route's end lies. Empty when it is off the mesh. */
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

  /** A point for the caller. It names its surface only when the body has several. */
  pointOf({ x, y, field }: Pick<MeshPoint, 'x' | 'y' | 'field'>): Point {
    return this.fields.length > 1 ? { x, y, surface: field.surface.name } : { x, y };
  }
}

/** Each holds caches as large as its meshes, so a game that reprices every query must not keep them all. */
const MOST_WALKABLE_SPACES = 24;

const recentByNavScene = new WeakMap<NavScene, { epoch: number; spaces: Map<string, WalkableSpace> }>();

/** Up to date, and shared by all who ask with equal rules. */
export function walkableSpaceFor(navScene: NavScene, rules: Rules): WalkableSpace {
  let recent = recentByNavScene.get(navScene);
  if (recent?.epoch !== navScene.epoch) {
    recent = { epoch: navScene.epoch, spaces: new Map() };
    recentByNavScene.set(navScene, recent);
  }
  const { spaces } = recent;
  const space = spaces.get(rules.signature) ?? new WalkableSpace(navScene, rules);
  spaces.delete(rules.signature);
  spaces.set(rules.signature, space);
  if (spaces.size > MOST_WALKABLE_SPACES) spaces.delete([...spaces.keys()][0]);
  return space.refresh();
}

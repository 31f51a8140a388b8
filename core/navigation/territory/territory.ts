import type { Region } from '../../bake/nav-mesh.ts';
import { findNamed } from '../../errors.ts';
import type { Box } from '../../geometry/box.ts';
import { CostField } from '../ground/cost-field.ts';
import { snapReach, snapToAny } from '../ground/snap.ts';
import type { Spot } from '../ground/spot.ts';
import type { Rules } from '../rules.ts';
import type { Point } from '../types.ts';
import type { Link } from '../world/features.ts';
import type { World } from '../world/world.ts';
import { type Hop, hopsOf, isUsable } from './hops.ts';
import { Islands } from './islands.ts';
import { Placements } from './placements.ts';

/** Something derived from a territory that can keep what a change did not touch. */
export interface Follower {
  /** The boxes are whole chunks. */
  groundChanged(field: CostField, boxes: readonly Box[]): void;
}

/** Past this many changed chunks, starting over is quicker than sorting out what still holds. */
const MANY_CHUNKS = 48;

/** All that one body can walk in a scene under one set of rules: its meshes, the links between them, its islands. */
export class Territory {
  readonly fields: readonly CostField[];
  /** Every way across every link, and those that the body may take. Both are replaced on any change. */
  allHops: readonly Hop[] = [];
  hops: readonly Hop[] = [];
  leastRate = Infinity;
  /** Whether all open ground costs the same. */
  isUniform = true;
  /** The world's revision that this has caught up with. */
  revision = -1;
  readonly followers: Follower[] = [];
  private readonly linkPlaces: Placements<Link, Hop[]>;
  private knownIslands: Islands | null = null;

  constructor(
    readonly world: World,
    readonly rules: Rules,
  ) {
    this.fields = rules.surfaces.map((surface) => new CostField(world, surface, rules));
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
    const { world, fields } = this;
    if (this.revision === world.revision) return this;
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
    this.allHops = [...this.linkPlaces.placeAll(world.features.links).values()].flat();
    this.hops = this.allHops.filter(isUsable);
    this.knownIslands = null;
    this.revision = world.revision;
    return this;
  }

  /** The meshes that a point may lie on: none if it names a surface that the body does not use. */
  fieldsFor({ surface }: Point): readonly CostField[] {
    if (surface === undefined) return this.fields;
    const { id } = findNamed(this.world.project.surfaces, surface, 'surface');
    return this.fields.filter((field) => field.surface.id === id);
  }

  /** Where a route's end lies. Empty when it is off the mesh. */
  snap(point: Point): Spot[] {
    return snapToAny(this.fieldsFor(point), point);
  }

  connects(starts: readonly Spot[], goal: Spot): boolean {
    const { islands } = this;
    return starts.some((start) => islands.leadsTo(islands.ofSpot(start), islands.ofSpot(goal)));
  }

  /** Returns a test of whether a region of the field can be reached from the starts. */
  reachOf(starts: readonly Spot[], field: CostField): (region: Region) => boolean {
    const { islands } = this;
    const origins = starts.map((start) => islands.ofSpot(start));
    return (region) => origins.some((origin) => islands.leadsTo(origin, islands.ofRegion(field, region)));
  }

  /** A point for the caller. It names its surface only when the body has several. */
  pointOf({ x, y, field }: Pick<Spot, 'x' | 'y' | 'field'>): Point {
    return this.fields.length > 1 ? { x, y, surface: field.surface.name } : { x, y };
  }
}

/** Each holds caches as large as its meshes, so a game that reprices every query must not keep them all. */
const MOST_TERRITORIES = 24;

const recentByWorld = new WeakMap<World, { epoch: number; territories: Map<string, Territory> }>();

/** Up to date, and shared by all who ask with equal rules. */
export function territoryFor(world: World, rules: Rules): Territory {
  let recent = recentByWorld.get(world);
  if (recent?.epoch !== world.epoch) {
    recent = { epoch: world.epoch, territories: new Map() };
    recentByWorld.set(world, recent);
  }
  const { territories } = recent;
  const territory = territories.get(rules.signature) ?? new Territory(world, rules);
  territories.delete(rules.signature);
  territories.set(rules.signature, territory);
  if (territories.size > MOST_TERRITORIES) territories.delete([...territories.keys()][0]);
  return territory.refresh();
}

import { linksOf } from '../../bake/links.ts';
import type { BakedLink } from '../../bake/mesh-data.ts';
import { ObjectWatch } from '../../bake/object-watch.ts';
import type { SceneSources } from '../../bake/sources.ts';
import { type Box, boxesOverlap, growBox } from '../../geometry/box.ts';
import { outlineBox } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { type Layer, type PlacedObject, placedObjects } from '../../scene/layers.ts';
import type { Role } from '../../scene/objects.ts';
import { objectBends, objectCentre, objectOutline } from '../../scene/placement.ts';
import type { Door } from './doors.ts';

/** A link object, or a border with all the links that it generates. */
export interface LinkSource {
  id: number;
  /** Never empty, because a path marks a link by its name. */
  name: string;
  role: Extract<Role, { kind: 'link' | 'border' }>;
  enabled: boolean;
  /** Where a link object's line bends. */
  bends: readonly Point[];
}

export interface Link {
  source: LinkSource;
  from: Point;
  to: Point;
}

/** A moved item is a new object, so its mesh points can be cached by identity. */
export interface Item extends Readonly<Point> {
  readonly id: number;
  readonly name: string;
  readonly tags: readonly string[];
}

/** The doors, links and items of a scene. A game's change to one lasts until that object is edited in the document. */
export class Features {
  readonly doors = new Map<number, Door>();
  readonly linkSources = new Map<number, LinkSource>();
  readonly items = new Map<number, Item>();
  /** A new array whenever a link is added or removed. */
  links: readonly Link[] = [];
  private readonly known = new Map<number, PlacedObject>();
  private readonly linksBySource = new Map<number, Link[]>();
  private readonly watch = new ObjectWatch();

  /** Updates the features to match the layers. Returns the doors that were added, removed or changed. */
  update(layers: readonly Layer[], sources: SceneSources, changed: readonly Box[], baked?: BakedLink[]): Door[] {
    const doors = this.readObjects(layers);
    const stored = baked && groupBySource(baked);
    let linksDiffer = false;
    for (const source of this.linkSources.values()) {
      const placed = this.known.get(source.id);
      if (!placed || (this.linksBySource.has(source.id) && !groundChanged(placed, changed))) continue;
      const ends = stored ? (stored.get(source.id) ?? []) : linksOf(placed, sources);
      this.linksBySource.set(
        source.id,
        ends.map(({ from, to }) => ({ source, from, to })),
      );
      linksDiffer = true;
    }
    if (linksDiffer || this.links.some(({ source }) => !this.linkSources.has(source.id))) {
      this.links = [...this.linksBySource].sort(([a], [b]) => a - b).flatMap(([, links]) => links);
    }
    return doors;
  }

  private readObjects(layers: readonly Layer[]): Door[] {
    if (!this.watch.seesChange(layers)) return [];
    const doors: Door[] = [];
    const gone = new Set(this.known.keys());
    for (const placed of placedObjects(layers)) {
      const { id, role } = placed.object;
      if (!FEATURE_KINDS.has(role.kind)) continue;
      gone.delete(id);
      if (isSamePlacement(this.known.get(id), placed)) continue;
      this.forget(id, doors);
      this.learn(placed, doors);
    }
    for (const id of gone) this.forget(id, doors);
    return doors;
  }

  private learn(placed: PlacedObject, changedDoors: Door[]): void {
    const { id, name, role } = placed.object;
    this.known.set(id, placed);
    if (role.kind === 'door') {
      const door = { id, name, key: role.key, open: role.open, outline: objectOutline(placed) };
      this.doors.set(id, door);
      changedDoors.push(door);
    } else if (role.kind === 'item') {
      this.items.set(id, { id, name, tags: role.tags, ...objectCentre(placed) });
    } else if (role.kind === 'link' || role.kind === 'border') {
      const bends = role.kind === 'link' ? objectBends(placed) : [];
      this.linkSources.set(id, { id, name: name || `${role.kind} ${id}`, role, enabled: role.enabled, bends });
    }
  }

  private forget(id: number, changedDoors: Door[]): void {
    const door = this.doors.get(id);
    if (door) changedDoors.push(door);
    for (const byId of [this.known, this.doors, this.items, this.linkSources, this.linksBySource]) byId.delete(id);
  }
}

const FEATURE_KINDS = new Set<Role['kind']>(['door', 'item', 'link', 'border']);

function isSamePlacement(a: PlacedObject | undefined, b: PlacedObject): boolean {
  return a?.object === b.object && a.offset.x === b.offset.x && a.offset.y === b.offset.y;
}

function groundChanged(placed: PlacedObject, changed: readonly Box[]): boolean {
  if (placed.object.role.kind !== 'border') return false;
  const zone = growBox(outlineBox(objectOutline(placed)), 1);
  return changed.some((box) => boxesOverlap(box, zone));
}

function groupBySource(links: readonly BakedLink[]): Map<number, BakedLink[]> {
  const groups = new Map<number, BakedLink[]>();
  for (const link of links) {
    const group = groups.get(link.objectId) ?? [];
    groups.set(link.objectId, group);
    group.push(link);
  }
  return groups;
}

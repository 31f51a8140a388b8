// Cuts a scene's ground at its shut doors.
import type { NavMesh, Region } from '../../bake/nav-mesh.ts';
import { distanceToOutline, type Outline, sidesOf, signedArea } from '../../geometry/outline.ts';
import { between, distance, meanOf } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint, regionOfMeshPoint } from '../../navigation/ground/mesh-point.ts';
import { newFilter } from '../../navigation/query-filter.ts';
import type { Point } from '../../navigation/types.ts';
import { type WalkableSpace, walkableSpaceFor } from '../../navigation/walkable-space/walkable-space.ts';
import type { LiveScene } from '../../runtime/live-scene.ts';

/** Connected ground that lies under the same shut doors. Most zones lie under none. */
export interface Zone {
  /** Object ids. */
  doors: number[];
  /** Those of them that a body here walks through. The others only come near it, as through a thin wall. */
  passed: number[];
  /** In square map units. */
  area: number;
  /** The zones that it shares an edge with. */
  neighbours: number[];
}

/** Whether the convex polygon reaches the door itself, to within a quarter of the body's radius. */
function meets(corners: readonly Point[], door: Outline, { radius, grid }: NavMesh): boolean {
  const slack = Math.max(radius / 4, 0.5);
  const { left, top, right, bottom } = grid.bounds;
  // The mesh stops short of the scene's edge, but a body may go on across it.
  const outwards = (at: number, low: number, high: number) =>
    at <= low + radius ? low : at >= high - radius ? high : at;
  const isNear = ({ x, y }: Point) =>
    [
      { x, y },
      { x: outwards(x, left, right), y },
      { x, y: outwards(y, top, bottom) },
    ].some((point) => distanceToOutline(door, point) <= slack);
  const comesNear = ([a, b]: [Point, Point]) => {
    const steps = Math.ceil(distance(a, b) / slack);
    return Array.from({ length: steps }).some((_, step) => isNear(between(a, b, step / steps)));
  };
  return isNear(meanOf(corners)) || [...sidesOf({ points: corners, closed: true, radius: 0 })].some(comesNear);
}

/** One agent type's zones. The same scene gives them the same numbers each time. */
export class Zones {
  readonly list: Zone[] = [];
  /** With every door open, and every link on. */
  readonly space: WalkableSpace;
  private readonly keyless: WalkableSpace;
  private readonly byRegion = new Map<Region, number>();

  constructor(scene: LiveScene, agent: string) {
    this.space = scene.navigator(agent).unlockedWalkableSpace();
    this.keyless = walkableSpaceFor(
      scene.navScene,
      newFilter({ ...this.space.filter, keys: new Set(), unlocked: false }),
    );
    for (const field of this.space.fields) {
      const regions = field.mesh.regions().filter((region) => field.isOpen(region));
      for (const region of regions) if (!this.byRegion.has(region)) this.fill(field, region);
    }
    for (const [region, zone] of this.byRegion) {
      const { neighbours } = this.list[zone];
      for (const other of region.neighbours.map((each) => this.ofRegion(each))) {
        if (other !== undefined && other !== zone && !neighbours.includes(other)) neighbours.push(other);
      }
    }
  }

  ofRegion(region: Region): number | undefined {
    return this.byRegion.get(region);
  }

  /** The zones from which a body gets at the point: one for each surface that it is on. */
  at(point: Point): number[] {
    const snapped = this.space.snap(point);
    // A door keeps a body a radius away, but what lies that near to a door is still on one side of it.
    const doors = snapped.flatMap((meshPoint) => this.shutDoorsOf(regionOfMeshPoint(meshPoint)));
    const isInDoor = doors.some(({ outline }) => distanceToOutline(outline, point) === 0);
    const beside = doors.length && !isInDoor ? this.keyless.snap(point) : [];
    return (beside.length ? beside : snapped).flatMap((meshPoint) => this.ofMeshPoint(meshPoint) ?? []);
  }

  ofMeshPoint(meshPoint: MeshPoint): number | undefined {
    return isOpenMeshPoint(meshPoint) ? this.ofRegion(regionOfMeshPoint(meshPoint)) : undefined;
  }

  private shutDoorsOf({ doors }: Region) {
    return doors.flatMap((id) => this.space.navScene.features.doors.get(id) ?? []).filter(({ open }) => !open);
  }

  private fill(field: CostField, seed: Region): void {
    const doorsOf = (region: Region) => this.shutDoorsOf(region).map(({ id }) => id);
    const zone: Zone = { doors: doorsOf(seed), passed: [], area: 0, neighbours: [] };
    const members = new Set([seed]);
    for (const region of members) {
      this.byRegion.set(region, this.list.length);
      for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
        const corners = field.mesh.pointsOf(polygon);
        zone.area += signedArea(corners);
        for (const { id, outline } of this.shutDoorsOf(region)) {
          if (!zone.passed.includes(id) && meets(corners, outline, field.mesh)) zone.passed.push(id);
        }
      }
      for (const other of region.neighbours) {
        if (field.isOpen(other) && doorsOf(other).join() === zone.doors.join()) members.add(other);
      }
    }
    this.list.push(zone);
  }
}

import type { Region } from '../bake/nav-mesh.ts';
import { signedArea } from '../geometry/outline.ts';
import { between, type Point } from '../geometry/point.ts';
import type { CostField } from '../navigation/ground/cost-field.ts';
import { isOpenSpot } from '../navigation/ground/spot.ts';
import { NO_ISLAND } from '../navigation/territory/islands.ts';
import type { Territory } from '../navigation/territory/territory.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import type { AgentType } from '../scene/project.ts';

export interface Island {
  id: number;
  /** In square map units. */
  area: number;
  /** A point well inside it. */
  inside: Point;
}

/** Where one agent type can ever get in a scene: with every door open and every link on. */
export class Survey {
  /** Largest first. The first is taken to be the scene's main ground. */
  readonly islands: Island[];
  private readonly territory: Territory;

  constructor(
    scene: LiveScene,
    readonly agent: AgentType,
  ) {
    this.territory = scene.navigator(agent.name).unlockedTerritory();
    const islands = new Map<number, Island & { roomiest: number }>();
    for (const field of this.territory.fields) {
      for (const region of field.mesh.regions()) {
        const id = this.territory.islands.ofRegion(field, region);
        if (id === NO_ISLAND) continue;
        const { area, inside } = measure(field, region);
        const island = islands.get(id) ?? { id, area: 0, inside, roomiest: 0 };
        islands.set(id, island);
        island.area += area;
        if (area > island.roomiest) Object.assign(island, { inside, roomiest: area });
      }
    }
    this.islands = [...islands.values()].sort((a, b) => b.area - a.area);
  }

  /** The islands that a route's end would lie on. None when it is off the mesh. */
  islandsAt({ x, y }: Point): number[] {
    return this.territory
      .snap({ x, y })
      .filter(isOpenSpot)
      .map((spot) => this.territory.islands.ofSpot(spot));
  }

  leads(from: Iterable<number>, to: Iterable<number>): boolean {
    return [...from].some((start) => [...to].some((goal) => this.territory.islands.leadsTo(start, goal)));
  }

  get mainGround(): number[] {
    return this.islands.slice(0, 1).map(({ id }) => id);
  }
}

const measured = new WeakMap<Region, Omit<Island, 'id'>>();

/** Remembered, since the editor checks after every stroke and few regions are new. */
function measure({ mesh }: CostField, region: Region): Omit<Island, 'id'> {
  const known = measured.get(region);
  if (known) return known;
  const polygons = Array.from({ length: region.polygonEnd - region.firstPolygon }, (_, i) => {
    const points = mesh.pointsOf(region.firstPolygon + i);
    return { points, area: signedArea(points) };
  });
  const largest = polygons.reduce((best, polygon) => (polygon.area > best.area ? polygon : best));
  const result = {
    area: polygons.reduce((sum, { area }) => sum + area, 0),
    inside: largest.points.reduce((mean, point, i) => between(mean, point, 1 / (i + 1))),
  };
  measured.set(region, result);
  return result;
}

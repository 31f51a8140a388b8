import type { NavMesh, Region } from '../../../../core/bake/nav-mesh.ts';
import { type Point, turn } from '../../../../core/geometry/point.ts';
import { NO_ISLAND } from '../../../../core/navigation/walkable-space/islands.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import { type MeshChanges, meshChanges } from './mesh-changes.ts';

export interface RegionNode extends Point {
  /** Islands are numbered by size, largest first. NO_ISLAND where the body may not go. */
  island: number;
  /** A colour index that differs from those of its neighbours. */
  shade: number;
  /** Region ids in the same mesh. */
  neighbours: number[];
}

/** The connectivity of an agent type's ground. */
export interface Structure {
  changes: MeshChanges;
  /** For each of its meshes, by region id. */
  regions: Map<number, RegionNode>[];
  islandCount: number;
  /** A link that can be crossed both ways is listed twice, and one that the body cannot cross is not `usable`. */
  links: { from: Point; to: Point; bends: readonly Point[]; usable: boolean }[];
}

/** A region is replaced when its chunk is rebaked. */
const measures = new WeakMap<Region, Point & { ground: number }>();

/** The region's size, and a point inside it: the centre of its largest polygon. */
function measure(mesh: NavMesh, region: Region) {
  const known = measures.get(region);
  if (known) return known;
  const measured = { x: 0, y: 0, ground: 0 };
  let largest = -1;
  for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
    const points = mesh.pointsOf(polygon);
    const ground = points
      .slice(2)
      .reduce((sum, point, at) => sum + Math.abs(turn(points[0], points[at + 1], point)), 0);
    measured.ground += ground / 2;
    if (ground <= largest) continue;
    largest = ground;
    for (const axis of ['x', 'y'] as const)
      measured[axis] = points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  }
  measures.set(region, measured);
  return measured;
}

export function structure(workerScene: WorkerScene, { agent, epoch }: { agent: string; epoch: number }): Structure {
  const changes = meshChanges(workerScene, { agent, viewer: 'structure', epoch });
  const { fields, islands, links: usable, allLinks } = workerScene.live.navigator(agent).space();

  const ground = Array.from({ length: islands.count }, (_, island) => ({ island, size: 0 }));
  for (const field of fields) {
    for (const region of field.mesh.regions()) {
      const island = islands.ofRegion(field, region);
      if (island !== NO_ISLAND) ground[island].size += measure(field.mesh, region).ground;
    }
  }
  const ranks = new Map(ground.sort((a, b) => b.size - a.size).map(({ island }, rank) => [island, rank]));

  const regions = fields.map((field) => {
    const nodes = new Map<number, RegionNode>();
    for (const region of field.mesh.regions()) {
      const { x, y } = measure(field.mesh, region);
      const neighbours = region.neighbours.map(({ id }) => id);
      const taken = new Set(neighbours.map((id) => nodes.get(id)?.shade));
      let shade = 0;
      while (taken.has(shade)) shade++;
      nodes.set(region.id, {
        x,
        y,
        shade,
        neighbours,
        island: ranks.get(islands.ofRegion(field, region)) ?? NO_ISLAND,
      });
    }
    return nodes;
  });

  const crossed = new Set(usable.map(({ definition }) => definition));
  const shut = allLinks.filter(({ definition, backwards }) => !backwards && !crossed.has(definition));
  const links = [...usable, ...shut].map(({ definition: link, from, to, bends }) => ({
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
    bends,
    usable: crossed.has(link),
  }));
  return { changes, regions, islandCount: islands.count, links };
}

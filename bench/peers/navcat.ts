// navcat, through the same steps as Recast.
import * as navcat from 'navcat';
import { TILE, withWalls } from '../maps/grid.ts';
import { AREA_COSTS, type Ground } from '../maps/ground.ts';
import { type FindPath, ifComplete } from './pathfinder.ts';
import {
  BORDER,
  CHUNK_TILES,
  CHUNK_VOXELS,
  chunksOf,
  FLAG,
  flagsOf,
  MAX_ERROR,
  MERGE_AREA,
  VOXEL,
  voxelInput,
} from './voxel-input.ts';

/** navcat's own id for plain ground is 1, which here is a priced area. */
const PLAIN_AREA = 63;

export class NavcatMesh {
  readonly navMesh = { ...navcat.createNavMesh(), tileWidth: CHUNK_TILES * TILE, tileHeight: CHUNK_TILES * TILE };
  /** A copy with the obstacles as walls. */
  readonly ground: Ground;

  constructor(ground: Ground) {
    this.ground = { ...ground, grid: withWalls(ground.grid, ground.obstacles ?? []) };
    for (const [column, row] of chunksOf(ground.grid)) this.bakeChunk(column, row);
  }

  /** Builds or replaces one chunk from the ground as it is now. */
  bakeChunk(column: number, row: number): void {
    navcat.removeTile(this.navMesh, column, row, 0);
    const { positions, indices, min, max, marks } = voxelInput(this.ground, column, row);
    if (!indices.length) return;
    const context = navcat.BuildContext.create();
    const field = navcat.createHeightfield(CHUNK_VOXELS, CHUNK_VOXELS, [...min, ...max], VOXEL, 1);
    navcat.rasterizeTriangles(
      context,
      field,
      positions,
      indices,
      new Uint8Array(indices.length / 3).fill(PLAIN_AREA),
      1,
    );
    const compact = navcat.buildCompactHeightfield(context, 2, 1, field);
    for (const mark of marks) navcat.markBoxArea([...mark.min, ...mark.max], mark.area, compact);
    navcat.buildRegionsMonotone(context, compact, BORDER, 0, MERGE_AREA);
    const contours = navcat.buildContours(
      context,
      compact,
      MAX_ERROR,
      0,
      navcat.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES,
    );
    const mesh = navcat.buildPolyMesh(context, contours, 6);
    if (!mesh.nPolys) return;
    for (let i = 0; i < mesh.nPolys; i++) mesh.flags[i] = flagsOf(mesh.areas[i]);
    const { vertices, polys } = navcat.polyMeshToTilePolys(mesh);
    const tile = navcat.buildTile({
      bounds: mesh.bounds,
      vertices,
      polys,
      ...navcat.polysToTileDetailMesh(polys),
      tileX: column,
      tileY: row,
      tileLayer: 0,
      cellSize: VOXEL,
      cellHeight: 1,
      walkableHeight: 2,
      walkableRadius: VOXEL,
      walkableClimb: 1,
    });
    navcat.addTile(this.navMesh, tile);
  }
}

export function navcatPathfinder({ navMesh, ground }: NavcatMesh): FindPath {
  const filter = navcat.createDefaultQueryFilter();
  filter.includeFlags = FLAG.walkable;
  if (ground.areas) {
    filter.getCost = (a, b, _mesh, _previous, node) =>
      Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2) * (AREA_COSTS[navcat.getNodeByRef(navMesh, node).area] ?? 1);
  }
  return (from, to) => {
    const { path } = navcat.findPath(navMesh, [from.x, 1, from.y], [to.x, 1, to.y], [1, 4, 1], filter);
    return ifComplete(
      path.map(({ position }) => ({ x: position[0], y: position[2] })),
      from,
      to,
    );
  };
}

import * as recast from 'recast-navigation';
import { TILE, withWalls } from '../maps/grid.ts';
import type { Ground } from '../maps/ground.ts';
import {
  BORDER,
  CHUNK_TILES,
  CHUNK_VOXELS,
  chunksOf,
  flagsOf,
  MAX_ERROR,
  MERGE_AREA,
  VOXEL,
  type VoxelInput,
  voxelInput,
} from './voxel-input.ts';

await recast.init();
const context = new recast.RecastBuildContext(false);

/** Detour's polygon references have this many bits for the tile and the polygon together. */
const REFERENCE_BITS = 22;

function must(succeeded: boolean): void {
  if (!succeeded) throw new Error('A step of the Recast build failed.');
}

function buildPolygons({ positions, indices, min, max, marks }: VoxelInput): recast.RecastPolyMesh {
  const triangleCount = indices.length / 3;
  const [vertices, triangles, areas] = [
    new recast.VerticesArray(),
    new recast.TrianglesArray(),
    new recast.TriangleAreasArray(),
  ];
  vertices.copy(positions);
  triangles.copy(indices);
  areas.copy(new Uint8Array(triangleCount).fill(recast.Recast.RC_WALKABLE_AREA));
  const [field, compact] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  const [contours, mesh] = [recast.allocContourSet(), recast.allocPolyMesh()];
  must(recast.createHeightfield(context, field, CHUNK_VOXELS, CHUNK_VOXELS, min, max, VOXEL, 1));
  must(recast.rasterizeTriangles(context, vertices, positions.length / 3, triangles, areas, triangleCount, field, 1));
  must(recast.buildCompactHeightfield(context, 2, 1, field, compact));
  for (const mark of marks) recast.markBoxArea(context, mark.min, mark.max, mark.area, compact);
  must(recast.buildRegionsMonotone(context, compact, BORDER, 0, MERGE_AREA));
  must(recast.buildContours(context, compact, MAX_ERROR, 0, contours, recast.Recast.RC_CONTOUR_TESS_WALL_EDGES));
  must(recast.buildPolyMesh(context, contours, 6, mesh));
  for (const array of [vertices, triangles, areas]) array.destroy();
  recast.freeHeightfield(field);
  recast.freeCompactHeightfield(compact);
  recast.freeContourSet(contours);
  return mesh;
}

/** A tiled mesh, built through Recast's low-level steps. It lives in WebAssembly's memory until it is destroyed. */
export class RecastMesh {
  readonly navMesh = new recast.NavMesh();
  /** A copy with the obstacles as walls, which is what rebaking their tiles comes to. */
  readonly ground: Ground;

  constructor(ground: Ground) {
    this.ground = { ...ground, grid: withWalls(ground.grid, ground.obstacles ?? []) };
    const chunks = chunksOf(ground.grid);
    const tileBits = Math.ceil(Math.log2(chunks.length));
    this.navMesh.initTiled(
      recast.NavMeshParams.create({
        orig: { x: 0, y: 0, z: 0 },
        tileWidth: CHUNK_TILES * TILE,
        tileHeight: CHUNK_TILES * TILE,
        maxTiles: 2 ** tileBits,
        maxPolys: 2 ** Math.min(REFERENCE_BITS - tileBits, 16),
      }),
    );
    for (const [column, row] of chunks) this.bakeChunk(column, row);
  }

  /** Builds or replaces one chunk from the ground as it is now. */
  bakeChunk(column: number, row: number): void {
    const old = this.navMesh.getTileRefAt(column, row, 0);
    if (old) this.navMesh.removeTile(old);
    const input = voxelInput(this.ground, column, row);
    if (!input.indices.length) return;
    const mesh = buildPolygons(input);
    if (mesh.npolys()) this.addTile(mesh, column, row, input.marks.length > 0);
    recast.freePolyMesh(mesh);
  }

  destroy(): void {
    this.navMesh.destroy();
  }

  private addTile(mesh: recast.RecastPolyMesh, column: number, row: number, isMarked: boolean): void {
    for (let i = mesh.npolys() - 1; i >= 0; i--) mesh.setFlags(i, flagsOf(isMarked ? mesh.areas(i) : 0));
    const parameters = new recast.NavMeshCreateParams();
    parameters.setPolyMeshCreateParams(mesh);
    parameters.setWalkableClimb(1);
    parameters.setCellSize(VOXEL);
    parameters.setCellHeight(1);
    parameters.setBuildBvTree(true);
    parameters.setTileX(column);
    parameters.setTileY(row);
    const { success, navMeshData } = recast.createNavMeshData(parameters);
    must(success && recast.statusSucceed(this.navMesh.addTile(navMeshData, recast.Detour.DT_TILE_FREE_DATA, 0).status));
    parameters.destroy();
  }
}

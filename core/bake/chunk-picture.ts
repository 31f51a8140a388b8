import type { ChunkPicture } from './mesh-data.ts';
import { type NavMesh, WALL } from './nav-mesh.ts';

export function chunkPicture(mesh: NavMesh, chunk: number): ChunkPicture {
  const regions = mesh.regionsByChunk[chunk];
  const count = regions.reduce((sum, region) => sum + region.polygonEnd - region.firstPolygon, 0);
  const polygons = {
    polygonStart: new Uint32Array(count + 1),
    polygonArea: new Uint32Array(count),
    polygonHasDoor: new Uint8Array(count),
    polygonRegion: new Uint32Array(count),
  };
  const points: number[] = [];
  const walls: number[] = [];
  let listed = 0;
  for (const region of regions) {
    for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
      for (const edge of mesh.edgesOf(polygon)) {
        points.push(mesh.x[edge], mesh.y[edge]);
        walls.push(mesh.twin[edge] === WALL ? 1 : 0);
      }
      polygons.polygonArea[listed] = region.area;
      polygons.polygonHasDoor[listed] = region.doors.length ? 1 : 0;
      polygons.polygonRegion[listed] = region.id;
      polygons.polygonStart[++listed] = walls.length;
    }
  }
  const box = mesh.grid.boxOf(chunk);
  return { chunk, box, points: new Float32Array(points), walls: new Uint8Array(walls), ...polygons };
}

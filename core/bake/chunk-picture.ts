import type { ChunkPicture } from './mesh-data.ts';
import { type NavMesh, WALL } from './nav-mesh.ts';

export function chunkPicture(mesh: NavMesh, chunk: number): ChunkPicture {
  const polygons = mesh.regionsByChunk[chunk].flatMap((region) =>
    Array.from({ length: region.polygonEnd - region.firstPolygon }, (_, i) => ({
      region,
      edges: mesh.edgesOf(region.firstPolygon + i),
    })),
  );
  const edges = polygons.flatMap((polygon) => polygon.edges);
  const polygonStart = new Uint32Array(polygons.length + 1);
  polygons.forEach((polygon, i) => {
    polygonStart[i + 1] = polygonStart[i] + polygon.edges.length;
  });
  return {
    chunk,
    box: mesh.grid.boxOf(chunk),
    points: new Float32Array(edges.flatMap((edge) => [mesh.x[edge], mesh.y[edge]])),
    walls: new Uint8Array(edges.map((edge) => Number(mesh.twin[edge] === WALL))),
    polygonStart,
    polygonArea: new Uint32Array(polygons.map(({ region }) => region.area)),
    polygonHasDoor: new Uint8Array(polygons.map(({ region }) => Number(region.doors.length > 0))),
    polygonRegion: new Uint32Array(polygons.map(({ region }) => region.id)),
  };
}

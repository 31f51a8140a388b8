import type { ChunkGrid } from '../../bake/chunk-grid.ts';
import { type MeshData, STEPS_PER_UNIT } from '../../bake/mesh-data.ts';
import type { Point } from '../../geometry/point.ts';

/** The polygon of an exported mesh that has the point strictly inside it, as a list. A rebake renumbers the live ones. */
export function storedPolygonsAt(stored: MeshData, grid: ChunkGrid, point: Point): number[] {
  const { chunkPolygonStart, polygonEdgeStart, edgePoints } = stored;
  const chunk = grid.chunkAt(point.x, point.y);
  const x = point.x * STEPS_PER_UNIT;
  const y = point.y * STEPS_PER_UNIT;
  for (let polygon = chunkPolygonStart[chunk]; polygon < chunkPolygonStart[chunk + 1]; polygon++) {
    const end = 2 * polygonEdgeStart[polygon + 1];
    let to = 2 * polygonEdgeStart[polygon];
    for (let from = end - 2; to < end; from = to, to += 2) {
      const alongX = edgePoints[to] - edgePoints[from];
      const alongY = edgePoints[to + 1] - edgePoints[from + 1];
      if (!(alongX * (y - edgePoints[from + 1]) > alongY * (x - edgePoints[from]))) break;
    }
    if (to === end) return [polygon];
  }
  return [];
}

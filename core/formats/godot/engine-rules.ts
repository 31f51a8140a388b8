// What Godot's navigation server needs from a mesh.
import { turn } from '../../geometry/point.ts';
import type { IndexedMesh } from '../json/indexed-mesh.ts';

/** In pixels. Godot joins two edges whose ends fall in the same cells of a grid, and this is the finest scale it takes. */
export const MERGE_CELL = 0.01;
/** Godot gives up a search after this many polygons, unless the agent or the query lifts the limit. */
export const SEARCH_LIMIT = 4096;

/** Godot holds coordinates as 32-bit floats. */
const vertexAt = ({ vertices }: IndexedMesh, vertex: number) => ({
  x: Math.fround(vertices[2 * vertex]),
  y: Math.fround(vertices[2 * vertex + 1]),
});

/** Godot takes a polygon's winding from its first three corners, so each starts where those span the most. */
export function withClearWinding(mesh: IndexedMesh): IndexedMesh {
  const polygons = mesh.polygons.map((corners) => {
    const points = corners.map((vertex) => vertexAt(mesh, vertex));
    const turns = points.map((point, i) =>
      turn(point, points[(i + 1) % points.length], points[(i + 2) % points.length]),
    );
    const first = turns.reduce((best, each, i) => (each > turns[best] ? i : best), 0);
    return [...corners.slice(first), ...corners.slice(0, first)];
  });
  return { ...mesh, polygons };
}

/** A place where more than two edges fall in the same cells, so that Godot cannot join them. Null if there is none. */
export function crowdedEdge(mesh: IndexedMesh): { x: number; y: number } | null {
  const cellOf = (coordinate: number) => Math.floor(Math.fround(Math.fround(coordinate) / Math.fround(MERGE_CELL)));
  const numbers = new Map<string, number>();
  const cells = Array.from({ length: mesh.vertices.length / 2 }, (_, vertex) => {
    const key = `${cellOf(mesh.vertices[2 * vertex])} ${cellOf(mesh.vertices[2 * vertex + 1])}`;
    if (!numbers.has(key)) numbers.set(key, vertex);
    return numbers.get(key) ?? vertex;
  });
  if (numbers.size === cells.length) return null;
  const counts = new Map<number, number>();
  for (const corners of mesh.polygons) {
    for (const [i, vertex] of corners.entries()) {
      const [from, to] = [cells[vertex], cells[corners[(i + 1) % corners.length]]];
      const key = Math.min(from, to) * cells.length + Math.max(from, to);
      if (counts.get(key) === 2) return vertexAt(mesh, vertex);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return null;
}

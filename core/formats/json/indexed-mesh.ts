import { type MeshData, STEPS_PER_UNIT } from '../../bake/mesh-data.ts';

/** A mesh as engines expect it: each vertex once, and polygons as lists of vertex numbers. */
export interface IndexedMesh {
  /** x, y, x, y... in map units. */
  vertices: number[];
  polygons: number[][];
}

/** Only the polygons of the regions that `keeps` accepts. */
export function indexMesh(mesh: MeshData, keeps: (region: number) => boolean = () => true): IndexedMesh {
  const { polygonEdgeStart, polygonRegion, edgePoints } = mesh;
  const numbers = new Map<string, number>();
  const vertices: number[] = [];
  const vertexOf = (edge: number) => {
    const [x, y] = [edgePoints[2 * edge], edgePoints[2 * edge + 1]];
    const key = `${x},${y}`;
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, numbers.size);
    vertices.push(x / STEPS_PER_UNIT, y / STEPS_PER_UNIT);
    return numbers.size - 1;
  };
  const polygons: number[][] = [];
  polygonRegion.forEach((region, polygon) => {
    if (!keeps(region)) return;
    const [first, end] = [polygonEdgeStart[polygon], polygonEdgeStart[polygon + 1]];
    polygons.push(Array.from({ length: end - first }, (_, corner) => vertexOf(first + corner)));
  });
  return { vertices, polygons };
}

/** The entries of `entries` that belong to one owner, by a `...Start` array. */
export function entriesOf(entries: Uint32Array | Int32Array, starts: Uint32Array, owner: number): number[] {
  return [...entries.subarray(starts[owner], starts[owner + 1])];
}

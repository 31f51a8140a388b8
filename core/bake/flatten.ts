// Converts between the mesh that is queried and the flat arrays that are stored.
import { InputError } from '../errors.ts';
import { type MeshData, STEPS_PER_UNIT } from './mesh-data.ts';
import { type NavMesh, WALL } from './nav-mesh.ts';

/** Numbers everything chunk by chunk, so that equal meshes give equal arrays whatever their history. */
export function flattenMesh(mesh: NavMesh): MeshData {
  const regions = mesh.regions();
  const regionNumbers = new Uint32Array(mesh.regionSlots);
  const edgeNumbers = new Int32Array(mesh.edgeSlots);
  const edges = new Int32Array(mesh.edgeSlots);
  const polygonEdgeStart = [0];
  const polygonRegion: number[] = [];
  let edgeCount = 0;
  regions.forEach((region, number) => {
    regionNumbers[region.id] = number;
    for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
      let edge = mesh.firstEdge[polygon];
      do {
        edgeNumbers[edge] = edgeCount;
        edges[edgeCount++] = edge;
        edge = mesh.next[edge];
      } while (edge !== mesh.firstEdge[polygon]);
      polygonEdgeStart.push(edgeCount);
      polygonRegion.push(number);
    }
  });
  const edgePoints = new Int32Array(2 * edgeCount);
  const edgeTwin = new Int32Array(edgeCount);
  for (let number = 0; number < edgeCount; number++) {
    const edge = edges[number];
    edgePoints[2 * number] = mesh.x[edge] * STEPS_PER_UNIT;
    edgePoints[2 * number + 1] = mesh.y[edge] * STEPS_PER_UNIT;
    edgeTwin[number] = mesh.twin[edge] === WALL ? WALL : edgeNumbers[mesh.twin[edge]];
  }
  return {
    surface: mesh.surface,
    radius: mesh.radius,
    chunkPolygonStart: startsOf(
      mesh.regionsByChunk.map((own) => (own.length ? own[own.length - 1].polygonEnd - own[0].firstPolygon : 0)),
    ),
    polygonEdgeStart: new Uint32Array(polygonEdgeStart),
    polygonRegion: new Uint32Array(polygonRegion),
    edgePoints,
    edgeTwin,
    regionArea: new Uint32Array(regions.map(({ area }) => area)),
    regionDoorStart: startsOf(regions.map(({ doors }) => doors.length)),
    regionDoors: new Uint32Array(regions.flatMap(({ doors }) => doors)),
    regionNeighbourStart: startsOf(regions.map(({ neighbours }) => neighbours.length)),
    regionNeighbours: new Uint32Array(
      regions.flatMap(({ neighbours }) => neighbours.map(({ id }) => regionNumbers[id])),
    ),
  };
}

function startsOf(counts: number[]): Uint32Array {
  const starts = new Uint32Array(counts.length + 1);
  counts.forEach((count, i) => {
    starts[i + 1] = starts[i] + count;
  });
  return starts;
}

/** Replaces the contents of the mesh. Edges, polygons and regions keep the numbers that they have in `data`. */
export function restoreMesh(mesh: NavMesh, data: MeshData): void {
  const { chunkPolygonStart, polygonEdgeStart, polygonRegion, regionDoorStart, regionNeighbourStart } = data;
  if (chunkPolygonStart.length !== mesh.chunkCount + 1) throw new InputError('A mesh does not fit its scene.');
  mesh.clear();
  mesh.reserveEdges(data.edgeTwin.length);
  for (let chunk = 0; chunk < mesh.chunkCount; chunk++) {
    const [first, end] = [chunkPolygonStart[chunk], chunkPolygonStart[chunk + 1]];
    const [firstEdge, edgeEnd] = [polygonEdgeStart[first], polygonEdgeStart[end]];
    const polygonEnd: number[] = [];
    const regions = [];
    for (let polygon = first; polygon < end; polygon++) {
      polygonEnd.push(polygonEdgeStart[polygon + 1] - firstEdge);
      const region = polygonRegion[polygon];
      if (polygon + 1 < end && polygonRegion[polygon + 1] === region) continue;
      const doors = [...data.regionDoors.subarray(regionDoorStart[region], regionDoorStart[region + 1])];
      regions.push({ area: data.regionArea[region], doors, polygonEnd: polygonEnd.length });
    }
    const edgePoints = data.edgePoints.subarray(2 * firstEdge, 2 * edgeEnd);
    mesh.setChunk(chunk, { edgePoints, edgeTwin: data.edgeTwin.subarray(firstEdge, edgeEnd), polygonEnd, regions });
  }
  // Stored twins are indices into the whole mesh, so the chunks need no stitching.
  mesh.twin.set(data.edgeTwin);
  const regions = mesh.regions();
  if (regions.length !== data.regionArea.length) throw new InputError('The regions of a mesh are out of order.');
  regions.forEach((region, id) => {
    const neighbours = data.regionNeighbours.subarray(regionNeighbourStart[id], regionNeighbourStart[id + 1]);
    region.neighbours = Array.from(neighbours, (neighbour) => regions[neighbour]);
  });
}

// Queries follow a mesh's indices unchecked, so each is checked once here.
import { ChunkGrid } from '../bake/chunk-grid.ts';
import type { BakedScene, MeshData } from '../bake/mesh-data.ts';
import { placedObjects } from '../scene/layers.ts';
import type { Role } from '../scene/objects.ts';
import type { Project, Scene } from '../scene/project.ts';
import { ensure, idsOf, isRadius } from './check-model.ts';

/** Whether `starts` shares out exactly `entries` entries among `owners` owners, with at least `least` for each. */
function sharesOut(starts: Uint32Array, owners: number, entries: number, least = 0): boolean {
  if (starts.length !== owners + 1 || starts[0] !== 0 || starts[owners] !== entries) return false;
  for (let owner = 0; owner < owners; owner++) if (starts[owner + 1] - starts[owner] < least) return false;
  return true;
}

function allBelow(indices: Uint32Array, count: number): boolean {
  for (let i = 0; i < indices.length; i++) if (indices[i] >= count) return false;
  return true;
}

function twinsAgree(edgeTwin: Int32Array): boolean {
  for (let edge = 0; edge < edgeTwin.length; edge++) {
    const twin = edgeTwin[edge];
    if (twin !== -1 && (twin === edge || edgeTwin[twin] !== edge)) return false;
  }
  return true;
}

/** Whether each edge ends where its twin starts, so that a walk from polygon to polygon cannot jump. */
function twinsMeet({ polygonEdgeStart, edgePoints, edgeTwin }: MeshData): boolean {
  for (let polygon = 1; polygon < polygonEdgeStart.length; polygon++) {
    const [first, end] = [polygonEdgeStart[polygon - 1], polygonEdgeStart[polygon]];
    for (let edge = end - 1, next = first; next < end; edge = next++) {
      const twin = edgeTwin[edge];
      if (twin === -1) continue;
      if (edgePoints[2 * twin] !== edgePoints[2 * next]) return false;
      if (edgePoints[2 * twin + 1] !== edgePoints[2 * next + 1]) return false;
    }
  }
  return true;
}

/** Whether the regions take the polygons in turn, each a run within one chunk. */
function regionsRunInOrder({ chunkPolygonStart, polygonRegion, regionArea }: MeshData): boolean {
  let region = -1;
  for (let chunk = 1; chunk < chunkPolygonStart.length; chunk++) {
    const first = chunkPolygonStart[chunk - 1];
    for (let polygon = first; polygon < chunkPolygonStart[chunk]; polygon++) {
      if (polygon === first || polygonRegion[polygon] !== region) region++;
      if (polygonRegion[polygon] !== region) return false;
    }
  }
  return region + 1 === regionArea.length;
}

function checkIndices(mesh: MeshData, chunks: number): void {
  const [polygons, edges, regions] = [mesh.polygonRegion.length, mesh.edgeTwin.length, mesh.regionArea.length];
  ensure(
    sharesOut(mesh.chunkPolygonStart, chunks, polygons) &&
      sharesOut(mesh.polygonEdgeStart, polygons, edges, 3) &&
      mesh.edgePoints.length === 2 * edges,
    "a mesh's polygons do not add up",
  );
  ensure(twinsAgree(mesh.edgeTwin) && twinsMeet(mesh), "a mesh's edges do not pair up");
  ensure(
    sharesOut(mesh.regionDoorStart, regions, mesh.regionDoors.length) &&
      sharesOut(mesh.regionNeighbourStart, regions, mesh.regionNeighbours.length) &&
      regionsRunInOrder(mesh) &&
      allBelow(mesh.regionNeighbours, regions),
    "a mesh's regions do not add up",
  );
}

/** Its long arrays go unchecked, to keep loading quick: a lookup that meets a wrong number in them gives up. */
function checkRouteIndex({ index, polygonRegion, edgeTwin }: MeshData): void {
  if (!index) return;
  ensure(
    allBelow(index.cornerEdge, edgeTwin.length) &&
      sharesOut(index.polygonSightingStart, polygonRegion.length, index.sightings.length / 2) &&
      sharesOut(index.exitLabelStart, 2 * index.cornerEdge.length, index.labelHub.length) &&
      [index.labelDistance, index.labelNext].every(({ length }) => length === index.labelHub.length),
    "a mesh's route index does not add up",
  );
}

export function checkBake(project: Project, scene: Scene, { meshes, links, landmarks = [] }: BakedScene): void {
  const objects = placedObjects(scene.layers).map(({ object }) => object);
  const withRole = (...kinds: Role['kind'][]) => idsOf(objects.filter(({ role }) => kinds.includes(role.kind)));
  const [areaIds, surfaceIds] = [idsOf(project.areaTypes), idsOf(project.surfaces)];
  const [doorIds, crossingIds] = [withRole('door'), withRole('link', 'border')];
  for (const mesh of meshes) {
    checkIndices(mesh, new ChunkGrid(scene).count);
    checkRouteIndex(mesh);
    ensure(
      surfaceIds.has(mesh.surface) &&
        isRadius(mesh.radius) &&
        mesh.regionArea.every((area) => areaIds.has(area)) &&
        mesh.regionDoors.every((door) => doorIds.has(door)),
      'a mesh has an unknown surface, area type or door',
    );
  }
  ensure(
    landmarks.every(({ count, places, costs }) => count <= costs.length && 3 * costs.length === count * places.length),
    "a scene's landmarks do not add up",
  );
  ensure(
    links.every(({ objectId }) => crossingIds.has(objectId)),
    'a link comes from an unknown object',
  );
}

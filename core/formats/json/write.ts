import type { BakedProject, BakedScene, MeshData } from '../../bake/mesh-data.ts';
import { findObject } from '../../scene/find-object.ts';
import { type PlacedObject, placedObjects } from '../../scene/layers.ts';
import { objectBends, objectCentre } from '../../scene/placement.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { findReferred, nameOf } from '../../scene/references/reference.ts';
import { arrivalPoint, teleportsOf } from '../../scene/teleports.ts';
import type { ExportResult } from '../files.ts';
import { encodeText } from '../text.ts';
import { mergeCollision } from './collision.ts';
import { entriesOf, indexMesh } from './indexed-mesh.ts';
import { FORMAT_NAME, FORMAT_VERSION, type NavigationFile } from './schema.ts';

type SceneEntry = NavigationFile['scenes'][number];
type IndexOf = (id: number) => number;

/** The file refers to everything by its place in a list, which any language can follow without a map. */
function indexer(elements: readonly { id: number }[]): IndexOf {
  const places = new Map(elements.map(({ id }, index) => [id, index]));
  return (id) => places.get(id) ?? -1;
}

function meshEntry(project: Project, mesh: MeshData, doorIndex: IndexOf): SceneEntry['meshes'][number] {
  const { polygonEdgeStart, edgeTwin, radius } = mesh;
  const polygonOfEdge = new Uint32Array(edgeTwin.length);
  mesh.polygonRegion.forEach((_, polygon) => {
    polygonOfEdge.fill(polygon, polygonEdgeStart[polygon], polygonEdgeStart[polygon + 1]);
  });
  const { vertices, polygons } = indexMesh(mesh);
  const areaIndex = indexer(project.areaTypes);
  return {
    surface: indexer(project.surfaces)(mesh.surface),
    radius,
    agentTypes: project.agentTypes.flatMap((agent, index) =>
      agent.radius === radius && agent.surfaces.includes(mesh.surface) ? [index] : [],
    ),
    vertices,
    polygons: polygons.map((corners, polygon) => ({
      vertices: corners,
      neighbours: entriesOf(edgeTwin, polygonEdgeStart, polygon).map((twin) => (twin < 0 ? -1 : polygonOfEdge[twin])),
      region: mesh.polygonRegion[polygon],
    })),
    regions: Array.from(mesh.regionArea, (area, region) => ({
      area: areaIndex(area),
      doors: entriesOf(mesh.regionDoors, mesh.regionDoorStart, region).map(doorIndex),
      neighbours: entriesOf(mesh.regionNeighbours, mesh.regionNeighbourStart, region),
    })),
  };
}

function linkEntries(project: Project, objects: readonly PlacedObject[], { links }: BakedScene): SceneEntry['links'] {
  const byId = new Map(objects.map((placed) => [placed.object.id, placed]));
  const surfaceIndex = indexer(project.surfaces);
  return links.flatMap(({ objectId, from, to }) => {
    const placed = byId.get(objectId);
    if (!placed) return [];
    const { name, role } = placed.object;
    if (role.kind !== 'link' && role.kind !== 'border') return [];
    const bends = role.kind === 'link' ? objectBends(placed).flatMap(({ x, y }) => [x, y]) : [];
    const surfaces = role.kind === 'link' ? [role.fromSurface, role.toSurface] : [null, null];
    const [start, end] = [from, to].map(({ x, y }, i) => {
      const surface = surfaces[i];
      return { x, y, surface: surface === null ? null : surfaceIndex(surface) };
    });
    const { oneWay, requires, cost, enabled } = role;
    return [{ name, from: start, to: end, ...(bends.length > 0 && { bends }), oneWay, requires, cost, enabled }];
  });
}

function teleportEntries(scene: Scene, allScenes: readonly Scene[]): SceneEntry['teleports'] {
  return teleportsOf(scene).map((teleport) => {
    const { placed, at, scene: there, target } = teleport;
    const destination = findReferred(allScenes, there);
    const found = destination && target !== '' ? findObject(destination, target) : undefined;
    const names = { scene: nameOf(allScenes, there), target: found?.object.name ?? nameOf([], target) };
    return { name: placed.object.name, ...at, ...names, to: destination ? arrivalPoint(destination, teleport) : null };
  });
}

function sceneEntry(project: Project, scene: Scene, baked: BakedScene, allScenes: readonly Scene[]): SceneEntry {
  const objects = placedObjects(scene.layers);
  const doors = objects.flatMap((placed) => {
    const { name, role } = placed.object;
    return role.kind === 'door' ? [{ name, ...objectCentre(placed), open: role.open, key: role.key }] : [];
  });
  const doorIndex = indexer(objects.map(({ object }) => object).filter(({ role }) => role.kind === 'door'));
  const { left, top, right, bottom } = scene.bounds;
  return {
    name: scene.name,
    bounds: { left, top, right, bottom },
    meshes: baked.meshes.map((mesh) => meshEntry(project, mesh, doorIndex)),
    links: linkEntries(project, objects, baked),
    doors,
    teleports: teleportEntries(scene, allScenes),
    collision: mergeCollision(project, scene),
  };
}

/** Meshes, regions, links and merged collision outlines, for an engine that has no SDK. */
export function writeNavigationJson(baked: BakedProject, fileName: string, whole: Project): ExportResult {
  const { project } = baked;
  const [areaIndex, surfaceIndex] = [indexer(project.areaTypes), indexer(project.surfaces)];
  const file: NavigationFile = {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    name: project.name,
    areaTypes: project.areaTypes.map(({ name, color, cost }) => ({ name, color, cost })),
    jumpArea: project.linkArea === undefined ? null : areaIndex(project.linkArea),
    surfaces: project.surfaces.map(({ name, areas, overSolids }) => ({
      name,
      areas: areas.map(areaIndex),
      overSolids,
    })),
    agentTypes: project.agentTypes.map(({ name, radius, speed, surfaces, costs, forbiddenAreas, abilities }) => ({
      name,
      radius,
      speed,
      surfaces: surfaces.map(surfaceIndex),
      costs: project.areaTypes.map(({ id, cost }) => costs[id] ?? cost),
      forbiddenAreas: forbiddenAreas.map(areaIndex),
      abilities,
    })),
    scenes: project.scenes.map((scene, index) => sceneEntry(project, scene, baked.scenes[index], whole.scenes)),
  };
  return { files: [{ path: fileName, bytes: encodeText(`${JSON.stringify(file)}\n`) }], warnings: [] };
}

import type { BakedProject, BakedScene, MeshData } from '../../bake/mesh-data.ts';
import { type PlacedObject, placedObjects } from '../../scene/layers.ts';
import { objectCentre } from '../../scene/placement.ts';
import type { Project, Scene } from '../../scene/project.ts';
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
  const byId = new Map(objects.map(({ object }) => [object.id, object]));
  const surfaceIndex = indexer(project.surfaces);
  return links.flatMap(({ objectId, from, to }) => {
    const { name = '', role } = byId.get(objectId) ?? {};
    if (role?.kind !== 'link' && role?.kind !== 'border') return [];
    const surfaces = role.kind === 'link' ? [role.fromSurface, role.toSurface] : [null, null];
    const [start, end] = [from, to].map(({ x, y }, i) => {
      const surface = surfaces[i];
      return { x, y, surface: surface === null ? null : surfaceIndex(surface) };
    });
    const { oneWay, requires, cost, enabled } = role;
    return [{ name, from: start, to: end, oneWay, requires, cost, enabled }];
  });
}

/** The first object by each name, in the first scene by each name. */
type Targets = Map<string, Map<string, PlacedObject>>;

function targetsIn({ scenes }: Project): Targets {
  const byName = ({ layers }: Scene) =>
    new Map(
      placedObjects(layers)
        .toReversed()
        .map((placed) => [placed.object.name, placed]),
    );
  return new Map(scenes.toReversed().map((scene) => [scene.name, byName(scene)]));
}

function sceneEntry(project: Project, scene: Scene, baked: BakedScene, targets: Targets): SceneEntry {
  const objects = placedObjects(scene.layers);
  const doors: SceneEntry['doors'] = [];
  const teleports: SceneEntry['teleports'] = [];
  for (const placed of objects) {
    const { name, role } = placed.object;
    if (role.kind === 'door') doors.push({ name, ...objectCentre(placed), open: role.open, key: role.key });
    if (role.kind !== 'teleport') continue;
    const target = role.target && targets.get(role.scene || scene.name)?.get(role.target);
    const to = target ? objectCentre(target) : null;
    teleports.push({ name, ...objectCentre(placed), scene: role.scene, target: role.target, to });
  }
  const doorIndex = indexer(objects.map(({ object }) => object).filter(({ role }) => role.kind === 'door'));
  const { left, top, right, bottom } = scene.bounds;
  return {
    name: scene.name,
    bounds: { left, top, right, bottom },
    meshes: baked.meshes.map((mesh) => meshEntry(project, mesh, doorIndex)),
    links: linkEntries(project, objects, baked),
    doors,
    teleports,
    collision: mergeCollision(project, scene),
  };
}

/** Meshes, regions, links and merged collision outlines, for an engine that has no SDK. */
export function writeNavigationJson(baked: BakedProject, fileName: string, whole = baked): ExportResult {
  const { project } = baked;
  const [areaIndex, surfaceIndex] = [indexer(project.areaTypes), indexer(project.surfaces)];
  const targets = targetsIn(whole.project);
  const file: NavigationFile = {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    name: project.name,
    areaTypes: project.areaTypes.map(({ name, color, cost }) => ({ name, color, cost })),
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
    scenes: project.scenes.map((scene, index) => sceneEntry(project, scene, baked.scenes[index], targets)),
  };
  return { files: [{ path: fileName, bytes: encodeText(`${JSON.stringify(file)}\n`) }], warnings: [] };
}

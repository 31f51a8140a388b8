import type { BakedProject, BakedScene, MeshData } from '../../bake/mesh-data.ts';
import { InputError } from '../../errors.ts';
import { placedObjects } from '../../scene/layers.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import type { ExportResult } from '../files.ts';
import { entriesOf, type IndexedMesh, indexMesh } from '../json/indexed-mesh.ts';
import { extensionOf, fileNamer, stemOf } from '../paths.ts';
import { counted, encodeText } from '../text.ts';

/** One NavigationPolygon: where one agent type can walk on one surface of one scene. */
interface Resource {
  /** What tells it from the others of the export, such as its scene and agent type. */
  labels: string[];
  agent: AgentType;
  mesh: IndexedMesh;
}

/** Godot's parser ends a string at a NUL, even an escaped one. */
function quoted(text: string): string {
  const escaped = text
    .replaceAll('\0', '\ufffd')
    .replace(/["\\]/g, '\\$&')
    .replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${escaped}"`;
}

function printResource({ labels, agent, mesh }: Resource): string {
  const polygons = mesh.polygons.map((corners) => `PackedInt32Array(${corners.join(', ')})`);
  return `[gd_resource type="NavigationPolygon" format=3]

[resource]
resource_name = ${quoted(labels.join(' '))}
vertices = PackedVector2Array(${mesh.vertices.join(', ')})
polygons = Array[PackedInt32Array]([${polygons.join(', ')}])
agent_radius = ${Number.isInteger(agent.radius) ? agent.radius.toFixed(1) : agent.radius}
`;
}

/** Godot's polygons carry no tags, so what the agent type may not enter is left out. */
function walkablePart(mesh: MeshData, agent: AgentType, shutDoors: ReadonlySet<number>): IndexedMesh {
  const isOpen = Array.from(
    mesh.regionArea,
    (area, region) =>
      !agent.forbiddenAreas.includes(area) &&
      !entriesOf(mesh.regionDoors, mesh.regionDoorStart, region).some((door) => shutDoors.has(door)),
  );
  return indexMesh(mesh, (region) => isOpen[region]);
}

function doorsShutTo({ abilities }: AgentType, scene: Scene): Set<number> {
  return new Set(
    placedObjects(scene.layers).flatMap(({ object: { id, role } }) =>
      role.kind === 'door' && !role.open && !(role.key && abilities.includes(role.key)) ? [id] : [],
    ),
  );
}

function resourcesOf(project: Project, scene: Scene, { meshes }: BakedScene): Resource[] {
  return project.agentTypes.flatMap((agent) => {
    const own = meshes.filter(({ surface, radius }) => radius === agent.radius && agent.surfaces.includes(surface));
    const shutDoors = doorsShutTo(agent, scene);
    return own.map((mesh) => {
      const surface = project.surfaces
        .filter(({ id }) => own.length > 1 && id === mesh.surface)
        .map(({ name }) => name);
      const labels = [...(project.scenes.length > 1 ? [scene.name] : []), agent.name, ...surface];
      return { labels, agent, mesh: walkablePart(mesh, agent, shutDoors) };
    });
  });
}

function whatIsLeftOut({ project, scenes }: BakedProject): string[] {
  const meshes = scenes.flatMap((scene) => scene.meshes);
  const links = scenes.reduce((count, scene) => count + scene.links.length, 0);
  const areaTypes = project.areaTypes.filter(({ id }) => meshes.some(({ regionArea }) => regionArea.includes(id)));
  const hasCosts = project.agentTypes.some(
    ({ costs }) => new Set(areaTypes.map(({ id, cost }) => costs[id] ?? cost)).size > 1,
  );
  const lost = [
    ...(links ? [counted(links, 'link')] : []),
    ...(hasCosts ? ['area costs'] : []),
    ...(meshes.some(({ regionDoors }) => regionDoors.length) ? ['doors that open and shut'] : []),
  ];
  return lost.length ? [`A NavigationPolygon cannot hold these, but a .json export can: ${lost.join(', ')}.`] : [];
}

/** A Godot 4 NavigationPolygon for each scene, agent type and surface. A lone one takes the file name as it is. */
export function writeGodot(baked: BakedProject, fileName: string): ExportResult {
  const { project } = baked;
  const resources = project.scenes.flatMap((scene, index) => resourcesOf(project, scene, baked.scenes[index]));
  if (!resources.length)
    throw new InputError(`${fileName}: No agent type has a surface, so there is no mesh to write.`);
  const nameFile = fileNamer();
  const pathOf = ({ labels }: Resource) =>
    resources.length === 1 ? fileName : `${stemOf(fileName)}-${nameFile(labels.join('-'), extensionOf(fileName))}`;
  return {
    files: resources.map((resource) => ({ path: pathOf(resource), bytes: encodeText(printResource(resource)) })),
    warnings: whatIsLeftOut(baked),
  };
}

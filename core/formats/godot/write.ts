import type { BakedProject, BakedScene, MeshData } from '../../bake/mesh-data.ts';
import { InputError } from '../../errors.ts';
import { placedObjects } from '../../scene/layers.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import type { ExportResult } from '../files.ts';
import { entriesOf, type IndexedMesh, indexMesh } from '../json/indexed-mesh.ts';
import { extensionOf, fileNamer, stemOf } from '../paths.ts';
import { counted, encodeText } from '../text.ts';
import { crowdedEdge, SEARCH_LIMIT, withClearWinding } from './engine-rules.ts';
import { REGION_SCRIPT } from './region-script.ts';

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
  return withClearWinding(indexMesh(mesh, (region) => isOpen[region]));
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

function whatWouldBreak(written: readonly { path: string; mesh: IndexedMesh }[], scriptPath: string): string[] {
  const warnings = written.flatMap(({ path, mesh }) => {
    const at = crowdedEdge(mesh);
    if (!at) return [];
    const place = `${Math.round(at.x)}, ${Math.round(at.y)}`;
    return `${path}: Godot cannot join the polygons at ${place}, which are too small for it. Move a shape there a little.`;
  });
  const large = written.filter(({ mesh }) => mesh.polygons.length > SEARCH_LIMIT);
  if (!large.length) return warnings;
  const which = large.length > 1 ? `${large[0].path} and ${large.length - 1} more have` : `${large[0].path} has`;
  const remedy = `Use add_agent or find_path of ${scriptPath}, or long routes will stop short.`;
  return [...warnings, `${which} over ${SEARCH_LIMIT} polygons, where Godot gives up a search. ${remedy}`];
}

/**
 * A Godot 4 NavigationPolygon for each scene, agent type and surface, and the script for their regions. A lone resource
 * takes the file name as it is.
 */
export function writeGodot(baked: BakedProject, fileName: string): ExportResult {
  const { project } = baked;
  const resources = project.scenes.flatMap((scene, index) => resourcesOf(project, scene, baked.scenes[index]));
  if (!resources.length)
    throw new InputError(`${fileName}: No agent type has a surface, so there is no mesh to write.`);
  const nameFile = fileNamer();
  const pathOf = ({ labels }: Resource) =>
    resources.length === 1 ? fileName : `${stemOf(fileName)}-${nameFile(labels.join('-'), extensionOf(fileName))}`;
  const written = resources.map((resource) => ({ ...resource, path: pathOf(resource) }));
  // The plain name is left for the script of the game's own scene.
  const script = { path: `${stemOf(fileName)}-region.gd`, bytes: encodeText(REGION_SCRIPT) };
  return {
    files: [
      ...written.map((resource) => ({ path: resource.path, bytes: encodeText(printResource(resource)) })),
      script,
    ],
    warnings: [...whatIsLeftOut(baked), ...whatWouldBreak(written, script.path)],
  };
}

import { entriesIn } from '../arguments.ts';
import { InputError } from '../errors.ts';
import { homeSurface } from '../scene/area-types.ts';
import { newAgentType } from '../scene/defaults.ts';
import { placedObjects } from '../scene/layers.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Project, ProjectBundle, Surface } from '../scene/project.ts';
import { ChunkGrid } from './chunk-grid.ts';
import { flattenMesh } from './flatten.ts';
import { linksOf } from './links.ts';
import { LiveMesh } from './live-mesh.ts';
import type { BakedProject, BakedScene, MeshData } from './mesh-data.ts';
import { SceneSources } from './sources.ts';

export interface BakeOptions {
  /** Radii by name, for agent types that walk on land. They replace the project's own. */
  agents?: Readonly<Record<string, number>>;
  /** Counts chunks, over all meshes of all scenes. */
  onProgress?: (done: number, total: number) => void;
}

/** Progress is reported after this many chunks, which take a few hundredths of a second. */
const CHUNKS_PER_REPORT = 256;

/** What a bake will make: each of `meshes` in each scene of `project`. */
export interface BakePlan {
  project: Project;
  meshes: { surface: Surface; radius: number }[];
  /** Over all meshes of all scenes. */
  chunkCount: number;
}

export function planBake(bundle: ProjectBundle, agents?: BakeOptions['agents']): BakePlan {
  const project = agents ? withAgents(bundle.project, agents) : bundle.project;
  const meshes = meshesInUse(project);
  const chunkCount = meshes.length * project.scenes.reduce((sum, scene) => sum + new ChunkGrid(scene).count, 0);
  return { project, meshes, chunkCount };
}

/** `onChunks` gets the number of chunks baked since its last call. */
export function bakeMesh(
  sources: SceneSources,
  surface: Surface,
  radius: number,
  onChunks: (count: number) => void,
): MeshData {
  const live = new LiveMesh(sources, surface, radius);
  while (live.staleCount) {
    const count = Math.min(live.staleCount, CHUNKS_PER_REPORT);
    live.bakeSome(count);
    onChunks(count);
  }
  return flattenMesh(live.current());
}

/** Combines each scene's meshes with its links. `meshesOf` is called once for each scene, in order. */
export function assembleBake(
  bundle: ProjectBundle,
  project: Project,
  meshesOf: (sources: SceneSources) => MeshData[],
): BakedProject {
  const scenes = project.scenes.map((scene) => {
    const sources = new SceneSources(project, scene);
    const meshes = meshesOf(sources);
    return { meshes, links: placedObjects(scene.layers).flatMap((placed) => linksOf(placed, sources)) };
  });
  return bakedProjectOf({ ...bundle, project }, scenes);
}

export function bakedProjectOf({ project, images, warnings }: ProjectBundle, scenes: BakedScene[]): BakedProject {
  const polygonCount = scenes.flatMap(({ meshes }) => meshes).reduce((sum, mesh) => sum + mesh.polygonRegion.length, 0);
  return { project, images, warnings, scenes, polygonCount };
}

/** Bakes every mesh that the project's agent types need, in every scene. */
export function bakeProject(bundle: ProjectBundle, { agents, onProgress }: BakeOptions = {}): BakedProject {
  const { project, meshes, chunkCount } = planBake(bundle, agents);
  const onChunks = tally(chunkCount, onProgress);
  return assembleBake(bundle, project, (sources) =>
    meshes.map(({ surface, radius }) => bakeMesh(sources, surface, radius, onChunks)),
  );
}

/** Returns a function that adds up increments of progress and reports the running total. */
export function tally(total: number, onProgress: BakeOptions['onProgress']): (more: number) => void {
  let done = 0;
  return (more) => {
    done += more;
    onProgress?.(done, total);
  };
}

function withAgents(project: Project, agents: Readonly<Record<string, number>>): Project {
  const agentTypes = entriesIn(agents, 'agents').map(([name, radius], i) => {
    if (!Number.isFinite(radius) || radius < 0 || radius > LIMITS.radius.most) {
      throw new InputError(`The radius of "${name}" must be a number from 0 to ${LIMITS.radius.most}, not ${radius}.`);
    }
    return newAgentType(i + 1, name, radius, homeSurface(project).id);
  });
  if (!agentTypes.length)
    throw new InputError('"agents" names no agent type. Leave it out to use those of the project.');
  return { ...project, agentTypes };
}

/** Agent types of one radius share a surface's mesh. */
function meshesInUse({ agentTypes, surfaces }: Project): BakePlan['meshes'] {
  return surfaces.flatMap((surface) => {
    const radii = agentTypes.filter((agent) => agent.surfaces.includes(surface.id)).map(({ radius }) => radius);
    return [...new Set(radii)].sort((a, b) => a - b).map((radius) => ({ surface, radius }));
  });
}

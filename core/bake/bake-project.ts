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
import type { BakedProject } from './mesh-data.ts';
import { SceneSources } from './sources.ts';

export interface BakeOptions {
  /** Radii by name. They replace the project's own agent types, and walk on land. */
  agents?: Readonly<Record<string, number>>;
  /** Counts chunks, over all meshes of all scenes. */
  onProgress?: (done: number, total: number) => void;
}

/** A few hundredths of a second of work between reports of progress. */
const CHUNKS_A_REPORT = 256;

/** Bakes every mesh that the project's agent types need, in every scene. */
export function bakeProject(bundle: ProjectBundle, { agents, onProgress }: BakeOptions = {}): BakedProject {
  const project = agents ? withAgents(bundle.project, agents) : bundle.project;
  const wanted = meshesInUse(project);
  const total = wanted.length * project.scenes.reduce((sum, scene) => sum + new ChunkGrid(scene).count, 0);
  let done = 0;
  const scenes = project.scenes.map((scene) => {
    const sources = new SceneSources(project, scene);
    const meshes = wanted.map(({ surface, radius }) => {
      const live = new LiveMesh(sources, surface, radius);
      while (live.staleCount) {
        done += Math.min(live.staleCount, CHUNKS_A_REPORT);
        live.bakeSome(CHUNKS_A_REPORT);
        onProgress?.(done, total);
      }
      return flattenMesh(live.current());
    });
    return { meshes, links: placedObjects(scene.layers).flatMap((placed) => linksOf(placed, sources)) };
  });
  const polygonCount = scenes.flatMap(({ meshes }) => meshes).reduce((sum, mesh) => sum + mesh.polygonRegion.length, 0);
  return { project, images: bundle.images, warnings: bundle.warnings, scenes, polygonCount };
}

function withAgents(project: Project, agents: Readonly<Record<string, number>>): Project {
  const agentTypes = Object.entries(agents).map(([name, radius], i) => {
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
function meshesInUse({ agentTypes, surfaces }: Project): { surface: Surface; radius: number }[] {
  return surfaces.flatMap((surface) => {
    const radii = agentTypes.filter((agent) => agent.surfaces.includes(surface.id)).map(({ radius }) => radius);
    return [...new Set(radii)].sort((a, b) => a - b).map((radius) => ({ surface, radius }));
  });
}

// Shares a project's meshes out among threads, a job for each. The result is the same as on one thread.
import { assembleBake, type BakeOptions, bakeProject, planBake, tally } from '../bake/bake-project.ts';
import { ChunkGrid } from '../bake/chunk-grid.ts';
import type { BakedProject } from '../bake/mesh-data.ts';
import type { Project, ProjectBundle, Scene } from '../scene/project.ts';
import { type MeshJob, runJob } from './mesh-job.ts';
import { runOnThreads, type Threads } from './pool.ts';

/**
 * A thread takes a few tenths of a second to start and to compile its code. This is about as much work, in chunks to
 * bake or polygons to index. With less than that besides the heaviest job, no thread is started.
 */
const WORTH_A_THREAD = { bake: 2000, index: 2000 };

function weightOf(job: MeshJob): number {
  return job.kind === 'bake' ? new ChunkGrid(job.project.scenes[0]).count : job.mesh.polygonRegion.length;
}

const sumOf = (weights: readonly number[]) => weights.reduce((sum, weight) => sum + weight, 0);

function areWorthThreads(jobs: readonly MeshJob[], threads: Threads): boolean {
  const besidesHeaviest = sumOf(
    jobs
      .map(weightOf)
      .sort((a, b) => b - a)
      .slice(1),
  );
  return threads.most > 1 && jobs.length > 1 && besidesHeaviest >= WORTH_A_THREAD[jobs[0].kind];
}

const withOnly = (project: Project, scene: Scene): Project => ({ ...project, scenes: [scene] });

export async function bakeOnThreads(
  bundle: ProjectBundle,
  threads: Threads,
  options: BakeOptions = {},
): Promise<BakedProject> {
  const { project, meshes: wanted, chunkCount } = planBake(bundle, options.agents);
  const jobs = project.scenes.flatMap((scene) =>
    wanted.map((mesh): MeshJob => ({ kind: 'bake', project: withOnly(project, scene), ...mesh })),
  );
  if (!areWorthThreads(jobs, threads)) return bakeProject(bundle, options);
  const meshes = await runOnThreads(jobs, threads, weightOf, tally(chunkCount, options.onProgress));
  return assembleBake(bundle, project, (_, scene) => meshes.slice(scene * wanted.length, (scene + 1) * wanted.length));
}

export interface IndexOptions {
  /** The name of the only scene to index. */
  scene?: string;
  /** Counts polygons, a whole mesh's at a time. */
  onProgress?: (done: number, total: number) => void;
}

/** Gives each mesh its index, unless it has been given one. */
export async function indexOnThreads(
  baked: BakedProject,
  threads: Threads,
  options: IndexOptions = {},
): Promise<BakedProject> {
  const { project } = baked;
  const jobs = project.scenes.flatMap((scene, i) => {
    const meshes = (options.scene ?? scene.name) === scene.name ? baked.scenes[i].meshes : [];
    const lacking = meshes.filter((mesh) => !('index' in mesh));
    return lacking.map((mesh) => ({ kind: 'index' as const, project: withOnly(project, scene), mesh }));
  });
  const total = sumOf(jobs.map(weightOf));
  const onProgress = tally(total, total ? options.onProgress : undefined);
  const results = areWorthThreads(jobs, threads)
    ? await runOnThreads(jobs, threads, weightOf, onProgress)
    : jobs.map((job) => runJob(job, onProgress));
  const indexed = new Map(jobs.map(({ mesh }, i) => [mesh, results[i]]));
  const scenes = baked.scenes.map((scene) => ({
    ...scene,
    meshes: scene.meshes.map((mesh) => indexed.get(mesh) ?? mesh),
  }));
  return { ...baked, scenes };
}

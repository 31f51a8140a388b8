// Shares out a project's work: a job for each mesh, index and landmark table. The result is the same as on one thread.
import { assembleBake, type BakeOptions, bakeProject, planBake, tally } from '../bake/bake-project.ts';
import { ChunkGrid } from '../bake/chunk-grid.ts';
import type { BakedProject, BakedScene, MeshData } from '../bake/mesh-data.ts';
import { landmarkFilters } from '../navigation/landmarks/build-landmarks.ts';
import type { Project, ProjectBundle } from '../scene/project.ts';
import { type Job, runJob } from './job.ts';
import { runOnThreads, type Threads } from './pool.ts';

/**
 * A thread takes a few tenths of a second to start and to compile its code. That is about as long as this many chunks
 * take to bake, or polygons to index. With less than that besides the heaviest job, no thread is started.
 */
const WORTH_A_THREAD = 2000;

const weightOf = (jobs: readonly Job[]) => jobs.reduce((sum, { weight }) => sum + weight, 0);

function areWorthThreads(jobs: readonly Job[], threads: Threads): boolean {
  return threads.most > 1 && weightOf(jobs.toSorted((a, b) => b.weight - a.weight).slice(1)) >= WORTH_A_THREAD;
}

export async function bakeOnThreads(
  bundle: ProjectBundle,
  threads: Threads,
  options: BakeOptions = {},
): Promise<BakedProject> {
  const { project, meshes: wanted, chunkCount } = planBake(bundle, options.agents);
  const jobs = project.scenes.flatMap((scene) => {
    const shared = { project: { ...project, scenes: [scene] }, weight: new ChunkGrid(scene).count };
    return wanted.map((mesh): Job => ({ kind: 'bake', ...shared, ...mesh }));
  });
  if (!areWorthThreads(jobs, threads)) return bakeProject(bundle, options);
  const results = await runOnThreads(jobs, threads, tally(chunkCount, options.onProgress));
  return assembleBake(bundle, project, () => results.splice(0, wanted.length).flatMap(({ meshes }) => meshes));
}

export interface IndexOptions {
  /** Counts polygons, a whole job's at a time. */
  onProgress?: (done: number, total: number) => void;
}

const isIndexed = (mesh: MeshData) => 'index' in mesh;
const polygonsIn = (meshes: readonly MeshData[]) => meshes.reduce((sum, mesh) => sum + mesh.polygonRegion.length, 0);

/** `project` holds the one scene. */
function indexJobs(project: Project, baked: BakedScene): Job[] {
  const meshes = baked.meshes.filter((mesh) => !isIndexed(mesh));
  return [
    ...meshes.map((mesh): Job => ({ kind: 'index', project, weight: polygonsIn([mesh]), mesh })),
    ...(baked.landmarks ? [] : landmarkFilters(project)).map(({ radius }, table): Job => {
      const weight = polygonsIn(baked.meshes.filter((mesh) => mesh.radius === radius));
      return { kind: 'landmarks', project, weight, baked, table };
    }),
  ];
}

/** Does what `withIndexes` does. */
export async function indexOnThreads(
  baked: BakedProject,
  threads: Threads,
  options: IndexOptions = {},
): Promise<BakedProject> {
  const { project } = baked;
  const jobsByScene = project.scenes.map((scene, i) => indexJobs({ ...project, scenes: [scene] }, baked.scenes[i]));
  const jobs = jobsByScene.flat();
  const total = weightOf(jobs);
  const onProgress = tally(total, total ? options.onProgress : undefined);
  const results = areWorthThreads(jobs, threads)
    ? await runOnThreads(jobs, threads, onProgress)
    : jobs.map((job) => runJob(job, onProgress));
  const scenes = baked.scenes.map((scene, i) => {
    const own = results.splice(0, jobsByScene[i].length);
    if (!own.length) return scene;
    const indexed = own.flatMap(({ meshes }) => meshes);
    return {
      meshes: scene.meshes.flatMap((mesh) => (isIndexed(mesh) ? [mesh] : indexed.splice(0, 1))),
      links: scene.links,
      landmarks: scene.landmarks ?? own.flatMap(({ landmarks }) => landmarks),
    };
  });
  return { ...baked, scenes };
}

import { assembleBake, type BakeOptions, bakeProject, planBake, tally } from '../bake/bake-project.ts';
import { ChunkGrid } from '../bake/chunk-grid.ts';
import type { BakedProject } from '../bake/mesh-data.ts';
import type { ProjectBundle } from '../scene/project.ts';
import type { Job } from './job.ts';
import { areWorthThreads, runOnThreads, type Threads } from './pool.ts';

/** Shares out a job for each mesh. The result is the same as on one thread. */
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
  return assembleBake(bundle, project, () => results.splice(0, wanted.length).flatMap(({ mesh }) => mesh ?? []));
}

import { tally } from '../bake/bake-project.ts';
import type { BakedProject, BakedScene, MeshData } from '../bake/mesh-data.ts';
import { landmarkFilters } from '../navigation/landmarks/build-landmarks.ts';
import type { Project } from '../scene/project.ts';
import { indexBudgetOf, spendBudget } from './index-budget.ts';
import { type Job, type JobResult, runJob } from './job.ts';
import { areWorthThreads, runOnThreads, type Threads, weightOf } from './pool.ts';

/** The results of one scene's jobs, by the jobs' names. */
export type IndexResults = Record<string, JobResult | undefined>;

export interface IndexOptions {
  /** In MiB, in place of the usual budget. */
  indexBudget?: number;
  /** For each scene, the results of earlier exports, whose jobs are not run again. New results are added. */
  results?: IndexResults[];
  /** Counts polygons, a whole job's at a time. */
  onProgress?: (done: number, total: number) => void;
}

interface Task {
  /** Unique in its scene. */
  name: string;
  job: Job;
  results: IndexResults;
}

/** An estimate takes about this share of the time of the builds that it is for. */
const ESTIMATE_WEIGHT = 0.1;

const polygonsIn = (meshes: readonly MeshData[]) => meshes.reduce((sum, mesh) => sum + mesh.polygonRegion.length, 0);
const resultOf = ({ name, results }: Task): JobResult => results[name] ?? {};

/** `project` holds the one scene. The builds are in the order of the estimates. */
function tasksOf(project: Project, baked: BakedScene, results: IndexResults): { estimate: Task; builds: Task[] } {
  const jobs = [
    ...baked.meshes.map((mesh): Job => ({ kind: 'index', project, weight: polygonsIn([mesh]), mesh })),
    ...landmarkFilters(project).map(({ radius }, table): Job => {
      const weight = polygonsIn(baked.meshes.filter((mesh) => mesh.radius === radius));
      return { kind: 'landmarks', project, weight, baked, table };
    }),
  ];
  const weight = Math.ceil(ESTIMATE_WEIGHT * weightOf(jobs));
  return {
    estimate: { name: 'estimate', job: { kind: 'estimate', project, weight, baked }, results },
    builds: jobs.map((job, place) => ({ name: `${job.kind} ${place}`, job, results })),
  };
}

function bytesOf({ index, landmarks }: JobResult): number {
  const fields: unknown[] = Object.values(index ?? landmarks ?? {});
  return fields.reduce((sum: number, field) => sum + (ArrayBuffer.isView(field) ? field.byteLength : 0), 0);
}

/** Adds the route indexes and landmarks that the budget pays for. The result is the same as on one thread. */
export async function indexOnThreads(
  baked: BakedProject,
  threads: Threads,
  { indexBudget, results = [], onProgress }: IndexOptions = {},
): Promise<BakedProject> {
  const budget = indexBudgetOf(baked, indexBudget);
  if (!budget) return baked;
  const { project } = baked;
  const tasks = project.scenes.map((scene, i) =>
    tasksOf({ ...project, scenes: [scene] }, baked.scenes[i], results[i] ?? {}),
  );
  const allBuilds = tasks.flatMap(({ builds }) => builds);
  const estimates = budget === Infinity ? [] : tasks.map(({ estimate }) => estimate);
  const total = weightOf([...estimates, ...allBuilds].map(({ job }) => job));
  const advance = tally(total, total ? onProgress : undefined);
  const finished = new Set<Task>();
  const run = async (wanted: readonly Task[]) => {
    const missing = wanted.filter(({ name, results }) => !results[name]);
    const jobs = missing.map(({ job }) => job);
    const made = areWorthThreads(jobs, threads)
      ? await runOnThreads(jobs, threads, advance)
      : jobs.map((job) => runJob(job, advance));
    for (const [i, { name, results }] of missing.entries()) results[name] = made[i];
    for (const task of wanted) finished.add(task);
    return wanted.reduce((sum, task) => sum + bytesOf(resultOf(task)), 0);
  };

  if (budget === Infinity) await run(allBuilds);
  else {
    await run(estimates);
    const candidates = tasks.flatMap(({ estimate, builds }) =>
      (resultOf(estimate).estimates ?? []).flatMap((size, i) => (size ? { ...size, task: builds[i] } : [])),
    );
    await spendBudget(budget, candidates, (batch) => run(batch.map(({ task }) => task)));
  }
  if (total) onProgress?.(total, total);

  const scenes = baked.scenes.map(({ meshes, links }, i) => {
    // `results` may also hold what an earlier export paid for and this one does not.
    const built = tasks[i].builds.map((task) => (finished.has(task) ? resultOf(task) : {}));
    return {
      meshes: meshes.map((mesh, place) => ({ ...mesh, index: built[place].index ?? null })),
      links,
      landmarks: built.flatMap(({ landmarks }) => landmarks ?? []),
    };
  });
  return { ...baked, scenes };
}

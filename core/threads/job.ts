// The work that one thread is given at a time, and what it says back. All of it survives a structured clone.
import { bakeMesh } from '../bake/bake-project.ts';
import type { BakedScene, LandmarkData, MeshData, RouteIndexData } from '../bake/mesh-data.ts';
import { SceneSources } from '../bake/sources.ts';
import { InputError } from '../errors.ts';
import { buildIndex, estimateIndex } from '../navigation/hubs/build-index.ts';
import type { IndexEstimate } from '../navigation/hubs/estimate.ts';
import { buildLandmarks, estimateLandmarks, landmarkFilters } from '../navigation/landmarks/build-landmarks.ts';
import { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import type { Project, Surface } from '../scene/project.ts';

export type Job = {
  /** It holds only the job's own scene. */
  project: Project;
  /** Chunks to bake, or else polygons. Progress is counted in the same unit. */
  weight: number;
} & (
  | { kind: 'bake'; surface: Surface; radius: number }
  /** Sizes up each mesh's index, and then each landmark table. */
  | { kind: 'estimate'; baked: BakedScene }
  | { kind: 'index'; mesh: MeshData }
  /** `table` is a place in `landmarkFilters`. */
  | { kind: 'landmarks'; baked: BakedScene; table: number }
);

/** Each kind of job sets one field. */
export interface JobResult {
  mesh?: MeshData;
  estimates?: (IndexEstimate | null)[];
  index?: RouteIndexData | null;
  landmarks?: LandmarkData | null;
}

export type JobReport =
  | { kind: 'progress'; more: number }
  | { kind: 'done'; result: JobResult }
  // A clone keeps an error's message and stack, but not its class.
  | { kind: 'failed'; error: unknown; isInputError: boolean };

function runIndexJob(job: Exclude<Job, { kind: 'bake' }>): JobResult {
  const { project } = job;
  const [scene] = project.scenes;
  switch (job.kind) {
    case 'estimate':
      return {
        estimates: [
          ...job.baked.meshes.map((mesh) => estimateIndex(project, scene, mesh)),
          ...landmarkFilters(project).map((filter) =>
            estimateLandmarks(new NavScene(project, scene, job.baked), filter),
          ),
        ],
      };
    case 'index':
      return { index: buildIndex(project, scene, job.mesh) };
    case 'landmarks':
      return {
        landmarks: buildLandmarks(new NavScene(project, scene, job.baked), landmarkFilters(project)[job.table]),
      };
  }
}

export function runJob(job: Job, onProgress: (more: number) => void): JobResult {
  if (job.kind === 'bake') {
    const sources = new SceneSources(job.project, job.project.scenes[0]);
    return { mesh: bakeMesh(sources, job.surface, job.radius, onProgress) };
  }
  const result = runIndexJob(job);
  onProgress(job.weight);
  return result;
}

/** What a thread does with each message that it gets. */
export function answerJob(job: Job, report: (report: JobReport) => void): void {
  try {
    report({ kind: 'done', result: runJob(job, (more) => report({ kind: 'progress', more })) });
  } catch (error) {
    report({ kind: 'failed', error, isInputError: error instanceof InputError });
  }
}

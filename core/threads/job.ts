// The work that one thread is given at a time, and what it says back. All of it survives a structured clone.
import { bakeMesh } from '../bake/bake-project.ts';
import type { BakedScene, LandmarkData, MeshData } from '../bake/mesh-data.ts';
import { SceneSources } from '../bake/sources.ts';
import { InputError } from '../errors.ts';
import { buildIndex } from '../navigation/hubs/build-index.ts';
import { buildLandmarks, landmarkFilters } from '../navigation/landmarks/build-landmarks.ts';
import type { Project, Surface } from '../scene/project.ts';

export type Job = {
  /** It holds only the job's own scene. */
  project: Project;
  /** Chunks to bake, or else polygons. Progress is counted in the same unit. */
  weight: number;
} & (
  | { kind: 'bake'; surface: Surface; radius: number }
  | { kind: 'index'; mesh: MeshData }
  /** `table` is a place in `landmarkFilters`. */
  | { kind: 'landmarks'; baked: BakedScene; table: number }
);

/** What a job adds to its scene. */
export interface JobResult {
  meshes: MeshData[];
  landmarks: LandmarkData[];
}

export type JobReport =
  | { kind: 'progress'; more: number }
  | { kind: 'done'; result: JobResult }
  // A clone keeps an error's message and stack, but not its class.
  | { kind: 'failed'; error: unknown; isInputError: boolean };

export function runJob(job: Job, onProgress: (more: number) => void): JobResult {
  const { project } = job;
  const [scene] = project.scenes;
  if (job.kind === 'bake') {
    return { meshes: [bakeMesh(new SceneSources(project, scene), job.surface, job.radius, onProgress)], landmarks: [] };
  }
  const meshes = job.kind === 'index' ? [{ ...job.mesh, index: buildIndex(project, scene, job.mesh) }] : [];
  const table =
    job.kind === 'landmarks' && buildLandmarks(project, scene, job.baked, landmarkFilters(project)[job.table]);
  onProgress(job.weight);
  return { meshes, landmarks: table ? [table] : [] };
}

/** What a thread does with each message that it gets. */
export function answerJob(job: Job, report: (report: JobReport) => void): void {
  try {
    report({ kind: 'done', result: runJob(job, (more) => report({ kind: 'progress', more })) });
  } catch (error) {
    report({ kind: 'failed', error, isInputError: error instanceof InputError });
  }
}

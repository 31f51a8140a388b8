// The work that one thread is given at a time, and what it says back. All of it survives a structured clone.
import { bakeMesh } from '../bake/bake-project.ts';
import type { MeshData } from '../bake/mesh-data.ts';
import { SceneSources } from '../bake/sources.ts';
import { InputError } from '../errors.ts';
import { buildIndex } from '../navigation/hubs/build-index.ts';
import type { Project, Surface } from '../scene/project.ts';

/** The project holds only the scene that the mesh is of. */
export type MeshJob = { project: Project } & (
  | { kind: 'bake'; surface: Surface; radius: number }
  | { kind: 'index'; mesh: MeshData }
);

export type JobReport =
  | { kind: 'progress'; more: number }
  | { kind: 'done'; mesh: MeshData }
  // A clone keeps an error's message and stack, but not its class.
  | { kind: 'failed'; error: unknown; isInputError: boolean };

/** Progress counts chunks in a bake, and polygons in an index. */
export function runJob(job: MeshJob, onProgress: (more: number) => void): MeshData {
  const { project } = job;
  const [scene] = project.scenes;
  if (job.kind === 'bake') return bakeMesh(new SceneSources(project, scene), job.surface, job.radius, onProgress);
  const index = buildIndex(project, scene, job.mesh);
  onProgress(job.mesh.polygonRegion.length);
  return { ...job.mesh, index };
}

/** What a thread does with each message that it gets. */
export function answerJob(job: MeshJob, report: (report: JobReport) => void): void {
  try {
    report({ kind: 'done', mesh: runJob(job, (more) => report({ kind: 'progress', more })) });
  } catch (error) {
    report({ kind: 'failed', error, isInputError: error instanceof InputError });
  }
}

import { LiveScene } from '../../../core/runtime/live-scene.ts';
import { scenesAndPrefabs } from '../../../core/scene/edits/scenes.ts';
import type { AgentType, Project, Scene } from '../../../core/scene/project.ts';
import { StillBaking } from './still-baking.ts';

/** A bake that is not done after this long reports its progress. */
const SLICE_MILLISECONDS = 100;
/** Each batch is stitched to its neighbours, so smaller ones would repeat more of that work. */
const CHUNKS_PER_BATCH = 32;

/** The worker's copy of the scene in view. Another scene, or another project, gets a new WorkerScene. */
export class WorkerScene {
  project: Project;
  private readonly sceneId: number;
  private baked: { live: LiveScene; project: Project } | null = null;
  private elsewhere: WorkerScene | null = null;
  private bakeMilliseconds = 0;
  private readonly memories = new Map<() => unknown, unknown>();

  constructor(project: Project, sceneId: number) {
    this.project = project;
    this.sceneId = sceneId;
  }

  get scene(): Scene {
    return scenesAndPrefabs(this.project).find(({ id }) => id === this.sceneId) ?? this.project.scenes[0];
  }

  /** Brought up to date only when asked for, so that edits made since the last query cost one rebake. */
  get live(): LiveScene {
    const { project, baked } = this;
    // An update that throws may leave the scene half done, so it is kept only on success.
    this.baked = null;
    if (baked && baked.project !== project) baked.live.update(project, this.scene);
    this.baked = { live: baked?.live ?? new LiveScene(project, this.scene), project };
    return this.baked.live;
  }

  /** Brings these agent types' meshes up to date, or throws StillBaking after a slice of that work. */
  bakeFor(agents: readonly AgentType[]): void {
    const started = performance.now();
    const { navScene } = this.live;
    const meshesOf = ({ surfaces, radius }: AgentType) =>
      this.project.surfaces.filter(({ id }) => surfaces.includes(id)).map((surface) => navScene.mesh(surface, radius));
    const meshes = [...new Set(agents.flatMap(meshesOf))];
    const staleMesh = () => meshes.find(({ staleCount }) => staleCount > 0);
    do staleMesh()?.bakeSome(CHUNKS_PER_BATCH);
    while (staleMesh() && performance.now() - started < SLICE_MILLISECONDS);
    this.bakeMilliseconds += performance.now() - started;
    const left = meshes.reduce((count, { staleCount }) => count + staleCount, 0);
    const total = meshes.length * navScene.sources.grid.count;
    if (left) throw new StillBaking({ done: total - left, total });
  }

  /** The time that `bakeFor` has spent since this was last called. */
  takeBakeMilliseconds(): number {
    const spent = this.bakeMilliseconds;
    this.bakeMilliseconds = 0;
    return spent;
  }

  /** This WorkerScene, or one for a scene that is not in view. Only the latest of those is kept. */
  ofScene(sceneId: number): WorkerScene {
    if (sceneId === this.scene.id) return this;
    if (this.elsewhere?.sceneId !== sceneId) this.elsewhere = new WorkerScene(this.project, sceneId);
    this.elsewhere.project = this.project;
    return this.elsewhere;
  }

  /** State that a query keeps between calls. `create` is called once for each WorkerScene. */
  memory<T>(create: () => T): T {
    if (!this.memories.has(create)) this.memories.set(create, create());
    return this.memories.get(create) as T;
  }
}

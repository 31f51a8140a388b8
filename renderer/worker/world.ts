import { LiveScene } from '../../core/runtime/live-scene.ts';
import type { Project, Scene } from '../../core/scene/project.ts';

/** The worker's copy of the scene in view. Another scene, or another project, gets a new World. */
export class World {
  project: Project;
  private readonly sceneId: number;
  private baked: { live: LiveScene; project: Project } | null = null;
  private readonly memories = new Map<() => unknown, unknown>();

  constructor(project: Project, sceneId: number) {
    this.project = project;
    this.sceneId = sceneId;
  }

  get scene(): Scene {
    return this.project.scenes.find(({ id }) => id === this.sceneId) ?? this.project.scenes[0];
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

  /** What a query keeps from one call to the next: the result of `create`, which is called once for this World. */
  memory<T>(create: () => T): T {
    if (!this.memories.has(create)) this.memories.set(create, create());
    return this.memories.get(create) as T;
  }
}

import { findNamed } from '../errors.ts';
import type { Project } from '../scene/project.ts';
import type { SceneDirectory } from '../simulation/scenes/sim-scene.ts';
import { LiveScene } from './live-scene.ts';

/** A project played straight from its document, as the editor does. Each scene is baked when it is first used. */
export class LiveProject implements SceneDirectory<LiveScene> {
  /** By scene id, which a rename keeps. */
  private readonly opened = new Map<number, LiveScene>();

  constructor(public project: Project) {}

  get sceneNames(): string[] {
    return this.project.scenes.map(({ name }) => name);
  }

  get sceneIds(): number[] {
    return this.project.scenes.map(({ id }) => id);
  }

  scene(name = this.project.scenes[0]?.name): LiveScene {
    const scene = findNamed(this.project.scenes, name, 'scene');
    const live = this.opened.get(scene.id) ?? new LiveScene(this.project, scene, undefined, this);
    this.opened.set(scene.id, live);
    return live;
  }

  /** Follows an edit. Simulations created from these scenes take it up at their next step. */
  update(project: Project): void {
    this.project = project;
    for (const [id, live] of this.opened) {
      const scene = project.scenes.find((each) => each.id === id);
      if (scene) live.update(project, scene);
      else this.opened.delete(id);
    }
  }
}

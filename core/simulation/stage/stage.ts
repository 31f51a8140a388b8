import { unknownName } from '../../errors.ts';
import type { Door } from '../../navigation/nav-scene/doors.ts';
import type { NavScene } from '../../navigation/nav-scene/nav-scene.ts';
import type { AgentNavigator } from '../../navigation/navigator.ts';
import { Crowd } from '../crowd/crowd.ts';
import type { Walker } from '../walking/walker.ts';
import { StageObjects } from './stage-objects.ts';

/** What the simulation needs of a running scene. */
export interface PlayedScene {
  readonly name: string;
  readonly navScene: NavScene;
  navigator(agent?: string): AgentNavigator;
}

/** The scenes of a pack, or of a project that is being edited. */
export interface SceneDirectory<Scene = PlayedScene> {
  readonly sceneNames: readonly string[];
  scene(name: string): Scene;
}

/** One scene with the NPCs that are in it. */
export class Stage {
  readonly walkers: Walker[] = [];
  readonly crowd = new Crowd();
  /** Doors that a key holder has opened, with who last stood in each and when. */
  readonly heldDoors = new Map<Door, { holder: Walker; time: number }>();
  /** Object ids of the traps that spring only once, and have. */
  readonly spentTraps = new Set<number>();
  private known: StageObjects | null = null;

  constructor(public scene: PlayedScene) {}

  get name(): string {
    return this.scene.name;
  }

  get navScene(): NavScene {
    return this.scene.navScene;
  }

  get objects(): StageObjects {
    if (this.known?.scene !== this.navScene.scene) this.known = new StageObjects(this.navScene.scene);
    return this.known;
  }
}

/** Opens each scene when it is first needed. */
export class Stages {
  /** The first is where a place with no scene lies. */
  readonly opened: Stage[];

  constructor(
    readonly directory: SceneDirectory,
    home: PlayedScene,
  ) {
    this.opened = [new Stage(home)];
  }

  get home(): Stage {
    return this.opened[0];
  }

  /** Changes when any route in any scene may have. */
  get revision(): number {
    let sum = 0;
    for (const { navScene } of this.opened) sum += navScene.revision;
    return sum;
  }

  all(): Stage[] {
    return this.directory.sceneNames.map((name) => this.named(name));
  }

  find(name: string): Stage | null {
    if (!this.directory.sceneNames.includes(name)) return null;
    const known = this.opened.find((stage) => stage.name === name);
    if (known) return known;
    const stage = new Stage(this.directory.scene(name));
    this.opened.push(stage);
    return stage;
  }

  named(name: string): Stage {
    const stage = this.find(name);
    if (!stage) throw unknownName('scene', name, this.directory.sceneNames);
    return stage;
  }

  /** Follows the directory, whose scenes may have been replaced or removed. Returns the stages that are no more. */
  follow(): Stage[] {
    const { directory, opened } = this;
    const gone = opened.filter(({ name }) => !directory.sceneNames.includes(name));
    for (const stage of gone) opened.splice(opened.indexOf(stage), 1);
    for (const stage of opened) stage.scene = directory.scene(stage.name);
    if (!opened.length) this.named(directory.sceneNames[0]);
    return gone;
  }
}

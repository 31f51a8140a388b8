import { unknownName } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import type { Door } from '../../navigation/nav-scene/doors.ts';
import type { NavScene } from '../../navigation/nav-scene/nav-scene.ts';
import type { AgentNavigator } from '../../navigation/navigator.ts';
import type { Reference } from '../../scene/references/reference.ts';
import { type Body, neverYieldsTo } from '../crowd/body.ts';
import { Crowd } from '../crowd/crowd.ts';
import type { NpcEvent, Progress } from '../types.ts';
import { ObjectIndex } from './object-index.ts';

/** What the simulation needs of a running scene. */
export interface PlayedScene {
  readonly name: string;
  readonly navScene: NavScene;
  navigator(agent?: string): AgentNavigator;
}

/** The scenes of a pack, or of a project that is being edited. */
export interface SceneDirectory<Scene = PlayedScene> {
  readonly sceneNames: readonly string[];
  /** In the same order. */
  readonly sceneIds: readonly number[];
  scene(name: string): Scene;
}

export function sceneNameIn({ sceneNames, sceneIds }: SceneDirectory<unknown>, scene: Reference): string | undefined {
  return sceneNames[typeof scene === 'string' ? sceneNames.indexOf(scene) : sceneIds.indexOf(scene)];
}

/** What a scene, and the other NPCs in it, can see of a walker. */
export interface Occupant {
  readonly body: Body;
  readonly surface: string | undefined;
  readonly carrier: Occupant | null;
  readonly goal: Point | null;
  readonly progress: Progress;
  report(event: NpcEvent): void;
}

/** One scene of a simulation, with the NPCs that are in it. */
export class SimScene {
  readonly walkers: Occupant[] = [];
  readonly crowd = new Crowd();
  /** Doors opened with a key: who opened each, and when a body last stood in it. */
  readonly heldDoors = new Map<Door, { holder: Occupant; time: number }>();
  /** How often a door has been opened with a key. It soon locks again, so it is no short cut for others. */
  keyOpenings = 0;
  /** Object ids of the one-shot triggers that have fired. */
  readonly spentTriggers = new Set<number>();
  private known: ObjectIndex | null = null;
  private unyielding = { time: -1, byFaction: new Map<string, Occupant[]>() };

  constructor(
    public scene: PlayedScene,
    private readonly triggerKinds: readonly string[],
  ) {}

  get name(): string {
    return this.scene.name;
  }

  get navScene(): NavScene {
    return this.scene.navScene;
  }

  get objects(): ObjectIndex {
    if (this.known?.scene !== this.navScene.scene) this.known = new ObjectIndex(this.navScene.scene, this.triggerKinds);
    return this.known;
  }

  /** Those who never give way to the body's faction. Listed once a tick, since every blocked walker of a crowd asks. */
  unyieldingTo(body: Body, time: number): readonly Occupant[] {
    if (this.unyielding.time !== time) this.unyielding = { time, byFaction: new Map() };
    const { byFaction } = this.unyielding;
    const others = byFaction.get(body.faction) ?? this.walkers.filter((other) => neverYieldsTo(other.body, body));
    byFaction.set(body.faction, others);
    return others;
  }
}

/** Opens each scene when it is first needed. */
export class SimScenes {
  /** The first is the home scene, used for places that name no scene. */
  readonly opened: SimScene[];

  constructor(
    readonly directory: SceneDirectory,
    home: PlayedScene,
    /** The kinds of object that are trigger zones. */
    private readonly triggerKinds: readonly string[],
  ) {
    this.opened = [new SimScene(home, triggerKinds)];
  }

  get home(): SimScene {
    return this.opened[0];
  }

  /** Changes whenever a route in any opened scene may have changed. */
  get revision(): number {
    let sum = 0;
    for (const { navScene } of this.opened) sum += navScene.revision;
    return sum;
  }

  /** Changes whenever a shorter route may have opened in any opened scene. */
  get openings(): number {
    let sum = 0;
    for (const { navScene, keyOpenings } of this.opened) sum += navScene.openings - keyOpenings;
    return sum;
  }

  all(): SimScene[] {
    return this.directory.sceneNames.map((name) => this.named(name));
  }

  find(scene: Reference): SimScene | null {
    const name = sceneNameIn(this.directory, scene);
    if (name === undefined) return null;
    const known = this.opened.find((simScene) => simScene.name === name);
    if (known) return known;
    const simScene = new SimScene(this.directory.scene(name), this.triggerKinds);
    this.opened.push(simScene);
    return simScene;
  }

  named(name: string): SimScene {
    const simScene = this.find(name);
    if (!simScene) throw unknownName('scene', name, this.directory.sceneNames);
    return simScene;
  }

  /** Catches up with the directory, whose scenes may have been replaced or removed. Returns the removed ones. */
  follow(): SimScene[] {
    const { directory, opened } = this;
    const gone = opened.filter(({ name }) => !directory.sceneNames.includes(name));
    for (const simScene of gone) opened.splice(opened.indexOf(simScene), 1);
    for (const simScene of opened) simScene.scene = directory.scene(simScene.name);
    if (!opened.length) this.named(directory.sceneNames[0]);
    return gone;
  }
}

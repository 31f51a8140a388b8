// The index of the search across scenes: for each scene, the walks from its landings to its exits.
import type { NavScene } from '../../navigation/nav-scene/nav-scene.ts';
import type { Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import { teleportsOf } from '../../scene/teleports.ts';
import { type Exit, exitsOf, type Passage, type SceneTraveller } from './exits.ts';
import { type PlayedScene, sceneNameIn } from './sim-scene.ts';

export interface Walk {
  points: readonly Point[];
  cost: number;
}

/** How the parts of a way are priced. */
export interface Measure<W extends Walk> {
  /** Filled by `exitTableOf`. A table goes when its scene does. */
  readonly tables: WeakMap<WalkableSpace, ExitTable<W>>;
  /** Null when there is no route. */
  walk(space: WalkableSpace, from: Point, to: Point): W | null;
  /** Gives, for each point, no more than the cost of the walk to it. A walk is measured only if this is low enough. */
  atLeast(space: WalkableSpace, from: Point, to: readonly Point[]): number[];
  /** The cost of going from an exit to its landing. */
  exit(passage: Passage, here: WalkableSpace, there: () => WalkableSpace): number;
}

/** A scene that exits lead to, as it was when they were listed. It is named, so that no table keeps it in memory. */
interface Neighbour {
  name: string;
  /** Its place in the directory. */
  index: number;
  serial: number;
  revision: number;
}

export interface ListedExit {
  passage: Passage;
  /** The place in the directory of the scene that it leads to. */
  next: number;
  /** Names the landing's row in that scene's table. */
  landingKey: string;
  cost: number;
}

/** The walks from one point, by exit. */
export interface Row<W> {
  /** A lower bound until the walk is measured. Infinity where there is no route. */
  costs: Float64Array;
  isMeasured: Uint8Array;
  /** Kept only for those that a way has taken, since a walk is far larger than its cost. */
  walks: (W | null | undefined)[];
}

const serials = new WeakMap<NavScene, number>();
let lastSerial = 0;

function serialOf(navScene: NavScene): number {
  if (!serials.has(navScene)) serials.set(navScene, ++lastSerial);
  return serials.get(navScene) ?? 0;
}

const keyOf = ({ x, y, surface }: Point) => `${x} ${y} ${surface}`;

/** It holds for one revision of its scene. A change next door makes it list its exits again, and keeps the costs. */
export class ExitTable<W extends Walk> {
  readonly revision: number;
  exits: readonly ListedExit[] = [];
  private neighbours: readonly Neighbour[] | null = null;
  private readonly rows = new Map<string, Row<W>>();

  constructor(
    readonly space: WalkableSpace,
    private readonly measure: Measure<W>,
  ) {
    this.revision = space.revision;
  }

  /** Whether the scenes next door are as they were when the exits were listed. */
  isCurrent({ scenes }: SceneTraveller): boolean {
    const isAsListed = ({ name, index, serial, revision }: Neighbour) => {
      if (scenes.sceneNames[index] !== name) return false;
      const { navScene } = scenes.scene(name);
      return navScene.revision === revision && serials.get(navScene) === serial;
    };
    return this.neighbours?.every(isAsListed) ?? false;
  }

  refresh(scene: PlayedScene, traveller: SceneTraveller): void {
    if (this.isCurrent(traveller)) return;
    const exits = exitsOf(scene, traveller).map((exit) => this.listed(exit, traveller));
    const placesOf = (list: readonly ListedExit[]) => list.map(({ passage }) => keyOf(passage.at)).join();
    if (placesOf(exits) !== placesOf(this.exits)) this.rows.clear();
    this.exits = exits;
    this.neighbours = neighboursOf(scene, traveller);
  }

  rowFrom({ passage: { landing }, landingKey }: ListedExit): Row<W> {
    let row = this.rows.get(landingKey);
    if (!row) {
      const costs = Float64Array.from(this.boundsFrom(landing));
      row = { costs, isMeasured: new Uint8Array(costs.length), walks: [] };
      this.rows.set(landingKey, row);
    }
    return row;
  }

  /** From where a neighbour's exit lands to one of this scene's exits. The walk is shared: do not change it. */
  walkBetween(entry: ListedExit, exit: number): W | null {
    const { walks } = this.rowFrom(entry);
    walks[exit] ??= this.measure.walk(this.space, entry.passage.landing, this.exits[exit].passage.at);
    return walks[exit];
  }

  boundsFrom(from: Point): number[] {
    const places = this.exits.map(({ passage }) => passage.at);
    return this.measure.atLeast(this.space, from, places);
  }

  private listed({ next, ...passage }: Exit, { scenes, agent, options }: SceneTraveller): ListedExit {
    const cost = this.measure.exit(passage, this.space, () => next.navigator(agent).space(options));
    return { passage, next: scenes.sceneNames.indexOf(next.name), landingKey: keyOf(passage.landing), cost };
  }
}

/** Those that no exit leads to now count too, since a change in one may open a crossing. */
function neighboursOf({ navScene: { scene } }: PlayedScene, { scenes }: SceneTraveller): Neighbour[] {
  const references = [...teleportsOf(scene).map((teleport) => teleport.scene), ...(scene.joins ?? [])];
  const names = new Set(references.flatMap((reference) => sceneNameIn(scenes, reference) ?? []));
  return [...names].map((name) => {
    const { navScene } = scenes.scene(name);
    return { name, index: scenes.sceneNames.indexOf(name), serial: serialOf(navScene), revision: navScene.revision };
  });
}

/** Its exits are up to date only after `refresh`. */
export function exitTableOf<W extends Walk>(space: WalkableSpace, measure: Measure<W>): ExitTable<W> {
  let table = measure.tables.get(space);
  if (table?.revision !== space.revision) {
    table = new ExitTable(space, measure);
    measure.tables.set(space, table);
  }
  return table;
}

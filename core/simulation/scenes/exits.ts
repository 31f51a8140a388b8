// The ways out of a scene: its teleports, and the crossings of its joined edges.
import { type Crossing, crossingsBetween, stepAcross } from '../../navigation/queries/crossings.ts';
import type { CostOptions, Point } from '../../navigation/types.ts';
import { arrivalPoint, type Teleport, teleportsOf } from '../../scene/teleports.ts';
import { sharedEdge } from '../../scene/world.ts';
import { type PlayedScene, type SceneDirectory, sceneNameIn } from './sim-scene.ts';

/** A body that goes from scene to scene. */
export interface SceneTraveller {
  scenes: SceneDirectory;
  agent: string;
  options: CostOptions | undefined;
}

/** A body that walks to `at` comes out at `landing`. */
export type Passage = { at: Point; landing: Point } & (
  | { teleport: Teleport; crossing?: undefined }
  | { teleport?: undefined; crossing: Crossing }
);

/** A passage with the scene that its landing lies in. */
export type Exit = Passage & { next: PlayedScene };

/** The step across a joined edge is walked. A teleport has no length. */
export function lengthOf({ crossing }: Passage): number {
  return crossing ? Math.abs(crossing.far - crossing.near) : 0;
}

/** A wide crossing has an exit every so many tiles, up to a limit that keeps a search quick. */
const EXITS = { tilesApart: 4, mostInCrossing: 8 };

/** Null when the teleport leads nowhere. */
export function teleportExit(teleport: Teleport, scenes: SceneDirectory): Exit | null {
  const name = sceneNameIn(scenes, teleport.scene);
  const next = name === undefined ? null : scenes.scene(name);
  const landing = next && arrivalPoint(next.navScene.scene, teleport);
  return next && landing ? { at: teleport.at, next, landing, teleport } : null;
}

export function crossingExit(crossing: Crossing, next: PlayedScene, along: number): Exit {
  const { at, landing } = stepAcross(crossing, along);
  return { at, landing, next, crossing };
}

/** With the doors and obstacles of both scenes as they are now. */
export function crossingsOf(scene: PlayedScene, { scenes, agent, options }: SceneTraveller) {
  const spaceOf = (each: PlayedScene) => each.navigator(agent).space(options);
  return (scene.navScene.scene.joins ?? []).flatMap((join) => {
    const name = sceneNameIn(scenes, join);
    const next = name === undefined ? null : scenes.scene(name);
    const edge = next && sharedEdge(scene.navScene.scene, next.navScene.scene);
    if (!next || !edge) return [];
    return crossingsBetween(spaceOf(scene), spaceOf(next), edge).map((crossing) => ({ crossing, next }));
  });
}

export function exitsOf(scene: PlayedScene, traveller: SceneTraveller): Exit[] {
  const document = scene.navScene.scene;
  const spacing = EXITS.tilesApart * Math.max(document.tileWidth, document.tileHeight);
  const acrossEdges = crossingsOf(scene, traveller).flatMap(({ crossing, next }) => {
    const width = crossing.end - crossing.start;
    const count = Math.min(EXITS.mostInCrossing, Math.ceil(width / spacing));
    return Array.from({ length: count }, (_, index) =>
      crossingExit(crossing, next, crossing.start + ((index + 0.5) * width) / count),
    );
  });
  const teleports = teleportsOf(document).flatMap((teleport) => teleportExit(teleport, traveller.scenes) ?? []);
  return [...teleports, ...acrossEdges];
}

// Which scenes lead to which.
import { distance, meanOf, type Point } from '../../../core/geometry/point.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { findReferred } from '../../../core/scene/references/reference.ts';
import { arrivalPoint, teleportsOf } from '../../../core/scene/teleports.ts';

/** All the teleports from one scene to another. */
export interface Connection {
  from: Scene;
  to: Scene;
  /** Of the middlemost teleport, each in its own scene's coordinates. */
  at: Point;
  landing: Point;
}

/** A teleport that leads nowhere, or stays in its scene, connects nothing. */
export function connectionsOf(scenes: readonly Scene[]): Connection[] {
  return scenes.flatMap((from) => {
    const byScene = new Map<Scene, { at: Point; landing: Point }[]>();
    for (const teleport of teleportsOf(from)) {
      const to = findReferred(scenes, teleport.scene);
      const landing = to && to !== from && arrivalPoint(to, teleport);
      if (to && landing) byScene.set(to, [...(byScene.get(to) ?? []), { at: teleport.at, landing }]);
    }
    return [...byScene].map(([to, all]) => {
      const middle = meanOf(all.map(({ at }) => at));
      const middlemost = all.reduce((best, each) =>
        distance(each.at, middle) < distance(best.at, middle) ? each : best,
      );
      return { from, to, ...middlemost };
    });
  });
}

/** One scene leads straight into another. Both are given by their ids. */
export interface Way {
  from: number;
  to: number;
}

export interface DeadEnds {
  unreached: Set<number>;
  /** Scenes that lead to no other. */
  exitless: Set<number>;
}

function reachedFrom(start: number, ways: readonly Way[]): Set<number> {
  const reached = new Set([start]);
  for (const id of reached) for (const { from, to } of ways) if (from === id) reached.add(to);
  return reached;
}

/** With no `start`, a scene is unreached if no other leads to it. The first needs none, since a game starts there. */
export function deadEndsOf(scenes: readonly Scene[], ways: readonly Way[], start: number | null): DeadEnds {
  const reached = start === null ? new Set([scenes[0].id, ...ways.map(({ to }) => to)]) : reachedFrom(start, ways);
  const left = new Set(ways.map(({ from }) => from));
  const ids = scenes.length > 1 ? scenes.map(({ id }) => id) : [];
  return {
    unreached: new Set(ids.filter((id) => !reached.has(id))),
    exitless: new Set(ids.filter((id) => !left.has(id))),
  };
}

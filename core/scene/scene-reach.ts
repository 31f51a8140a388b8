import type { Scene } from './project.ts';
import { findReferred } from './references/reference.ts';
import { teleportsOf } from './teleports.ts';
import { isJoinedTo } from './world.ts';

/** The scenes that teleports and joins lead to from `start`, whether or not a body can walk to them. */
export function scenesReachedFrom(start: Scene, scenes: readonly Scene[]): Set<Scene> {
  const reached = new Set([start]);
  for (const from of reached) {
    for (const { scene } of teleportsOf(from)) reached.add(findReferred(scenes, scene) ?? from);
    for (const other of scenes) if (isJoinedTo(from, other) || isJoinedTo(other, from)) reached.add(other);
  }
  return reached;
}

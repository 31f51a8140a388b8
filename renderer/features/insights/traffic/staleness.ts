import type { Project } from '../../../../core/scene/project.ts';

/** No NPC notices these, in a project, a scene, a layer or an object. */
const UNNOTICED = new Set([
  'dismissed',
  'exportOnSave',
  'source',
  'folder',
  'visible',
  'locked',
  'opacity',
  'tint',
  'background',
]);

/** An edit shares all that it leaves alone, so this looks only at what was edited. An undo makes copies that are equal. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (a instanceof Uint32Array && b instanceof Uint32Array) return a.every((cell, at) => cell === b[at]);
  return Object.keys({ ...a, ...b }).every(
    (key) => UNNOTICED.has(key) || isAlike(Reflect.get(a, key), Reflect.get(b, key)),
  );
}

/** Whether NPCs may walk differently now than when they were recorded. */
export function isStale(recorded: Project, now: Project): boolean {
  return !isAlike({ ...recorded, name: '' }, { ...now, name: '' });
}

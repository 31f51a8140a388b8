// Whether an edit can have changed a scene's problems. The editor checks only such scenes again.
import { sameItems } from '../same-items.ts';
import { findObjects } from '../scene/find-object.ts';
import { objectsWithRole } from '../scene/objects-with-role.ts';
import type { Project, Scene } from '../scene/project.ts';
import { findReferred } from '../scene/references/reference.ts';
import { teleportsOf } from '../scene/teleports.ts';
import { usedTilesetIds } from '../scene/used-tilesets.ts';

const crossings = new WeakMap<Scene[], Map<number, unknown[]>>();

/** By scene id, what its checks read from other scenes: the teleports that lead into it, and where its own lead. */
function crossingsOf({ scenes }: Project): Map<number, unknown[]> {
  const known = crossings.get(scenes);
  if (known) return known;
  const byScene = new Map(scenes.map(({ id }): [number, unknown[]] => [id, []]));
  const byId = new Map(scenes.map((scene) => [scene.id, scene]));
  for (const scene of scenes) {
    for (const { placed, scene: there, target } of teleportsOf(scene)) {
      const home = typeof there === 'number' ? byId.get(there) : findReferred(scenes, there);
      byScene.get(scene.id)?.push(home?.name, home?.bounds, home && target !== '' && findObjects(home, target).length);
      if (home) byScene.get(home.id)?.push(placed.object.role);
    }
  }
  crossings.set(scenes, byScene);
  return byScene;
}

function hasSameFields(a: object, b: object, ignored: readonly string[]): boolean {
  const keys = Object.keys({ ...a, ...b }).filter((key) => !ignored.includes(key));
  return a === b || keys.every((key) => Reflect.get(a, key) === Reflect.get(b, key));
}

/** No check reads these, or they are compared on their own. Any other field of a project counts. */
const IGNORED: (keyof Project)[] = ['name', 'properties', 'exportOnSave', 'dismissed', 'scenes', 'tilesets', 'npcs'];

export function needsCheck(sceneId: number, before: Project, after: Project): boolean {
  const [old, scene] = [before, after].map(({ scenes }) => scenes.find(({ id }) => id === sceneId));
  if (!old || !scene || !hasSameFields(old, scene, ['dismissed']) || !hasSameFields(before, after, IGNORED))
    return true;
  if (before.npcs !== after.npcs && objectsWithRole(scene, 'spawn').length) return true;
  if (before.tilesets !== after.tilesets) {
    const tilesetIn = ({ tilesets }: Project, id: number) => tilesets.find((tileset) => tileset.id === id);
    if ([...usedTilesetIds(scene)].some((id) => tilesetIn(before, id) !== tilesetIn(after, id))) return true;
  }
  return !sameItems(crossingsOf(before).get(sceneId) ?? [], crossingsOf(after).get(sceneId) ?? []);
}

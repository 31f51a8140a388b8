import { placedObjects } from '../../scene/layers.ts';
import type { Scene } from '../../scene/project.ts';
import { foldName, stemOf } from '../paths.ts';

/** Finds an element by its exact name, or failing that in any letter case. */
function finder<T extends { name: string }>(elements: readonly T[]): (name: string) => T | undefined {
  const [exact, folded] = [String, foldName].map((key) => new Map(elements.map((each) => [key(each.name), each])));
  return (name) => (name ? (exact.get(name) ?? folded.get(foldName(name))) : undefined);
}

/** Respells, in freshly read scenes, the names that teleports give. A scene may also be named by its map's file. */
export function respellTeleports(scenes: readonly Scene[]): void {
  const indexed = scenes.map(({ name, layers }) => {
    const objects = placedObjects(layers).map(({ object }) => object);
    return { name, objects, findObject: finder(objects) };
  });
  const findScene = finder(indexed);
  for (const here of indexed) {
    for (const { role } of here.objects) {
      if (role.kind !== 'teleport') continue;
      const scene = String(role.scene);
      const there = scene ? (findScene(scene) ?? findScene(stemOf(scene))) : here;
      if (scene && there) role.scene = there.name;
      if (typeof role.target === 'string') role.target = there?.findObject(role.target)?.name ?? role.target;
    }
  }
}

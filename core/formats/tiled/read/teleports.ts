import { placedObjects } from '../../../scene/layers.ts';
import type { Scene } from '../../../scene/project.ts';
import { foldName, stemOf } from '../../paths.ts';

/** Finds an element by its exact name, or failing that in any letter case. */
function finder<T extends { name: string }>(elements: readonly T[]): (name: string) => T | undefined {
  const [exact, folded] = [String, foldName].map((key) => new Map(elements.map((each) => [key(each.name), each])));
  return (name) => (name ? (exact.get(name) ?? folded.get(foldName(name))) : undefined);
}

/** Respells, in freshly read scenes, the names that teleports give. A scene may also be named by its map's file. */
export function respellTeleports(scenes: readonly Scene[]): void {
  const places = scenes.map(({ name, layers }) => {
    const objects = placedObjects(layers).map(({ object }) => object);
    return { name, objects, findObject: finder(objects) };
  });
  const findPlace = finder(places);
  for (const here of places) {
    for (const { role } of here.objects) {
      if (role.kind !== 'teleport') continue;
      const there = role.scene ? (findPlace(role.scene) ?? findPlace(stemOf(role.scene))) : here;
      if (role.scene && there) role.scene = there.name;
      role.target = there?.findObject(role.target)?.name ?? role.target;
    }
  }
}

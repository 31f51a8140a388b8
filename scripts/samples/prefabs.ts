import { newScene } from '../../core/scene/defaults.ts';
import { type Layer, mapLayers } from '../../core/scene/layers.ts';
import { placePrefab } from '../../core/scene/prefabs/edits.ts';
import type { Scene } from '../../core/scene/project.ts';
import { TILE } from './art/picture.ts';
import { lanternAt } from './lantern.ts';
import { Canvas, type GridPoint, objectLayer } from './scene-parts.ts';
import type { Stamp } from './sheet.ts';

/** A prefab's layers go to the scene's layers of the same names. */
export function prefab(id: number, name: string, [columns, rows]: GridPoint, layers: Layer[]): Scene {
  return { ...newScene(id, name, columns, rows), layers };
}

/** A house with a lantern by its door. */
export function housePrefab(id: number, name: string, house: Stamp, layers: { tiles: string; objects: string }): Scene {
  const size = [house[0].length, house.length] as const;
  return prefab(id, name, size, [
    new Canvas(...size).stamp(house, [0, 0]).toLayer(1, layers.tiles),
    objectLayer(2, layers.objects, [lanternAt(0.25, 3.75)]),
  ]);
}

/** The editor gives random ids. These are counted, so that the sample is the same each time it is drawn. */
export function withPrefab(scene: Scene, piece: Scene, ...places: GridPoint[]): Scene {
  let count = scene.instances?.length ?? 0;
  const placements = places.map(([x, y]) => ({ x: x * TILE, y: y * TILE, flipX: false, flipY: false, turns: 0 }));
  const placed = placePrefab(scene, piece, placements, () => ++count);
  const counted = new Map<number, number>();
  const instances = placed.instances?.map((instance) => {
    const members = Object.entries(instance.objects).map(([own, id]) => {
      counted.set(id, 10_000 * instance.id + Number(own));
      return [own, counted.get(id)];
    });
    return { ...instance, objects: Object.fromEntries(members) };
  });
  const layers = mapLayers(placed.layers, (layer) =>
    layer.kind === 'objects'
      ? { ...layer, objects: layer.objects.map((object) => ({ ...object, id: counted.get(object.id) ?? object.id })) }
      : layer,
  );
  return { ...placed, instances, layers };
}

// Edits that visit a whole project, for when something that the rest refers to is renamed or removed.
import type { Layer } from '../layers.ts';
import type { Role, SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import type { TileInfo } from '../tilesets.ts';
import { mapShared } from './scenes.ts';

/** The owner with one field set, or the owner itself when the field has that value already. */
export function withField<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): Owner {
  return owner[key] === value ? owner : { ...owner, [key]: value };
}

/** Visits every layer of a tree, each group after its contents. */
export function mapLayers(layers: Layer[], change: (layer: Layer) => Layer): Layer[] {
  return mapShared(layers, (layer) =>
    change(layer.kind === 'group' ? withField(layer, 'layers', mapLayers(layer.layers, change)) : layer),
  );
}

export function changeEveryScene(project: Project, change: (scene: Scene) => Scene): Project {
  return withField(project, 'scenes', mapShared(project.scenes, change));
}

export function changeEveryLayer(project: Project, change: (layer: Layer) => Layer): Project {
  return changeEveryScene(project, (scene) => withField(scene, 'layers', mapLayers(scene.layers, change)));
}

export function changeEveryTile(project: Project, change: (tile: TileInfo) => TileInfo): Project {
  const tilesets = mapShared(project.tilesets, (tileset) => {
    const changed = Object.entries(tileset.tiles).flatMap(([id, tile]) => {
      const next = change(tile);
      return next === tile ? [] : [[id, next] as const];
    });
    return changed.length ? { ...tileset, tiles: { ...tileset.tiles, ...Object.fromEntries(changed) } } : tileset;
  });
  return withField(project, 'tilesets', tilesets);
}

/** Visits the objects of every scene, and the shapes of every tile. */
export function changeEveryRole(project: Project, change: (role: Role) => Role): Project {
  const changed = (objects: SceneObject[]) => mapShared(objects, (each) => withField(each, 'role', change(each.role)));
  const inScenes = changeEveryLayer(project, (layer) =>
    layer.kind === 'objects' ? withField(layer, 'objects', changed(layer.objects)) : layer,
  );
  return changeEveryTile(inScenes, (tile) => withField(tile, 'shapes', changed(tile.shapes)));
}

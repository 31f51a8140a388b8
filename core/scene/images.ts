import { type Layer, layersOfKind } from './layers.ts';
import type { Project } from './project.ts';
import type { ImageRef, Tileset } from './tilesets.ts';

/** Every `ImageRef.path` of the project, each once. */
export function imagePaths({ tilesets, scenes }: Project): Set<string> {
  const images = [
    ...tilesets.flatMap(({ image, tiles }) => [image, ...Object.values(tiles).map((tile) => tile.image)]),
    ...scenes.flatMap(({ layers }) => layersOfKind(layers, 'image').map(({ layer }) => layer.image)),
  ];
  return new Set(images.flatMap((image) => (image ? [image.path] : [])));
}

/** The project with each `ImageRef.path` put through `move`. */
export function withImagePaths(project: Project, move: (path: string) => string): Project {
  const moved = <Owner extends { image?: ImageRef | null }>(owner: Owner): Owner =>
    owner.image ? { ...owner, image: { ...owner.image, path: move(owner.image.path) } } : owner;
  const inTileset = (tileset: Tileset) => ({
    ...moved(tileset),
    tiles: Object.fromEntries(Object.entries(tileset.tiles).map(([id, tile]) => [id, moved(tile)])),
  });
  const inLayer = (layer: Layer): Layer => {
    if (layer.kind === 'group') return { ...layer, layers: layer.layers.map(inLayer) };
    return layer.kind === 'image' ? moved(layer) : layer;
  };
  return {
    ...project,
    tilesets: project.tilesets.map(inTileset),
    scenes: project.scenes.map((scene) => ({ ...scene, layers: scene.layers.map(inLayer) })),
  };
}

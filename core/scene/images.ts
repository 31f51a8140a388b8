import { type Layer, layersOfKind } from './layers.ts';
import type { Project } from './project.ts';
import { mapShared, withFields } from './sharing.ts';
import type { SpriteSheet } from './sprite-sheets.ts';
import type { ImageRef, Tileset } from './tilesets.ts';

/** The sheet, or each picture of a collection. */
export function tilesetImages({ image, tiles }: Tileset): ImageRef[] {
  return [image, ...Object.values(tiles).map((tile) => tile.image)].flatMap((each) => each ?? []);
}

export function spriteSheetImages({ agentTypes, objectTypes = [] }: Project): ImageRef[] {
  return [...agentTypes, ...objectTypes].flatMap(({ spriteSheet }) => spriteSheet?.image ?? []);
}

export function projectImages(project: Project): ImageRef[] {
  const { tilesets, scenes } = project;
  const layers = scenes.flatMap((scene) => layersOfKind(scene.layers, 'image'));
  return [
    ...tilesets.flatMap(tilesetImages),
    ...layers.flatMap(({ layer }) => layer.image ?? []),
    ...spriteSheetImages(project),
  ];
}

/** Every `ImageRef.path` of the project, each once. */
export function imagePaths(project: Project): Set<string> {
  return new Set(projectImages(project).map(({ path }) => path));
}

/** The project with each `ImageRef.path` put through `move`. */
export function withImagePaths(project: Project, move: (path: string) => string): Project {
  return withImages(project, (image) => withFields(image, { path: move(image.path) }));
}

/** The project with every use of one image led to another file, or given another size. */
export function withImageReplaced(project: Project, path: string, next: Omit<ImageRef, 'transparentColor'>): Project {
  return withImages(project, (image) => (image.path === path ? { ...image, ...next } : image));
}

export function withImages(project: Project, change: (image: ImageRef) => ImageRef): Project {
  const moved = <Owner extends { image?: ImageRef | null }>(owner: Owner): Owner => {
    const image = owner.image && change(owner.image);
    return image === owner.image ? owner : { ...owner, image };
  };
  const inTileset = (tileset: Tileset) => ({
    ...moved(tileset),
    tiles: Object.fromEntries(Object.entries(tileset.tiles).map(([id, tile]) => [id, moved(tile)])),
  });
  const inType = <Type extends { spriteSheet?: SpriteSheet }>(type: Type): Type => {
    const spriteSheet = type.spriteSheet && moved(type.spriteSheet);
    return spriteSheet === type.spriteSheet ? type : { ...type, spriteSheet };
  };
  const inLayer = (layer: Layer): Layer => {
    if (layer.kind === 'group') return withFields(layer, { layers: mapShared(layer.layers, inLayer) });
    return layer.kind === 'image' ? moved(layer) : layer;
  };
  return {
    ...project,
    tilesets: project.tilesets.map(inTileset),
    agentTypes: mapShared(project.agentTypes, inType),
    ...(project.objectTypes && { objectTypes: mapShared(project.objectTypes, inType) }),
    scenes: project.scenes.map((scene) => withFields(scene, { layers: mapShared(scene.layers, inLayer) })),
  };
}

// From the document to the public types of data.ts. The document refers by id, where games were promised names.

import type { Layer as DocumentLayer } from '../scene/layers.ts';
import { gameValue, gameValues } from '../scene/object-types/game-values.ts';
import { enumOf, enumsOf, objectTypesOf, typeOf } from '../scene/object-types/object-type.ts';
import type { SceneObject as DocumentObject } from '../scene/objects.ts';
import type { Project, Scene } from '../scene/project.ts';
import { type ObjectNamer, roleSpeller } from '../scene/references/names.ts';
import type { Tileset as DocumentTileset } from '../scene/tilesets.ts';
import type { Layer, SceneObject, Tileset } from './data.ts';
import type { Pack } from './types.ts';

/** A game may ask at every frame, and compare what it gets by identity. Names come from the project, so each has its own. */
const caches = new WeakMap<Project, ReturnType<typeof newCache>>();

const newCache = () => ({
  layers: new WeakMap<DocumentLayer[], Layer[]>(),
  objects: new WeakMap<DocumentObject[], SceneObject[]>(),
  tilesets: new WeakMap<DocumentTileset[], Tileset[]>(),
});

const cacheOf = (project: Project) => once(caches, project, newCache);

function once<Key extends object, Value>(known: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function publishObjects(objects: DocumentObject[], project: Project, scene: Scene | null, objectName?: ObjectNamer) {
  return once(cacheOf(project).objects, objects, () => {
    const spell = roleSpeller(project, objectName);
    return objects.map((object): SceneObject => {
      const { type: _, values: __, ...plain } = object;
      const type = typeOf(project, object);
      const typed = type && { type: type.name, values: gameValues(project, object, scene?.name ?? '') };
      return { ...plain, role: spell(object, scene?.id ?? null), ...typed };
    });
  });
}

export function publishLayers(project: Project, scene: Scene, objectName?: ObjectNamer): readonly Layer[] {
  const publish = (layers: DocumentLayer[]): Layer[] =>
    once(cacheOf(project).layers, layers, () =>
      layers.map((layer) => {
        if (layer.kind === 'group') return { ...layer, layers: publish(layer.layers) };
        if (layer.kind !== 'objects') return layer;
        return { ...layer, objects: publishObjects(layer.objects, project, scene, objectName) };
      }),
    );
  return publish(scene.layers);
}

export function publishTilesets(project: Project): readonly Tileset[] {
  return once(cacheOf(project).tilesets, project.tilesets, () =>
    project.tilesets.map((tileset) => {
      const tiles = Object.entries(tileset.tiles).map(
        ([id, tile]) => [id, { ...tile, shapes: publishObjects(tile.shapes, project, null) }] as const,
      );
      return { ...tileset, tiles: Object.fromEntries(tiles) };
    }),
  );
}

const definitions = new WeakMap<Project, Pick<Pack, 'objectTypes' | 'enums'>>();

export function publishDefinitions(project: Project) {
  return once(definitions, project, () => ({
    objectTypes: objectTypesOf(project).map(({ name, color, width, height, pivot, tags, spriteSheet, fields }) => ({
      ...{ name, color, width, height, pivot, tags, spriteSheet },
      fields: fields.map((field) => ({
        name: field.name,
        type: field.type,
        list: !!field.list,
        enum: enumOf(project, field)?.name,
        default: gameValue(project, field),
      })),
    })),
    enums: enumsOf(project).map(({ name, values }) => ({ name, values: values.map((value) => value.name) })),
  }));
}

const objectIndexes = new WeakMap<readonly Layer[], Map<number, SceneObject>>();

const objectsIn = (layers: readonly Layer[]): readonly SceneObject[] =>
  layers.flatMap((layer) =>
    layer.kind === 'group' ? objectsIn(layer.layers) : layer.kind === 'objects' ? layer.objects : [],
  );

/** Bottom first. */
export function objectsById(layers: readonly Layer[]): ReadonlyMap<number, SceneObject> {
  return once(objectIndexes, layers, () => new Map(objectsIn(layers).map((object) => [object.id, object])));
}

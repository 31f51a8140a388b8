// What a schema cannot say: ids are unique, references lead somewhere, and sizes are within the limits.
import { InputError } from '../../errors.ts';
import type { CellGrid } from '../../scene/cells.ts';
import { flattenLayers, layersOfKind, placedObjects } from '../../scene/layers.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { SceneObject } from '../../scene/objects.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { MAX_TILE_ID, tilesetIdOf } from '../../scene/tile.ts';

type Catalogue = Omit<Project, 'scenes'>;
type Named = { id: number; name: string };

function requireUniqueIds(elements: readonly Named[], plural: string): void {
  const names = new Map<number, string>();
  for (const { id, name } of elements) {
    if (names.has(id)) {
      throw new InputError(`Two ${plural}, "${names.get(id)}" and "${name}", have the id ${id}. Give one another id.`);
    }
    names.set(id, name);
  }
}

export function checkSceneList(scenes: readonly Named[]): void {
  if (!scenes.length) throw new InputError('scenes: A project has at least one scene.');
  requireUniqueIds(scenes, 'scenes');
}

function referenceCheck(elements: readonly Named[], noun: string) {
  const known = new Set(elements.map(({ id }) => id));
  return (user: string, ids: Iterable<number | null | undefined>) => {
    for (const id of ids) {
      if (typeof id !== 'number' || known.has(id)) continue;
      throw new InputError(`${user} uses ${noun} ${id}, which the project does not have.`);
    }
  };
}

function referenceChecks({ areaTypes, surfaces }: Catalogue) {
  const requireAreas = referenceCheck(areaTypes, 'area type');
  const requireSurfaces = referenceCheck(surfaces, 'surface');
  const checkRole = ({ id, name, role }: SceneObject) => {
    const user = name ? `The object "${name}"` : `Object ${id}`;
    if (role.kind === 'area') requireAreas(user, [role.area]);
    if (role.kind === 'border') requireAreas(user, [role.fromArea, role.toArea]);
    if (role.kind === 'link') requireSurfaces(user, [role.fromSurface, role.toSurface]);
  };
  return { requireAreas, requireSurfaces, checkRole };
}

export function checkCatalogue(project: Catalogue): void {
  requireUniqueIds(project.areaTypes, 'area types');
  requireUniqueIds(project.surfaces, 'surfaces');
  requireUniqueIds(project.agentTypes, 'agent types');
  requireUniqueIds(project.tilesets, 'tilesets');
  const { requireAreas, requireSurfaces, checkRole } = referenceChecks(project);
  for (const { name, areas } of project.surfaces) requireAreas(`The surface "${name}"`, areas);
  for (const { name, surfaces, costs, forbiddenAreas } of project.agentTypes) {
    requireSurfaces(`The agent type "${name}"`, surfaces);
    requireAreas(`The agent type "${name}"`, [...Object.keys(costs).map(Number), ...forbiddenAreas]);
  }
  for (const { name, tiles } of project.tilesets) {
    for (const [tileId, { area, shapes }] of Object.entries(tiles)) {
      if (Number(tileId) > MAX_TILE_ID)
        throw new InputError(`Tile ${tileId} of "${name}" is past the last, ${MAX_TILE_ID}.`);
      requireAreas(`Tile ${tileId} of "${name}"`, [area]);
      shapes.forEach(checkRole);
    }
  }
}

function distinctCells(grid: CellGrid, keyOf: (value: number) => number = Number): Set<number> {
  const keys = new Set<number>();
  let last = -1;
  for (const chunk of Object.values(grid)) {
    for (let index = 0; index < chunk.length; index++) {
      if (!chunk[index]) continue;
      const key = keyOf(chunk[index]);
      if (key !== last) keys.add(key);
      last = key;
    }
  }
  return keys;
}

export function checkScene(project: Catalogue, scene: Scene): void {
  const { left, top, right, bottom } = scene.bounds;
  if (right <= left || bottom <= top) throw new InputError('bounds: right and bottom must lie past left and top.');
  enforceLimit('sceneTiles', Math.ceil(Math.max((right - left) / scene.tileWidth, (bottom - top) / scene.tileHeight)));

  const layers = flattenLayers(scene.layers).map(({ layer }) => layer);
  const objects = placedObjects(scene.layers).map(({ object }) => object);
  requireUniqueIds(layers, 'layers');
  requireUniqueIds(objects, 'objects');
  const { requireAreas, checkRole } = referenceChecks(project);
  requireAreas('defaultArea', [scene.defaultArea]);
  requireAreas('A painted cell', distinctCells(scene.paintedAreas));
  for (const layer of layers) if (layer.kind === 'tiles') requireAreas(`The layer "${layer.name}"`, [layer.area]);
  objects.forEach(checkRole);
}

/** Tiles of a tileset that is gone are kept, so that the project opens and the tileset can be brought back. */
export function lostTilesetWarnings({ tilesets }: Catalogue, scene: Scene): string[] {
  const used = [
    ...layersOfKind(scene.layers, 'tiles').flatMap(({ layer }) => [...distinctCells(layer.cells, tilesetIdOf)]),
    ...placedObjects(scene.layers).flatMap(({ object: { shape } }) =>
      shape.kind === 'prop' ? [tilesetIdOf(shape.tile)] : [],
    ),
  ];
  return [...new Set(used)]
    .filter((id) => !tilesets.some((tileset) => tileset.id === id))
    .map((id) => `"${scene.name}" has tiles of tileset ${id}, which the project lacks. Collision may be incomplete.`);
}

function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

function listIn(value: unknown, key: string): unknown[] {
  const list = fieldOf(value, key);
  return Array.isArray(list) ? list : [];
}

/** Takes a scene or its unchecked JSON, so that a file past a limit is refused before its contents are built. */
export function enforceSceneCounts(scene: unknown): void {
  const counts = { layers: 0, objects: 0, vertices: 0 };
  const add = (limit: keyof typeof counts, count: number) => {
    counts[limit] += count;
    enforceLimit(limit, counts[limit]);
  };
  const visit = (parent: unknown) => {
    add('layers', listIn(parent, 'layers').length);
    for (const layer of listIn(parent, 'layers')) {
      const objects = listIn(layer, 'objects');
      add('objects', objects.length);
      for (const object of objects) add('vertices', listIn(fieldOf(object, 'shape'), 'points').length);
      visit(layer);
    }
  };
  visit(scene);
}

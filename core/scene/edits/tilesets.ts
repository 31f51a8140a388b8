import { InputError } from '../../errors.ts';
import { rulesWithoutTileset } from '../auto-tiles/edits.ts';
import { tilesetIdsOfRules } from '../auto-tiles/references.ts';
import { type CellGrid, withChunks } from '../cells.ts';
import { newTileInfo } from '../defaults.ts';
import { layersOfKind, mapLayers, placedObjects } from '../layers.ts';
import { LIMITS } from '../limits.ts';
import { mapPictures, picturesOf } from '../object-types/pictures.ts';
import type { SceneObject } from '../objects.ts';
import { PAINTED_AREAS } from '../pieces/instance.ts';
import { mapCovered, piecesOf } from '../pieces/piece.ts';
import type { Project } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS, MAX_TILESET_ID, tilesetIdOf } from '../tile.ts';
import { sheetSize, type TileInfo, type Tileset } from '../tilesets.ts';
import { removeObjects } from './objects.ts';
import { changeEveryScene } from './scenes.ts';

export function changeTileset(project: Project, id: number, change: (tileset: Tileset) => Tileset): Project {
  return withFields(project, {
    tilesets: mapShared(project.tilesets, (each) => (each.id === id ? change(each) : each)),
  });
}

/** By tileset id, how many of its tiles and props lie on the scenes, or are needed by types, rule sets and pieces. */
export function tilesetUses(project: Project): Uint32Array {
  const uses = new Uint32Array(MAX_TILESET_ID + 1);
  for (const tile of picturesOf(project)) uses[tilesetIdOf(tile)]++;
  for (const ruleSet of project.tileRuleSets ?? []) for (const id of tilesetIdsOfRules(ruleSet)) uses[id]++;
  for (const { layers, instances = [] } of [...project.scenes, ...piecesOf(project)]) {
    for (const { on, under = [] } of instances.flatMap((instance) => instance.layers))
      if (on !== PAINTED_AREAS) for (const tile of under) uses[tilesetIdOf(tile)]++;
    for (const { layer } of layersOfKind(layers, 'tiles')) {
      for (const chunk of Object.values(layer.cells))
        for (let at = 0; at < chunk.length; at++) uses[tilesetIdOf(chunk[at])]++;
    }
    for (const { object } of placedObjects(layers))
      if (object.shape.kind === 'prop') uses[tilesetIdOf(object.shape.tile)]++;
  }
  return uses;
}

/**
 * A placed tile has only 8 bits for the id, so one is picked at random to make a clash between branches unlikely.
 * It skips the ids of lost tilesets, whose tiles are still on the map and would take the new pictures.
 */
export function freeTilesetId(project: Project): number {
  const uses = tilesetUses(project);
  const free = [...uses.keys()].filter((id) => id > 0 && !uses[id] && !project.tilesets.some((each) => each.id === id));
  if (!free.length) throw new InputError(`A project holds at most ${MAX_TILESET_ID} tilesets.`);
  return free[Math.floor(Math.random() * free.length)];
}

/** Why the image cannot be cut into tiles in this way, if it cannot. */
export function sheetProblem(tileset: Tileset): string | undefined {
  const { columns, rows } = sheetSize(tileset);
  const { most } = LIMITS.tileSize;
  if (Math.max(tileset.tileWidth, tileset.tileHeight) > most) return `A tile is at most ${most} pixels a side.`;
  if (!columns || !rows) return 'Not one whole tile fits in the image.';
  if (columns <= MAX_SHEET_COLUMNS && rows <= MAX_SHEET_ROWS) return undefined;
  return `A sheet holds at most ${MAX_SHEET_COLUMNS} columns and ${MAX_SHEET_ROWS} rows of tiles.`;
}

function withoutTileset(cells: CellGrid, id: number): CellGrid {
  const isOfIt = (tile: number) => tilesetIdOf(tile) === id;
  const touched = Object.entries(cells).filter(([, chunk]) => chunk.some(isOfIt));
  return withChunks(
    cells,
    new Map(touched.map(([key, chunk]) => [key, chunk.map((tile) => (isOfIt(tile) ? 0 : tile))])),
  );
}

/** Its tiles and props go with it, and what referred to those props lets go. */
export function removeTileset(project: Project, id: number): Project {
  const isItsProp = ({ shape }: SceneObject) => shape.kind === 'prop' && tilesetIdOf(shape.tile) === id;
  const withoutProps = changeEveryScene(rulesWithoutTileset(project, id), (scene) => {
    const layers = mapLayers(scene.layers, (layer) =>
      layer.kind === 'tiles' ? withFields(layer, { cells: withoutTileset(layer.cells, id) }) : layer,
    );
    const props = placedObjects(layers).flatMap(({ object }) => (isItsProp(object) ? object.id : []));
    const uncovered = mapCovered(scene, 'tiles', (tile) => (tilesetIdOf(tile) === id ? 0 : tile));
    return removeObjects(withFields(uncovered, { layers }), props);
  });
  const withoutPictures = mapPictures(withoutProps, (tile) => (tilesetIdOf(tile) === id ? 0 : tile));
  return { ...withoutPictures, tilesets: project.tilesets.filter((tileset) => tileset.id !== id) };
}

/** Sets some fields of some tiles, and keeps the rest. An undefined field is removed, and so is a tile with nothing to say. */
export function setTileFields(tileset: Tileset, tileIds: Iterable<number>, fields: Partial<TileInfo>): Tileset {
  const blank = JSON.stringify(newTileInfo());
  const tiles = { ...tileset.tiles };
  let changed = false;
  for (const id of tileIds) {
    const info = { ...(tiles[id] ?? newTileInfo()), ...fields };
    for (const [key, value] of Object.entries(fields)) if (value === undefined) Reflect.deleteProperty(info, key);
    const text = JSON.stringify(info);
    if (text === JSON.stringify(tiles[id] ?? newTileInfo())) continue;
    changed = true;
    if (tileset.image && text === blank) delete tiles[id];
    else tiles[id] = info;
  }
  return changed ? { ...tileset, tiles } : tileset;
}

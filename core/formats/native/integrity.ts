// What a schema cannot say: ids are unique, references lead somewhere, and sizes are within the limits.

import { InputError } from '../../errors.ts';
import { flattenLayers, placedObjects } from '../../scene/layers.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { npcRulesOf } from '../../scene/npcs/behaviours.ts';
import { enumsOf, objectTypesOf } from '../../scene/object-types/object-type.ts';
import { type Piece, piecesOf } from '../../scene/pieces/piece.ts';
import { enforcePieceSize } from '../../scene/pieces/saved.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { elementsOf, elementVisitor } from '../../scene/references/elements.ts';
import { ELEMENT_KINDS, ELEMENT_NOUNS, findReferred, type Named } from '../../scene/references/reference.ts';
import { holderTitle, isRule, type Visitor } from '../../scene/references/visitor.ts';
import { mapScene, mapSettings } from '../../scene/references/walk.ts';
import { MAX_TILE_ID } from '../../scene/tile.ts';
import { usedTilesetIds } from '../../scene/used-tilesets.ts';
import { within } from '../text.ts';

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

/** Nothing can be baked without its area types and surfaces. Other dead references are for the level checks. */
function requireTypes(project: Project): Visitor {
  return elementVisitor(['areaType', 'surface'], (reference, kind, holder) => {
    if (holder.kind === 'dismissal') return reference;
    if (isRule(holder) || findReferred(elementsOf(project, kind), reference)) return reference;
    throw new InputError(
      `${holderTitle(holder)} uses ${ELEMENT_NOUNS[kind]} ${reference}, which the project does not have.`,
    );
  });
}

/** All but the scenes. */
export function checkSettings(project: Project): void {
  for (const kind of ELEMENT_KINDS) {
    if (kind !== 'scene') requireUniqueIds(elementsOf(project, kind), `${ELEMENT_NOUNS[kind]}s`);
  }
  for (const { name, states } of npcRulesOf(project).behaviours) requireUniqueIds(states, `states of "${name}"`);
  for (const { name, fields } of objectTypesOf(project)) requireUniqueIds(fields, `fields of "${name}"`);
  for (const { name, values } of enumsOf(project)) requireUniqueIds(values, `values of "${name}"`);
  requireUniqueIds(project.tilesets, 'tilesets');
  requireUniqueIds([...(project.prefabs ?? []), ...(project.stamps ?? [])], 'prefabs or stamps');
  piecesOf(project).forEach(checkPiece);
  requireUniqueIds(project.tileRuleSets ?? [], 'rule sets');
  for (const { name, groups } of project.tileRuleSets ?? []) requireUniqueIds(groups, `groups of "${name}"`);
  for (const { values = {} } of project.tilesets) enforceLimit('values', Object.keys(values).length);
  for (const { name, tiles } of project.tilesets) {
    const tileId = Object.keys(tiles).find((id) => Number(id) > MAX_TILE_ID);
    if (tileId) throw new InputError(`Tile ${tileId} of "${name}" is past the last, ${MAX_TILE_ID}.`);
  }
  mapSettings(project, requireTypes(project));
}

/** All that can be checked without the scene's project. */
export function checkSceneAlone(scene: Scene): void {
  const { left, top, right, bottom } = scene.bounds;
  if (right <= left || bottom <= top) throw new InputError('bounds: right and bottom must lie past left and top.');
  enforceLimit('sceneTiles', Math.ceil(Math.max((right - left) / scene.tileWidth, (bottom - top) / scene.tileHeight)));

  const layers = flattenLayers(scene.layers).map(({ layer }) => layer);
  const objects = placedObjects(scene.layers).map(({ object }) => object);
  requireUniqueIds(layers, 'layers');
  requireUniqueIds(objects, 'objects');
  enforceLimit('instances', scene.instances?.length ?? 0);
  requireUniqueIds(scene.instances?.map(({ id, x, y }) => ({ id, name: `${x}, ${y}` })) ?? [], 'instances');
  for (const { piece } of scene.prefabBases ?? []) checkPiece(piece);
}

function checkPiece(piece: Piece): void {
  within(`"${piece.name}"`, () => {
    enforceSceneCounts(piece);
    checkSceneAlone(piece);
    enforcePieceSize(piece);
  });
}

export function checkScene(project: Project, scene: Scene): void {
  checkSceneAlone(scene);
  mapScene(scene, requireTypes(project));
}

/** Tiles of a tileset that is gone are kept, so that the project opens and the tileset can be brought back. */
export function lostTilesetWarnings({ tilesets }: Project, scene: Scene): string[] {
  return [...usedTilesetIds(scene)]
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

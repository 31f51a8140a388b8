// The reference walker: the one place that knows where a document refers to something. See visitor.ts for its use.

import type { CellGrid } from '../cells.ts';
import { type Layer, mapLayers } from '../layers.ts';
import { mapBases, mapCovered, mapPieces, type Piece } from '../pieces/piece.ts';
import type { AgentType, Project, Scene } from '../project.ts';
import { mapSet, mapShared, withFields } from '../sharing.ts';
import type { Tileset } from '../tilesets.ts';
import { mapDismissals } from './in-dismissals.ts';
import { type Home, mapObject, mapObjectType, mapProperties } from './in-objects.ts';
import { mapRules } from './in-rules.ts';
import { type Holder, type Visitor, visit, visitId } from './visitor.ts';

function optionalArea(area: number | undefined, visitor: Visitor, holder: Holder): number | undefined {
  return area === undefined ? area : (visitId(visitor.areaType, area, holder) ?? undefined);
}

/** The visitor sees each area type once, however many cells have it. */
function mapPaintedAreas(grid: CellGrid, visitor: Visitor, holder: Holder): CellGrid {
  if (!visitor.areaType) return grid;
  const answers = new Map([[0, 0]]);
  const answerFor = (area: number) => {
    const answer = answers.get(area) ?? visitId(visitor.areaType, area, holder) ?? area;
    answers.set(area, answer);
    return answer;
  };
  const changes = (chunk: Uint32Array) => {
    let found = false;
    for (let at = 0; at < chunk.length; at++) {
      if ((at === 0 || chunk[at] !== chunk[at - 1]) && answerFor(chunk[at]) !== chunk[at]) found = true;
    }
    return found;
  };
  const changed = Object.entries(grid).flatMap(([key, chunk]) => (changes(chunk) ? [[key, chunk.map(answerFor)]] : []));
  return withFields(grid, Object.fromEntries(changed));
}

/** Without the layers that a group holds. */
export function mapLayer(layer: Layer, visitor: Visitor, home: Home): Layer {
  const holder = { kind: 'layer', name: layer.name } as const;
  const mapped = mapProperties(layer, visitor, home, holder);
  if (mapped.kind === 'tiles') return withFields(mapped, { area: optionalArea(mapped.area, visitor, holder) });
  if (mapped.kind !== 'objects') return mapped;
  return withFields(mapped, { objects: mapShared(mapped.objects, (object) => mapObject(object, visitor, home)) });
}

/** The visitor does not see the references that stay inside the piece, since they lead to no object of a scene. */
function mapPiece(piece: Piece, visitor: Visitor): Piece {
  const { object } = visitor;
  if (!object) return mapScene(piece, visitor);
  return mapScene(piece, { ...visitor, object: (to, holder) => (to.scene === piece.id ? to : object(to, holder)) });
}

function mapInstances(scene: Scene, visitor: Visitor): Scene {
  const holder = { kind: 'cell', name: scene.name } as const;
  const mapped = mapBases(scene, (piece) => mapPiece(piece, visitor));
  if (!visitor.areaType) return mapped;
  return mapCovered(mapped, 'areas', (area) => visitId(visitor.areaType, area, holder) ?? area);
}

/** `newId` is the id that the scene is about to get, if that changes. */
export function mapScene(scene: Scene, visitor: Visitor, newId = scene.id): Scene {
  const home = { before: scene.id, after: newId };
  const holder = { kind: 'scene', name: scene.name } as const;
  return withFields(mapProperties(mapInstances(scene, visitor), visitor, home, holder), {
    id: newId,
    joins: scene.joins && mapSet(scene.joins, (join) => visit(visitor.scene, join, holder)),
    defaultArea: visitId(visitor.areaType, scene.defaultArea, holder) ?? scene.defaultArea,
    paintedAreas: mapPaintedAreas(scene.paintedAreas, visitor, { kind: 'cell', name: scene.name }),
    layers: mapLayers(scene.layers, (layer) => mapLayer(layer, visitor, home)),
    dismissed: mapDismissals(scene, visitor, home),
  });
}

function mapTileset(tileset: Tileset, visitor: Visitor): Tileset {
  const changed = Object.entries(tileset.tiles).flatMap(([id, tile]) => {
    const mapped = withFields(tile, {
      area: optionalArea(tile.area, visitor, { kind: 'tile', name: `${id} of "${tileset.name}"` }),
      shapes: mapShared(tile.shapes, (shape) => mapObject(shape, visitor, null)),
    });
    return mapped === tile ? [] : [[id, mapped]];
  });
  return withFields(tileset, { tiles: withFields(tileset.tiles, Object.fromEntries(changed)) });
}

function mapAgentType(agent: AgentType, visitor: Visitor): AgentType {
  const holder = { kind: 'agentType', name: agent.name } as const;
  const priced = Object.keys(agent.costs).map(Number);
  const answers = priced.map((area) => visitId(visitor.areaType, area, holder));
  const costs = answers.flatMap((area, index) => (area === null ? [] : [[area, agent.costs[priced[index]]]]));
  return withFields(agent, {
    surfaces: mapSet(agent.surfaces, (surface) => visitId(visitor.surface, surface, holder)),
    costs: answers.every((area, index) => area === priced[index]) ? agent.costs : Object.fromEntries(costs),
    forbiddenAreas: mapSet(agent.forbiddenAreas, (area) => visitId(visitor.areaType, area, holder)),
    abilities: mapSet(agent.abilities, (key) => visit(visitor.key, key, holder)),
  });
}

/** All that the scenes share. */
export function mapSettings(project: Project, visitor: Visitor): Project {
  const withPieces = mapPieces(project, (piece) => mapPiece(piece, visitor));
  return withFields(withPieces, {
    linkArea: optionalArea(project.linkArea, visitor, { kind: 'project', name: project.name }),
    homeSurface:
      project.homeSurface &&
      (visitId(visitor.surface, project.homeSurface, { kind: 'project', name: project.name }) ?? undefined),
    surfaces: mapShared(project.surfaces, (surface) => {
      const holder = { kind: 'surface', name: surface.name } as const;
      return withFields(surface, { areas: mapSet(surface.areas, (area) => visitId(visitor.areaType, area, holder)) });
    }),
    agentTypes: mapShared(project.agentTypes, (agent) => mapAgentType(agent, visitor)),
    objectTypes: project.objectTypes && mapShared(project.objectTypes, (type) => mapObjectType(type, visitor)),
    tilesets: mapShared(project.tilesets, (tileset) => mapTileset(tileset, visitor)),
    dismissed: mapDismissals(project, visitor, null),
    npcs: project.npcs && mapRules(project.npcs, visitor),
  });
}

export function mapReferences(project: Project, visitor: Visitor): Project {
  const scenes = mapShared(project.scenes, (scene) => mapScene(scene, visitor));
  return withFields(mapSettings(project, visitor), { scenes });
}

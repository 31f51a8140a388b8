import type { AgentType, AreaType, Project, Surface } from '../scene/project.ts';
import type { TileInfo, Tileset } from '../scene/tilesets.ts';
import { FITS } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { readNpcRules } from './read-npcs.ts';
import { readDefinitions } from './read-object-types.ts';
import { readObject } from './read-objects.ts';
import { readAnimation, readSpriteSheet } from './read-sprite-sheets.ts';
import { optional, readImageRef, readList, readPoint, readProperties, readSize, required } from './read-values.ts';

function readAreaType(areaType: stored.AreaType): AreaType {
  return { id: areaType.id(), name: areaType.name(), color: areaType.color(), cost: areaType.cost() };
}

function readSurface(surface: stored.Surface): Surface {
  const areas = [...(surface.areasArray() ?? [])];
  return { id: surface.id(), name: surface.name(), areas, overSolids: surface.overSolids() };
}

function readAgentType(agent: stored.AgentType): AgentType {
  const costs = readList(
    agent.costsLength(),
    (index) => agent.costs(index),
    (entry) => [entry.area(), entry.cost()] as const,
  );
  return {
    id: agent.id(),
    name: agent.name(),
    radius: agent.radius(),
    speed: agent.speed(),
    surfaces: [...(agent.surfacesArray() ?? [])],
    costs: Object.fromEntries(costs),
    forbiddenAreas: [...(agent.forbiddenAreasArray() ?? [])],
    abilities: readList(agent.abilitiesLength(), (index) => agent.abilities(index), String),
    ...optional('acceleration', agent.acceleration()),
    ...optional('turnRate', agent.turnRate()),
    ...optional('seats', agent.seats()),
    ...optional('spriteSheet', readSpriteSheet(agent.spriteSheet())),
  };
}

function readTileInfo(tile: stored.TileInfo): [id: number, TileInfo] {
  const animation = readAnimation(tile);
  const imageSize = tile.imageSize();
  const info = {
    className: tile.className(),
    solid: tile.solid(),
    shapes: readList(
      tile.shapesLength(),
      (index) => tile.shapes(index),
      (shape) => readObject(shape),
    ),
    ...optional('area', tile.area()),
    ...optional('animation', animation.length ? animation : null),
    ...(tile.foot() >= 0 && { foot: tile.foot() }),
    ...optional('image', readImageRef(tile.image())),
    ...optional('imageRect', imageSize && { ...readPoint(tile.imagePosition()), ...readSize(imageSize) }),
    properties: readProperties(tile),
  };
  return [tile.id(), info];
}

function readTileset(tileset: stored.Tileset): Tileset {
  const tileSize = readSize(tileset.tileSize());
  const fit = required(FITS.at(tileset.fit()));
  return {
    id: tileset.id(),
    name: tileset.name(),
    tileWidth: tileSize.width,
    tileHeight: tileSize.height,
    image: readImageRef(tileset.image()),
    margin: tileset.margin(),
    spacing: tileset.spacing(),
    drawOffset: readPoint(tileset.drawOffset()),
    ...optional('fitToCell', fit === 'none' ? null : fit),
    tiles: Object.fromEntries(readList(tileset.tilesLength(), (index) => tileset.tiles(index), readTileInfo)),
    terrainSets: [],
    properties: readProperties(tileset),
  };
}

/** All that the scenes share, with no scenes. */
export function readProject(pack: stored.Pack): Project {
  const areaTypes = readList(pack.areaTypesLength(), (index) => pack.areaTypes(index), readAreaType);
  const surfaces = readList(pack.surfacesLength(), (index) => pack.surfaces(index), readSurface);
  return {
    name: pack.name(),
    tilesets: readList(pack.tilesetsLength(), (index) => pack.tilesets(index), readTileset),
    areaTypes,
    ...optional('linkArea', areaTypes.find(({ id }) => id === pack.linkArea())?.id ?? null),
    surfaces,
    ...optional('homeSurface', surfaces.slice(1).find(({ id }) => id === pack.homeSurface())?.id ?? null),
    agentTypes: readList(pack.agentTypesLength(), (index) => pack.agentTypes(index), readAgentType),
    ...readDefinitions(pack),
    scenes: [],
    ...optional('npcs', readNpcRules(pack.npcs())),
    properties: readProperties(pack),
  };
}

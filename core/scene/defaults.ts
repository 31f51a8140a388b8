import type { GroupLayer, ImageLayer, ObjectLayer, TileLayer } from './layers.ts';
import type { Figure, Role, SceneObject } from './objects.ts';
import type { AgentType, AreaType, Project, Scene, Surface } from './project.ts';
import type { TileInfo, Tileset } from './tilesets.ts';

/** The ids that a new project gives its area types. */
export const AREA = { walkable: 1, notWalkable: 2, jump: 3, terrain: 4, road: 5, shore: 6, bank: 7, water: 8 } as const;
/** The ids that a new project gives its surfaces. */
export const SURFACE = { land: 1, water: 2, air: 3 } as const;

export const DEFAULT_TILE_SIZE = 16;
const DEFAULT_SPEED = 60;

function defaultAreaTypes(): AreaType[] {
  return [
    { id: AREA.walkable, name: 'Walkable', color: '#4cc9f0', cost: 1 },
    { id: AREA.notWalkable, name: 'Not Walkable', color: '#e5484d', cost: 1 },
    { id: AREA.jump, name: 'Jump', color: '#c084fc', cost: 2 },
    { id: AREA.terrain, name: 'Terrain', color: '#65c466', cost: 1 },
    { id: AREA.road, name: 'Road', color: '#f5c451', cost: 1 },
    { id: AREA.shore, name: 'Shore', color: '#5eead4', cost: 1 },
    { id: AREA.bank, name: 'Bank', color: '#c08552', cost: 1 },
    { id: AREA.water, name: 'Water', color: '#3b6cf6', cost: 1 },
  ];
}

function defaultSurfaces(): Surface[] {
  const all: number[] = Object.values(AREA);
  const dry = all.filter((area) => area !== AREA.water && area !== AREA.notWalkable);
  return [
    { id: SURFACE.land, name: 'land', areas: dry, overSolids: false },
    { id: SURFACE.water, name: 'water', areas: [AREA.shore, AREA.water], overSolids: false },
    { id: SURFACE.air, name: 'air', areas: all, overSolids: true },
  ];
}

export function newAgentType(id: number, name: string, radius: number, surface: number = SURFACE.land): AgentType {
  return { id, name, radius, speed: DEFAULT_SPEED, surfaces: [surface], costs: {}, forbiddenAreas: [], abilities: [] };
}

export function newProject(name: string, scenes: Scene[] = []): Project {
  return {
    name,
    tilesets: [],
    areaTypes: defaultAreaTypes(),
    linkArea: AREA.jump,
    surfaces: defaultSurfaces(),
    agentTypes: [newAgentType(1, 'small', 4), newAgentType(2, 'medium', 8), newAgentType(3, 'large', 16)],
    scenes,
    properties: [],
  };
}

/** A scene with no layers, its size given in tiles. */
export function newScene(
  id: number,
  name: string,
  columns: number,
  rows: number,
  tileWidth = DEFAULT_TILE_SIZE,
  tileHeight = tileWidth,
): Scene {
  const bounds = { left: 0, top: 0, right: columns * tileWidth, bottom: rows * tileHeight };
  return {
    id,
    name,
    bounds,
    tileWidth,
    tileHeight,
    defaultArea: AREA.walkable,
    paintedAreas: {},
    layers: [],
    properties: [],
  };
}

function layerBase(id: number, name: string) {
  return { id, name, visible: true, locked: false, opacity: 1, offset: { x: 0, y: 0 }, properties: [] };
}

export function newTileLayer(id: number, name: string): TileLayer {
  return { kind: 'tiles', ...layerBase(id, name), solid: false, cells: {} };
}

export function newObjectLayer(id: number, name: string): ObjectLayer {
  return { kind: 'objects', ...layerBase(id, name), objects: [] };
}

export function newImageLayer(id: number, name: string): ImageLayer {
  return { kind: 'image', ...layerBase(id, name), image: null, repeatX: false, repeatY: false };
}

export function newGroupLayer(id: number, name: string): GroupLayer {
  return { kind: 'group', ...layerBase(id, name), layers: [] };
}

export function newObject(id: number, { x, y, rotation, shape }: Figure, role: Role, name = ''): SceneObject {
  return { id, name, className: '', visible: true, x, y, rotation, shape, role, properties: [] };
}

export function newTileset(id: number, name: string, tileWidth: number, tileHeight = tileWidth): Tileset {
  const layout = { tileWidth, tileHeight, image: null, margin: 0, spacing: 0, drawOffset: { x: 0, y: 0 } };
  return { id, name, ...layout, tiles: {}, terrainSets: [], properties: [] };
}

export function newTileInfo(): TileInfo {
  return { className: '', solid: false, shapes: [], properties: [] };
}

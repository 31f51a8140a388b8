import type { Builder, Offset } from 'flatbuffers';
import type { BakedLink, MeshData } from '../bake/mesh-data.ts';
import type { AgentType, AreaType, Surface } from '../scene/project.ts';
import { encodeDeltas } from './deltas.ts';
import * as stored from './generated/schema.ts';
import { writeRouteIndex } from './write-indexes.ts';
import { writeSpriteSheet } from './write-sprite-sheets.ts';
import { writeIntegers, writeList, writePoint, writeText, writeTexts } from './write-values.ts';

export function writeAreaType(builder: Builder, areaType: AreaType): Offset {
  const name = writeText(builder, areaType.name);
  const color = writeText(builder, areaType.color);
  stored.AreaType.startAreaType(builder);
  stored.AreaType.addCost(builder, areaType.cost);
  stored.AreaType.addId(builder, areaType.id);
  stored.AreaType.addName(builder, name);
  stored.AreaType.addColor(builder, color);
  return stored.AreaType.endAreaType(builder);
}

export function writeSurface(builder: Builder, surface: Surface): Offset {
  const name = writeText(builder, surface.name);
  const areas = writeIntegers(builder, surface.areas);
  stored.Surface.startSurface(builder);
  stored.Surface.addId(builder, surface.id);
  stored.Surface.addName(builder, name);
  stored.Surface.addAreas(builder, areas);
  stored.Surface.addOverSolids(builder, surface.overSolids);
  return stored.Surface.endSurface(builder);
}

function writeAreaCost(builder: Builder, [area, cost]: [string, number]): Offset {
  stored.AreaCost.startAreaCost(builder);
  stored.AreaCost.addCost(builder, cost);
  stored.AreaCost.addArea(builder, Number(area));
  return stored.AreaCost.endAreaCost(builder);
}

export function writeAgentType(builder: Builder, agent: AgentType): Offset {
  const name = writeText(builder, agent.name);
  const surfaces = writeIntegers(builder, agent.surfaces);
  const costs = writeList(builder, Object.entries(agent.costs), writeAreaCost);
  const forbiddenAreas = writeIntegers(builder, agent.forbiddenAreas);
  const abilities = writeTexts(builder, agent.abilities);
  const spriteSheet = writeSpriteSheet(builder, agent.spriteSheet);
  stored.AgentType.startAgentType(builder);
  stored.AgentType.addAcceleration(builder, agent.acceleration ?? 0);
  stored.AgentType.addTurnRate(builder, agent.turnRate ?? 0);
  stored.AgentType.addSeats(builder, agent.seats ?? 0);
  stored.AgentType.addRadius(builder, agent.radius);
  stored.AgentType.addSpeed(builder, agent.speed);
  stored.AgentType.addId(builder, agent.id);
  stored.AgentType.addName(builder, name);
  stored.AgentType.addSurfaces(builder, surfaces);
  stored.AgentType.addCosts(builder, costs);
  stored.AgentType.addForbiddenAreas(builder, forbiddenAreas);
  stored.AgentType.addAbilities(builder, abilities);
  stored.AgentType.addSpriteSheet(builder, spriteSheet);
  return stored.AgentType.endAgentType(builder);
}

const MESH_ARRAYS = [
  ['chunkPolygonStart', stored.Mesh.addChunkPolygonStart],
  ['regionArea', stored.Mesh.addRegionArea],
  ['regionDoorStart', stored.Mesh.addRegionDoorStart],
  ['regionDoors', stored.Mesh.addRegionDoors],
  ['regionNeighbourStart', stored.Mesh.addRegionNeighbourStart],
  ['regionNeighbours', stored.Mesh.addRegionNeighbours],
] as const;

/** The long arrays, each with the stride of its deltas. */
const DELTA_ARRAYS = [
  ['polygonEdgeStart', stored.Mesh.addPolygonEdgeStartDeltas, 1],
  ['polygonRegion', stored.Mesh.addPolygonRegionDeltas, 1],
  ['edgePoints', stored.Mesh.addEdgePointsDeltas, 2],
  ['edgeTwin', stored.Mesh.addEdgeTwinDeltas, 1],
] as const;

export function writeMesh(builder: Builder, mesh: MeshData): Offset {
  const vectors = [
    ...MESH_ARRAYS.map(([name, add]) => ({ add, offset: writeIntegers(builder, mesh[name]) })),
    ...DELTA_ARRAYS.map(([name, add, stride]) => ({
      add,
      offset: builder.createByteVector(encodeDeltas(mesh[name], stride)),
    })),
  ];
  const index = mesh.index ? writeRouteIndex(builder, mesh.index) : 0;
  stored.Mesh.startMesh(builder);
  stored.Mesh.addRadius(builder, mesh.radius);
  stored.Mesh.addSurface(builder, mesh.surface);
  for (const { add, offset } of vectors) add(builder, offset);
  stored.Mesh.addIndex(builder, index);
  return stored.Mesh.endMesh(builder);
}

export function writeLink(builder: Builder, link: BakedLink): Offset {
  stored.Link.startLink(builder);
  stored.Link.addStart(builder, writePoint(builder, link.from));
  stored.Link.addFinish(builder, writePoint(builder, link.to));
  stored.Link.addObjectId(builder, link.objectId);
  return stored.Link.endLink(builder);
}

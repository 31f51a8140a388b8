import type { BakedLink, BakedScene, MeshData } from '../bake/mesh-data.ts';
import { type CellGrid, CHUNK_CELLS, chunkKey } from '../scene/cells.ts';
import type { Layer } from '../scene/layers.ts';
import type { Scene } from '../scene/project.ts';
import { decodeRuns } from './cell-runs.ts';
import { decodeDeltas } from './deltas.ts';
import { LAYER_KINDS } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { damaged } from './pack-error.ts';
import { readLandmarks, readRouteIndex } from './read-indexes.ts';
import { readObject } from './read-objects.ts';
import {
  deeper,
  optional,
  readImageRef,
  readList,
  readPoint,
  readProperties,
  readSize,
  required,
} from './read-values.ts';
import type { TargetListener } from './roles.ts';
import { readScenePlace } from './world.ts';

function readChunk(chunk: stored.CellChunk): [key: string, Uint32Array] {
  const cells = chunk.cellsArray() ?? decodeRuns(required(chunk.paletteArray()), required(chunk.runsArray()));
  if (cells.length !== CHUNK_CELLS * CHUNK_CELLS) throw damaged(`a chunk has ${cells.length} cells`);
  return [chunkKey(chunk.column(), chunk.row()), cells];
}

function readGrid(length: number, at: (index: number) => stored.CellChunk | null): CellGrid {
  return Object.fromEntries(readList(length, at, readChunk));
}

function readLayers(owner: stored.Scene | stored.Layer, depth: number, onTarget: TargetListener): Layer[] {
  return readList(
    owner.layersLength(),
    (index) => owner.layers(index),
    (layer) => readLayer(layer, deeper(depth), onTarget),
  );
}

function readLayer(layer: stored.Layer, depth: number, onTarget: TargetListener): Layer {
  const kind = required(LAYER_KINDS.at(layer.kind()));
  const base = {
    id: layer.id(),
    name: layer.name(),
    visible: layer.visible(),
    locked: false,
    opacity: layer.opacity(),
    offset: readPoint(layer.offset()),
    ...optional('tint', layer.tint()),
    properties: readProperties(layer),
  };
  switch (kind) {
    case 'tiles':
      return {
        kind,
        ...base,
        cells: readGrid(layer.chunksLength(), (index) => layer.chunks(index)),
        solid: layer.solid(),
        ...optional('area', layer.area()),
        ...optional('overhead', layer.overhead()),
        ...optional('cellSize', layer.cellSize() && readSize(layer.cellSize())),
      };
    case 'objects':
      return {
        kind,
        ...base,
        objects: readList(
          layer.objectsLength(),
          (index) => layer.objects(index),
          (object) => readObject(object, onTarget),
        ),
      };
    case 'image':
      return { kind, ...base, image: readImageRef(layer.image()), repeatX: layer.repeatX(), repeatY: layer.repeatY() };
    case 'group':
      return { kind, ...base, layers: readLayers(layer, depth, onTarget) };
  }
}

export function readScene(scene: stored.Scene, onTarget: TargetListener): Scene {
  const tileSize = readSize(scene.tileSize());
  return {
    id: scene.id(),
    name: scene.name(),
    ...readScenePlace(scene),
    tileWidth: tileSize.width,
    tileHeight: tileSize.height,
    ...optional('background', scene.background()),
    defaultArea: scene.defaultArea(),
    paintedAreas: readGrid(scene.paintedAreasLength(), (index) => scene.paintedAreas(index)),
    layers: readLayers(scene, 0, onTarget),
    properties: readProperties(scene),
  };
}

const unsigned = ({ buffer }: Int32Array) => new Uint32Array(buffer);

function readMesh(mesh: stored.Mesh): MeshData {
  const index = mesh.index();
  return {
    ...(index && { index: readRouteIndex(index) }),
    surface: mesh.surface(),
    radius: mesh.radius(),
    chunkPolygonStart: mesh.chunkPolygonStartArray() ?? new Uint32Array(),
    polygonEdgeStart: mesh.polygonEdgeStartArray() ?? unsigned(decodeDeltas(mesh.polygonEdgeStartDeltasArray())),
    polygonRegion: mesh.polygonRegionArray() ?? unsigned(decodeDeltas(mesh.polygonRegionDeltasArray())),
    edgePoints: mesh.edgePointsArray() ?? decodeDeltas(mesh.edgePointsDeltasArray(), 2),
    edgeTwin: mesh.edgeTwinArray() ?? decodeDeltas(mesh.edgeTwinDeltasArray()),
    regionArea: mesh.regionAreaArray() ?? new Uint32Array(),
    regionDoorStart: mesh.regionDoorStartArray() ?? new Uint32Array(),
    regionDoors: mesh.regionDoorsArray() ?? new Uint32Array(),
    regionNeighbourStart: mesh.regionNeighbourStartArray() ?? new Uint32Array(),
    regionNeighbours: mesh.regionNeighboursArray() ?? new Uint32Array(),
  };
}

function readLink(link: stored.Link): BakedLink {
  return { objectId: link.objectId(), from: readPoint(link.start()), to: readPoint(link.finish()) };
}

export function readBakedScene(scene: stored.Scene): BakedScene {
  const landmarks = readList(scene.landmarksLength(), (index) => scene.landmarks(index), readLandmarks);
  return {
    ...(landmarks.length && { landmarks }),
    meshes: readList(scene.meshesLength(), (index) => scene.meshes(index), readMesh),
    links: readList(scene.linksLength(), (index) => scene.links(index), readLink),
  };
}

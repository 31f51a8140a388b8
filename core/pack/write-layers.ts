import type { Builder, Offset } from 'flatbuffers';
import { type CellGrid, CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import type { Layer } from '../scene/layers.ts';
import { encodeRuns } from './cell-runs.ts';
import { LAYER_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import type { SpellRole } from './roles.ts';
import { writeObject } from './write-objects.ts';
import {
  writeImageRef,
  writeIntegers,
  writeList,
  writePoint,
  writeProperties,
  writeSize,
  writeText,
} from './write-values.ts';

function writeChunk(builder: Builder, chunk: { left: number; top: number; cells: Uint32Array }): Offset {
  const encoded = encodeRuns(chunk.cells);
  const cells = encoded ? 0 : writeIntegers(builder, chunk.cells);
  const palette = encoded ? writeIntegers(builder, encoded.palette) : 0;
  const runs = encoded ? builder.createByteVector(encoded.runs) : 0;
  stored.CellChunk.startCellChunk(builder);
  stored.CellChunk.addColumn(builder, chunk.left / CHUNK_CELLS);
  stored.CellChunk.addRow(builder, chunk.top / CHUNK_CELLS);
  stored.CellChunk.addCells(builder, cells);
  stored.CellChunk.addPalette(builder, palette);
  stored.CellChunk.addRuns(builder, runs);
  return stored.CellChunk.endCellChunk(builder);
}

/** Sorted, since the order of a grid's keys depends on the order in which it was painted. */
export function writeGrid(builder: Builder, grid: CellGrid): Offset {
  const chunks = Object.entries(grid).map(([key, cells]) => ({ ...chunkRange(key), cells }));
  chunks.sort((a, b) => a.top - b.top || a.left - b.left);
  return writeList(builder, chunks, writeChunk);
}

export function writeLayer(builder: Builder, layer: Layer, spell: SpellRole): Offset {
  const name = writeText(builder, layer.name);
  const tint = writeText(builder, layer.tint);
  const properties = writeProperties(builder, layer.properties);
  const chunks = layer.kind === 'tiles' ? writeGrid(builder, layer.cells) : 0;
  const objects =
    layer.kind === 'objects'
      ? writeList(builder, layer.objects, (_, object) => writeObject(builder, object, spell))
      : 0;
  const image = layer.kind === 'image' ? writeImageRef(builder, layer.image) : 0;
  const layers =
    layer.kind === 'group' ? writeList(builder, layer.layers, (_, child) => writeLayer(builder, child, spell)) : 0;
  stored.Layer.startLayer(builder);
  stored.Layer.addOffset(builder, writePoint(builder, layer.offset));
  stored.Layer.addOpacity(builder, layer.opacity);
  stored.Layer.addId(builder, layer.id);
  stored.Layer.addName(builder, name);
  stored.Layer.addTint(builder, tint);
  stored.Layer.addProperties(builder, properties);
  stored.Layer.addChunks(builder, chunks);
  stored.Layer.addObjects(builder, objects);
  stored.Layer.addImage(builder, image);
  stored.Layer.addLayers(builder, layers);
  if (layer.kind === 'tiles') {
    stored.Layer.addCellSize(builder, writeSize(builder, layer.cellSize));
    stored.Layer.addArea(builder, layer.area ?? 0);
    stored.Layer.addSolid(builder, layer.solid);
    stored.Layer.addOverhead(builder, layer.overhead ?? false);
  }
  if (layer.kind === 'image') {
    stored.Layer.addRepeatX(builder, layer.repeatX);
    stored.Layer.addRepeatY(builder, layer.repeatY);
  }
  stored.Layer.addVisible(builder, layer.visible);
  stored.Layer.addKind(builder, LAYER_KINDS.indexOf(layer.kind));
  return stored.Layer.endLayer(builder);
}

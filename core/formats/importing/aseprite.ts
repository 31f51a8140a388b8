// LDtk and Tiled take Aseprite files as tilesets, which neither a browser nor a game can draw.
// The ase-parser package needs Node's zlib, which core/ may not use.
import { InputError } from '../../errors.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { extensionOf } from '../paths.ts';
import { encodePng } from '../png.ts';
import { decompress } from '../syntax/decompress.ts';

const MAGIC = 0xa5e0;
const HEADER = { magic: 4, width: 8, height: 10, bitsAPixel: 12, flags: 14, clearIndex: 28, firstFrame: 128 };
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;
const CHUNK = { oldPalette: 0x0004, layer: 0x2004, cel: 0x2005, palette: 0x2019 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const CEL_TYPE = { raw: 0, compressed: 2 };
const RGBA = 4;

interface Layer {
  shows: boolean;
  isBackground: boolean;
  blendsNormally: boolean;
  /** From 0 to 1. */
  opacity: number;
}

const bytesOf = (view: DataView, from: number) =>
  new Uint8Array(view.buffer, view.byteOffset + from, view.byteLength - from);

/** The contents of the first frame's chunks, by type. */
function chunksOf(file: DataView): Map<number, DataView[]> {
  const chunks = new Map(Object.values(CHUNK).map((type): [number, DataView[]] => [type, []]));
  const end = HEADER.firstFrame + file.getUint32(HEADER.firstFrame, true);
  for (let at = HEADER.firstFrame + FRAME_HEADER_BYTES; at < end; ) {
    const size = file.getUint32(at, true);
    if (size < CHUNK_HEADER_BYTES || at + size > file.byteLength) throw new RangeError('A chunk does not fit.');
    const contents = new DataView(file.buffer, file.byteOffset + at + CHUNK_HEADER_BYTES, size - CHUNK_HEADER_BYTES);
    chunks.get(file.getUint16(at + 4, true))?.push(contents);
    at += size;
  }
  return chunks;
}

function readPalette(chunks: Map<number, DataView[]>): Uint8Array {
  const colors = new Uint8Array(256 * RGBA);
  for (const chunk of chunks.get(CHUNK.oldPalette) ?? []) {
    for (let packets = chunk.getUint16(0, true), at = 2, index = 0; packets > 0; packets--) {
      index += chunk.getUint8(at++);
      for (let left = chunk.getUint8(at++) || 256; left > 0; left--, at += 3) {
        colors.set([...bytesOf(chunk, at).subarray(0, 3), 255], RGBA * index++);
      }
    }
  }
  for (const chunk of chunks.get(CHUNK.palette) ?? []) {
    const last = Math.min(chunk.getUint32(8, true), 255);
    for (let index = chunk.getUint32(4, true), at = 20; index <= last; index++) {
      colors.set(bytesOf(chunk, at + 2).subarray(0, RGBA), RGBA * index);
      const isNamed = chunk.getUint16(at, true) & 1;
      at += isNamed ? 8 + chunk.getUint16(at + 6, true) : 6;
    }
  }
  return colors;
}

function readLayers(chunks: readonly DataView[], hasOpacity: boolean): Layer[] {
  const showsAtDepth: boolean[] = [];
  return chunks.map((chunk) => {
    const [flags, depth] = [chunk.getUint16(0, true), chunk.getUint16(4, true)];
    const shows =
      !!(flags & LAYER_FLAG.visible) && !(flags & LAYER_FLAG.reference) && (showsAtDepth[depth - 1] ?? true);
    showsAtDepth[depth] = shows;
    return {
      shows,
      isBackground: !!(flags & LAYER_FLAG.background),
      blendsNormally: chunk.getUint16(10, true) === 0,
      opacity: hasOpacity ? chunk.getUint8(12) / 255 : 1,
    };
  });
}

function celPixels(cel: DataView, count: number, file: DataView, palette: Uint8Array, layer: Layer): Uint8Array {
  const depth = file.getUint16(HEADER.bitsAPixel, true) / 8;
  const stored = bytesOf(cel, 20);
  const values = cel.getUint16(7, true) === CEL_TYPE.raw ? stored : decompress('zlib', stored, count * depth);
  if (![1, 2, RGBA].includes(depth) || values.length < count * depth) throw new RangeError('Pixels are missing.');
  if (depth === RGBA) return values;
  const clearIndex = layer.isBackground ? -1 : file.getUint8(HEADER.clearIndex);
  const pixels = new Uint8Array(RGBA * count);
  for (let i = 0; i < count; i++) {
    const value = values[depth * i];
    if (depth === 2) pixels.set([value, value, value, values[2 * i + 1]], RGBA * i);
    else if (value !== clearIndex) pixels.set(palette.subarray(RGBA * value, RGBA * (value + 1)), RGBA * i);
  }
  return pixels;
}

function blend(canvas: Uint8ClampedArray, to: number, pixels: Uint8Array, from: number, opacity: number): void {
  const over = (pixels[from + 3] / 255) * opacity;
  if (!over) return;
  const under = (canvas[to + 3] / 255) * (1 - over);
  for (let i = 0; i < 3; i++) canvas[to + i] = (pixels[from + i] * over + canvas[to + i] * under) / (over + under);
  canvas[to + 3] = 255 * (over + under);
}

function flatten(file: DataView): Uint8Array {
  if (file.getUint16(HEADER.magic, true) !== MAGIC) throw new InputError('It is not an Aseprite file.');
  const [width, height] = [file.getUint16(HEADER.width, true), file.getUint16(HEADER.height, true)];
  let unpackedBytes = RGBA * width * height;
  enforceLimit('fileBytes', unpackedBytes);
  const canvas = new Uint8ClampedArray(unpackedBytes);
  const chunks = chunksOf(file);
  const palette = readPalette(chunks);
  const layers = readLayers(chunks.get(CHUNK.layer) ?? [], !!(file.getUint32(HEADER.flags, true) & 1));
  for (const cel of chunks.get(CHUNK.cel) ?? []) {
    const layer = layers[cel.getUint16(0, true)];
    if (!layer?.shows) continue;
    if (!layer.blendsNormally || !Object.values(CEL_TYPE).includes(cel.getUint16(7, true))) {
      throw new InputError('It has a blend mode or a tilemap layer.');
    }
    const [left, top, opacity] = [
      cel.getInt16(2, true),
      cel.getInt16(4, true),
      (layer.opacity * cel.getUint8(6)) / 255,
    ];
    const [columns, rows] = [cel.getUint16(16, true), cel.getUint16(18, true)];
    unpackedBytes += RGBA * columns * rows;
    enforceLimit('fileBytes', unpackedBytes);
    const pixels = celPixels(cel, columns * rows, file, palette, layer);
    for (let y = Math.max(0, top); y < Math.min(height, top + rows); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + columns); x++) {
        blend(canvas, RGBA * (y * width + x), pixels, RGBA * ((y - top) * columns + x - left), opacity);
      }
    }
  }
  return encodePng(width, height, new Uint8Array(canvas.buffer));
}

/** The visible layers of the first frame, as LDtk shows them. */
export function asepriteToPng(bytes: Uint8Array): Uint8Array {
  try {
    return flatten(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    throw error instanceof RangeError ? new InputError('It is damaged or cut short.') : error;
  }
}

export const isAsepriteName = (path: string) => ['.ase', '.aseprite'].includes(extensionOf(path));

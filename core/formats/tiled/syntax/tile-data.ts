import { gzipSync, strFromU8, strToU8, zlibSync } from 'fflate';
import { InputError } from '../../../errors.ts';
import type { Json } from '../../../scene/properties.ts';
import { decompress } from '../../syntax/decompress.ts';
import { counted } from '../../text.ts';

export interface TileEncoding {
  /** 'base64', or anything else for plain numbers. */
  encoding: string;
  compression: string;
}

const LARGEST_GID = 2 ** 32 - 1;

export function decodeBase64(text: string): Uint8Array {
  try {
    return strToU8(atob(text), true);
  } catch {
    throw new InputError('The base64 data is damaged.');
  }
}

function expectCells(found: number, width: number, height: number): void {
  if (found === width * height) return;
  throw new InputError(`The data has ${counted(found, 'cell')}, but its size is ${width} x ${height}.`);
}

function notATile(index: number, width: number): InputError {
  return new InputError(
    `The cell in row ${Math.floor(index / width) + 1}, column ${(index % width) + 1} is not a tile number.`,
  );
}

function fromList(list: Json[], width: number, height: number): Uint32Array {
  expectCells(list.length, width, height);
  const gids = new Uint32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const cell = list[i];
    const gid = typeof cell === 'string' && cell.trim() ? Number(cell) : cell;
    // Some generators write a flipped tile as a signed number.
    if (typeof gid !== 'number' || (gid >>> 0 !== gid && (gid | 0) !== gid)) throw notATile(i, width);
    gids[i] = gid;
  }
  return gids;
}

function fromCommaSeparated(text: string, width: number, height: number): Uint32Array {
  const gids = new Uint32Array(width * height);
  let [count, gid, afterComma] = [0, -1, true];
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 32;
    if (code >= 48 && code <= 57) {
      gid = Math.max(gid, 0) * 10 + code - 48;
      continue;
    }
    const comma = code === 44;
    if (gid > LARGEST_GID || (comma ? gid < 0 && afterComma : code > 32)) throw notATile(count, width);
    if (gid >= 0) gids[count++] = gid;
    afterComma = comma || (afterComma && gid < 0);
    gid = -1;
  }
  expectCells(count, width, height);
  return gids;
}

/** The global tile ids of a layer or chunk, row by row. */
export function decodeTileData(data: Json, format: TileEncoding, width: number, height: number): Uint32Array {
  if (Array.isArray(data)) return fromList(data, width, height);
  if (typeof data !== 'string') throw new InputError('The tile data is missing.');
  const { encoding, compression } = format;
  if (encoding === '' || encoding === 'csv') return fromCommaSeparated(data, width, height);
  if (encoding !== 'base64') throw new InputError(`The encoding "${encoding}" is not one of Tiled's.`);
  const bytes = compression ? decompress(compression, decodeBase64(data), 4 * width * height) : decodeBase64(data);
  expectCells(bytes.length / 4, width, height);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const gids = new Uint32Array(width * height);
  for (let i = 0; i < gids.length; i++) gids[i] = view.getUint32(4 * i, true);
  return gids;
}

/** `compression` is '', 'zlib' or 'gzip'. */
export function encodeTileData(gids: Uint32Array, { encoding, compression }: TileEncoding): Json {
  if (encoding !== 'base64') return Array.from(gids);
  const view = new DataView(new ArrayBuffer(4 * gids.length));
  for (let i = 0; i < gids.length; i++) view.setUint32(4 * i, gids[i], true);
  const bytes = new Uint8Array(view.buffer);
  const packed = compression === 'gzip' ? gzipSync(bytes, { mtime: 0 }) : compression ? zlibSync(bytes) : bytes;
  return btoa(strFromU8(packed, true));
}

/** Each row as comma-separated text. */
export function cellRows(cells: readonly Json[], width: number): string[] {
  const length = width >= 1 ? width : cells.length;
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += length) rows.push(cells.slice(start, start + length).join(','));
  return rows;
}

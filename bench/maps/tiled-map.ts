// Tiled maps made of objects alone, for the rows that need no tiles.
import fs from 'node:fs';
import type { Box } from '../../core/geometry/box.ts';
import { TILE } from './grid.ts';

type Values = Record<string, string | number | boolean>;

const TYPES: Record<string, string> = { boolean: 'bool', number: 'float', string: 'string' };

const propertiesOf = (values: Values) =>
  Object.entries(values).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));

/** `type` is the object's class, such as "collider". */
export function rectangle(type: string, { left, top, right, bottom }: Box, values: Values = {}): object {
  return { type, x: left, y: top, width: right - left, height: bottom - top, properties: propertiesOf(values) };
}

/** `side` is in tiles. */
export function writeObjectMap(file: string, side: number, objects: readonly object[], values: Values = {}): string {
  const layer = { type: 'objectgroup', name: 'Objects', objects: objects.map((each, i) => ({ ...each, id: i + 1 })) };
  const size = { width: side, height: side, tilewidth: TILE, tileheight: TILE };
  fs.writeFileSync(file, JSON.stringify({ ...size, properties: propertiesOf(values), tilesets: [], layers: [layer] }));
  return file;
}

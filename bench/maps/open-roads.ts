import fs from 'node:fs';
import path from 'node:path';
import { TILE } from './grid.ts';

/** As shares of the scene's side. */
const ROADS = { places: [0.3, 0.7], width: 0.003 };

/** An empty Tiled map with two straight roads each way, the same picture at any size. Returns the file's path. */
export function writeOpenRoads(folder: string, tiles: number): string {
  const side = tiles * TILE;
  const properties = [
    { name: 'area', type: 'string', value: 'Road' },
    { name: 'cost', type: 'float', value: 0.5 },
  ];
  const objects = ROADS.places
    .flatMap((share) => [
      { x: 0, y: share * side, width: side, height: ROADS.width * side },
      { x: share * side, y: 0, width: ROADS.width * side, height: side },
    ])
    .map((shape, i) => ({ id: i + 1, type: 'area', properties, ...shape }));
  const layers = [{ type: 'objectgroup', name: 'Roads', objects }];
  const file = path.join(folder, 'roads.tmj');
  fs.writeFileSync(
    file,
    JSON.stringify({ width: tiles, height: tiles, tilewidth: TILE, tileheight: TILE, tilesets: [], layers }),
  );
  return file;
}

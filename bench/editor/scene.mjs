// The scene that the editor is measured on, written as a Tiled map over the sample's ground tiles.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';

export const TILE = 16;
/** Walls stand every this many tiles, with a doorway in the middle of each side of a room. */
export const ROOM = 24;
const GROUND_IMAGE = fileURLToPath(new URL('../../resources/samples/keep/images/ground.png', import.meta.url));

function seeded() {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function collider(id, side, random) {
  const [x, y, size] = [random() * side * TILE, random() * side * TILE, 8 + random() * 24];
  const object = { id, type: 'collider', x, y, width: size, height: size };
  if (id % 3 === 0) return { ...object, ellipse: true };
  if (id % 3 === 1) return { ...object, height: 8 + random() * 24, rotation: random() * 90 };
  const polygon = Array.from({ length: 6 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 3, (size * (1 + random())) / 3];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return { ...object, width: 0, height: 0, polygon };
}

/** Eight roads across the whole map, through the doorways, and a patch of rough ground for every ten rooms. */
function pricedAreas(side, random) {
  const area = (name, cost, shape) => ({
    type: 'area',
    properties: [
      { name: 'area', type: 'string', value: name },
      { name: 'cost', type: 'float', value: cost },
    ],
    ...shape,
  });
  const [rooms, length] = [Math.floor(side / ROOM), side * TILE];
  const roads = [0.2, 0.4, 0.6, 0.8].flatMap((share) => {
    const at = ((Math.floor(share * rooms) + 0.5) * ROOM - 1) * TILE;
    return [
      area('Road', 0.5, { x: at, y: 0, width: 3 * TILE, height: length }),
      area('Road', 0.5, { x: 0, y: at, width: length, height: 3 * TILE }),
    ];
  });
  const patches = Array.from({ length: Math.floor(rooms ** 2 / 10) }, () => {
    const size = (8 + 16 * random()) * TILE;
    return area('Rough', 3, { x: random() * length, y: random() * length, width: size, height: size, ellipse: true });
  });
  return [...patches, ...roads];
}

/** Writes a map of `side` tiles each way with four tile layers, the top one solid. Returns its path. */
export function writeScene(folder, side, colliders, isPriced = false) {
  const random = seeded();
  const scattered = (share) => () => (random() < share ? 1 + Math.floor(random() * 132) : 0);
  const isWall = (along, across) => across % ROOM === 0 && Math.abs((along % ROOM) - ROOM / 2) > 2;
  const fills = {
    Ground: scattered(1),
    Details: scattered(0.3),
    Plants: scattered(0.1),
    Collision: (column, row) => (isWall(column, row) || isWall(row, column) ? 22 : 0),
  };
  const layers = Object.entries(fills).map(([name, tileAt], index) => {
    const tiles = Uint32Array.from({ length: side * side }, (_, at) => tileAt(at % side, Math.floor(at / side)));
    const data = deflateSync(new Uint8Array(tiles.buffer)).toString('base64');
    return {
      id: index + 1,
      type: 'tilelayer',
      name,
      width: side,
      height: side,
      encoding: 'base64',
      compression: 'zlib',
      data,
    };
  });
  const objects = Array.from({ length: colliders }, (_, index) => collider(index + 1, side, random));
  if (isPriced)
    objects.push(...pricedAreas(side, random).map((area, index) => ({ id: colliders + index + 1, ...area })));
  const grid = { tilewidth: TILE, tileheight: TILE };
  const sheet = { image: 'ground.png', imagewidth: 192, imageheight: 192, columns: 12, tilecount: 144 };
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: side,
    height: side,
    ...grid,
    tilesets: [{ firstgid: 1, name: 'Ground', ...grid, ...sheet }],
    layers: [...layers, { id: 5, type: 'objectgroup', name: 'Props', objects }],
  };
  const file = path.join(folder, `${isPriced ? 'priced' : 'scene'}-${side}.tmj`);
  fs.copyFileSync(GROUND_IMAGE, path.join(folder, 'ground.png'));
  fs.writeFileSync(file, JSON.stringify(map));
  return file;
}

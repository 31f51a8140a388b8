import { encodePng } from '../../core/formats/png.ts';

/** A picture of one tile, all of one grey. */
export const picture = (grey) => encodePng(16, 16, new Uint8Array(4 * 16 * 16).fill(grey));

export const boxObject = (id, x, y, width, height, rest = {}) => ({ id, x, y, width, height, ...rest });

/** A wall from top to bottom, with a gap 20 wide whose middle is at (155, 160). */
export const WALL_WITH_GAP = [boxObject(1, 150, 0, 10, 150), boxObject(2, 150, 170, 10, 150)];

/** A Tiled map of 20 x 20 tiles, which shows `sheet.png` and has one object layer for each entry of `layers`. */
export function tiledMap(layers = { Colliders: [boxObject(1, 100, 100, 100, 220)] }) {
  const size = { tilewidth: 16, tileheight: 16 };
  const sheet = { image: 'sheet.png', imagewidth: 16, imageheight: 16, columns: 1, tilecount: 1 };
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 20,
    height: 20,
    ...size,
    tilesets: [{ firstgid: 1, name: 'Sheet', ...size, ...sheet }],
    layers: Object.entries(layers).map(([name, objects], i) => ({ id: i + 1, type: 'objectgroup', name, objects })),
  });
}

/** `room.tmj` has a block from (100, 100) to (200, 320), which reaches the bottom edge. */
export const roomFiles = (layers = undefined) => ({ 'room.tmj': tiledMap(layers), 'sheet.png': picture(1) });

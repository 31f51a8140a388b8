import { newTileset } from '../../defaults.ts';
import { sheetTileId } from '../../tile.ts';
import { markAtStep, patternsOf } from '../marks.ts';

export const SHEET_COLUMNS = 8;
export const idAt = (index) => sheetTileId(index % SHEET_COLUMNS, Math.floor(index / SHEET_COLUMNS));

export function terrainTileset(kind, patterns = patternsOf(kind), names = ['Moss']) {
  const terrains = names.map((name) => ({ name, color: '#00ff00', properties: [] }));
  const tiles = Object.fromEntries(patterns.map((marks, index) => [idAt(index), marks]));
  const image = { path: 'moss.png', width: 16 * SHEET_COLUMNS, height: 256 };
  return { ...newTileset(1, 'Moss', 16), image, terrainSets: [{ name: 'Set', kind, terrains, tiles, properties: [] }] };
}

/** The colour at x, y of a 16-pixel tile with these marks: speckled moss where it is marked, and clear elsewhere. */
export function mossPixel(kind, marks, x, y) {
  const band = (at) => (kind === 'corner' ? Math.sign(at - 7.5) : at < 4 ? -1 : Number(at > 11));
  const filled = (!band(x) && !band(y)) || marks[markAtStep(band(x), band(y))];
  return filled ? [60, (x * 7 + y * 13) % 5 ? 140 : 175, 80, 255] : [0, 0, 0, 0];
}

import type { Json } from '../../../scene/properties.ts';
import type { Terrain, TerrainSet } from '../../../scene/tilesets.ts';
import { Fields, numberFrom, wrongValue } from '../../syntax/fields.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import { keepForeign } from '../foreign.ts';
import { readProperties } from '../properties.ts';

/** From Tiled's id of a tile to Polku's. */
type Renumber = (localId: number) => number;

/** For terrains from before Tiled 1.5, which had no colours. */
const SPARE_COLORS = ['#e5484d', '#65c466', '#3b6cf6', '#f5c451', '#c084fc', '#5eead4'];

function readTerrain(record: JsonRecord, index: number): Terrain {
  const fields = new Fields(record);
  const color = fields.color('color') ?? SPARE_COLORS[index % SPARE_COLORS.length];
  // The editor draws terrains with an opacity of its own.
  const [opaque, alpha] = [color.slice(0, 7), color.slice(7)];
  const terrain = { name: fields.text('name'), color: opaque, properties: readProperties(fields) };
  return { ...terrain, ...keepForeign(fields.rest({ tile: -1, probability: 1 }), alpha ? { alpha } : {}) };
}

/** A blank counts as -1. */
function numbersIn(list: Json | undefined): number[] {
  const items = Array.isArray(list) ? list : String(list).split(',');
  return items.map((item) => (item === '' ? -1 : (numberFrom(item) ?? Number.NaN)));
}

function checked(name: string, written: Json | undefined, numbers: number[], terrains: number): number[] {
  if (numbers.length === 8 && numbers.every((each) => Number.isInteger(each) && each >= 0 && each <= terrains)) {
    return numbers;
  }
  throw wrongValue(name, `a list of its set's ${terrains} terrains`, written);
}

function kindOf(declared: string, tiles: number[][]): TerrainSet['kind'] {
  if (declared === 'corner' || declared === 'edge' || declared === 'mixed') return declared;
  const [edges, corners] = [0, 1].map((odd) => tiles.some((tile) => tile.some((each, i) => each && i % 2 === odd)));
  return edges === corners ? 'mixed' : edges ? 'edge' : 'corner';
}

export function readWangSet(record: JsonRecord, renumber: Renumber): TerrainSet {
  const fields = new Fields(record);
  const name = fields.text('name');
  // Before Tiled 1.5, edges and corners each counted their own colours, and XML had a hexadecimal digit for each.
  const edgeColors = fields.children('edgecolors');
  const terrains = [...fields.children('colors'), ...edgeColors, ...fields.children('cornercolors')].map(readTerrain);
  const readTile = (tile: Fields) => {
    const written = tile.take('wangid');
    const hexadecimal = typeof written === 'string' && /^0x[\da-f]{1,8}$/i.test(written);
    const numbers = hexadecimal
      ? Array.from({ length: 8 }, (_, i) => (Number(written) >>> (4 * i)) & 15)
      : numbersIn(written);
    const joined = numbers.map((each, i) => (each && i % 2 ? each + edgeColors.length : each));
    return [renumber(tile.integer('tileid', 0)), checked('wangid', written, joined, terrains.length)] as const;
  };
  const tiles = within(`terrain set "${name}"`, () =>
    fields.children('wangtiles').map((tile) => readTile(new Fields(tile))),
  );
  const kind = kindOf(
    fields.text('type'),
    tiles.map(([, numbers]) => numbers),
  );
  const set = { name, kind, terrains, tiles: Object.fromEntries(tiles), properties: readProperties(fields) };
  return { ...set, ...keepForeign(fields.rest({ tile: -1 })) };
}

/** The terrains of Tiled before 1.5, where each tile lists its corners in reading order, counted from 0. */
export function readOldTerrains(records: JsonRecord[], tiles: JsonRecord[], renumber: Renumber): TerrainSet[] {
  if (!records.length) return [];
  const entries = tiles
    .filter(({ terrain }) => terrain)
    .map((tile) => {
      const [topLeft, topRight, bottomLeft, bottomRight] = numbersIn(tile.terrain).map((each) => each + 1);
      const numbers = [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft];
      return [renumber(new Fields(tile).integer('id', 0)), checked('terrain', tile.terrain, numbers, records.length)];
    });
  const terrains = records.map(readTerrain);
  return [{ name: 'Terrains', kind: 'corner', terrains, tiles: Object.fromEntries(entries), properties: [] }];
}

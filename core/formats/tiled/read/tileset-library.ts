import { InputError } from '../../../errors.ts';
import { newTileset } from '../../../scene/defaults.ts';
import type { Size } from '../../../scene/objects.ts';
import type { SourceLink } from '../../../scene/source-link.ts';
import { flipsOf, MAX_TILESET_ID, makeTile, sheetPosition, type Tile, withoutFlips } from '../../../scene/tile.ts';
import { sheetSize, type Tileset } from '../../../scene/tilesets.ts';
import { folderOf, joinPath, stemOf } from '../../paths.ts';
import { Fields } from '../../syntax/fields.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { counted, within } from '../../text.ts';
import { keepForeign, missingSource } from '../foreign.ts';
import { numberingColumns, tileIdFromTiled, tileIdToTiled } from '../tile-ids.ts';
import type { PlacedTile } from './objects.ts';
import type { Session } from './session.ts';
import { type NumberedTileset, readTileset } from './tileset.ts';

/** The fourth flag bit, below the flips, turns tiles of hexagonal maps and means nothing here. */
const GID_NUMBER = 0x0fffffff;

/** The tilesets of one map or template, by the global ids that it gives their tiles. */
export class GidTable {
  private readonly ranges: (NumberedTileset & { firstGid: number })[];
  private readonly uses: Set<Tile>;

  constructor(ranges: GidTable['ranges'], uses: Set<Tile>) {
    this.ranges = ranges.toSorted((a, b) => a.firstGid - b.firstGid);
    this.uses = uses;
  }

  tilesets(): Tileset[] {
    return this.ranges.map(({ tileset }) => tileset);
  }

  find(gid: number): PlacedTile {
    const number = gid & GID_NUMBER;
    const range = this.ranges.findLast(({ firstGid }) => firstGid <= number);
    if (!range) throw new InputError(`Tile ${number} belongs to none of the tilesets.`);
    const { tileset, columns, firstGid } = range;
    const tile = makeTile(tileset.id, tileIdFromTiled(number - firstGid, columns), flipsOf(gid));
    this.uses.add(withoutFlips(tile));
    return { tile, tileset };
  }

  /** Turns global ids into tiles, in place. */
  convert(cells: Uint32Array): void {
    for (let start = 0, end = 0; start < cells.length; start = end) {
      const gid = cells[start];
      while (end < cells.length && cells[end] === gid) end++;
      if (gid) cells.fill(gid & GID_NUMBER ? this.find(gid).tile : 0, start, end);
    }
  }
}

function enforceTilesetCount(count: number): void {
  if (count > MAX_TILESET_ID) throw new InputError(`${count} is past the limit of ${MAX_TILESET_ID} tilesets.`);
}

/** False where there is no telling, as for a tileset whose file or image is missing. */
function lacksTile(tileset: Tileset, tileId: number): boolean {
  if (!tileset.image) return !missingSource(tileset) && !tileset.tiles[tileId]?.image;
  const { rows } = sheetSize(tileset);
  return rows > 0 && sheetPosition(tileId).row >= rows;
}

/** Every tileset of an import, each once however many maps and templates use it. */
export class TilesetLibrary {
  private readonly session: Session;
  private readonly loaded = new Map<string, NumberedTileset>();
  private readonly uses = new Set<Tile>();

  constructor(session: Session) {
    this.session = session;
  }

  /** `cell` is the size to give the tiles of a tileset that is missing. */
  table(entries: readonly JsonRecord[], path: string, cell: Size): GidTable {
    enforceTilesetCount(entries.length);
    const ranges = entries.map((entry) => ({
      firstGid: within('tileset', () => new Fields(entry).integer('firstgid', 1, 1)),
      ...this.load(entry, path, cell),
    }));
    return new GidTable(ranges, this.uses);
  }

  private load(entry: JsonRecord, path: string, cell: Size): NumberedTileset {
    const source = new Fields(entry).text('source');
    if (!source) {
      const read = (id: number) => readTileset({ path, record: entry }, id, false, this.session);
      const key = JSON.stringify([folderOf(path), { ...entry, firstgid: 0 }]);
      const origin = { path: folderOf(path), part: String(entry.name ?? '') };
      return this.once(key, origin, (id) => within(`tileset ${JSON.stringify(entry.name ?? '')}`, () => read(id)));
    }
    const file = this.session.openShared('tileset', path, source);
    if (file)
      return this.once(file.path, { path: file.path }, (id) =>
        within(file.path, () => readTileset(file, id, true, this.session)),
      );
    const missing = joinPath(folderOf(path), source);
    return this.once(missing, { path: missing }, (id) => {
      const tileset = {
        ...newTileset(id, stemOf(source), cell.width, cell.height),
        ...keepForeign({}, { missing: source }),
      };
      return { tileset, columns: numberingColumns(tileset) };
    });
  }

  private once(key: string, source: SourceLink, read: (id: number) => NumberedTileset): NumberedTileset {
    const known = this.loaded.get(key);
    if (known) return known;
    enforceTilesetCount(this.loaded.size + 1);
    const numbered = read(this.loaded.size + 1);
    numbered.tileset.source = source;
    this.loaded.set(key, numbered);
    return numbered;
  }

  /** The tilesets but for `leftOut`. It warns of tiles in use that have no picture. */
  finish(leftOut: (tileset: Tileset) => boolean): Tileset[] {
    const kept = [...this.loaded.values()].filter(({ tileset }) => !leftOut(tileset));
    const used = [...this.uses].sort((a, b) => a - b);
    return kept.map(({ tileset, columns }) => {
      const first = makeTile(tileset.id, 0);
      const end = first + makeTile(1, 0);
      const own = used.filter((tile) => tile >= first && tile < end);
      const lacking = own.filter((tile) => lacksTile(tileset, tile - first));
      if (lacking.length) {
        const example = `such as number ${tileIdToTiled(lacking[0] - first, columns)}`;
        this.session.context.warn(
          `The tileset "${tileset.name}" has no picture for ${counted(lacking.length, 'tile')} in use, ${example}.`,
        );
      }
      return tileset;
    });
  }
}

import { InputError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { newTileInfo, newTileset } from '../../scene/defaults.ts';
import { fieldOf } from '../../scene/merge/plain-data.ts';
import type { Size } from '../../scene/objects.ts';
import type { Property } from '../../scene/properties.ts';
import {
  MAX_SHEET_COLUMNS,
  MAX_SHEET_ROWS,
  MAX_TILE_ID,
  MAX_TILESET_ID,
  makeTile,
  sheetPosition,
  sheetTileId,
  type Tile,
  tileIdOf,
} from '../../scene/tile.ts';
import type { ImageRef, PixelRect, TileInfo, Tileset } from '../../scene/tilesets.ts';
import { imageSize } from '../image-size.ts';
import type { ImportContext } from '../importing/context.ts';
import { safeFileStem } from '../paths.ts';
import { Fields, wrongValue } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { within } from '../text.ts';

export type ImageFinder = (reference: string, declared?: Size) => ImageRef;

import { gridSizeOf, keepForeign, listOf, wholeNumbersIn } from './records.ts';

/** One of LDtk's tilesets. */
export interface Sheet {
  tileset: Tileset;
  image: ImageRef;
  /** As LDtk numbers tiles, which counts a part of a column as a column. */
  columns: number;
  /** Whether its image is one of the project's files, rather than part of LDtk. */
  hasFile: boolean;
  /** Whether LDtk found no clear pixel in the tile. */
  isOpaque(tile: Tile): boolean;
}

function checkedTileId(column: number, row: number): number {
  if (column < MAX_SHEET_COLUMNS && row < MAX_SHEET_ROWS) return sheetTileId(column, row);
  throw new InputError(`A tile lies past the limit of ${MAX_SHEET_COLUMNS} x ${MAX_SHEET_ROWS} tiles in a tileset.`);
}

/** The tile whose picture starts at that pixel of the sheet. */
export function tileIdAt({ tileset: { name, margin, spacing, tileWidth } }: Sheet, source: Point): number {
  const [column, row] = [source.x, source.y].map((pixel) => (pixel - margin) / (tileWidth + spacing));
  if ([column, row].every((place) => Number.isInteger(place) && place >= 0)) return checkedTileId(column, row);
  throw wrongValue('src', `the corner of a tile of "${name}"`, [source.x, source.y]);
}

/** The tile that LDtk knows by this number. */
export function tileNumbered({ tileset, columns }: Sheet, number: number): Tile {
  return makeTile(tileset.id, checkedTileId(number % columns, Math.floor(number / columns)));
}

function infoOf({ tiles }: Tileset, tileId: number): TileInfo {
  tiles[tileId] ??= newTileInfo();
  return tiles[tileId];
}

/** Enum tags and custom data become properties of their tiles. */
function readTileNotes(fields: Fields, sheet: Sheet): void {
  const propertiesOf = (number: number): Property[] =>
    infoOf(sheet.tileset, tileIdOf(tileNumbered(sheet, number))).properties;
  for (const tag of fields.children('enumTags').map((record) => new Fields(record))) {
    for (const number of wholeNumbersIn(listOf(tag, 'tileIds'), 'tileIds')) {
      propertiesOf(number).push({ name: tag.text('enumValueId'), type: 'bool', value: true });
    }
  }
  for (const note of fields.children('customData').map((record) => new Fields(record))) {
    propertiesOf(note.integer('tileId', 0)).push({ name: 'customData', type: 'string', value: note.text('data') });
  }
}

/** The tilesets of one import: LDtk's own, and those made for what LDtk draws without one. */
export class TilesetLibrary {
  readonly tilesets: Tileset[] = [];
  private readonly sheets = new Map<number, Sheet>();
  private readonly collections = new Map<string, { tileset: Tileset; tileIds: Map<string, number> }>();

  constructor(
    private readonly context: ImportContext,
    readonly image: ImageFinder,
    private readonly records: readonly JsonRecord[],
  ) {
    for (const fields of records.map((record) => new Fields(record))) {
      const name = fields.text('identifier');
      within(`tileset "${name}"`, () => this.sheets.set(fields.number('uid'), this.readSheet(name, fields)));
    }
  }

  private readSheet(name: string, fields: Fields): Sheet {
    const size = gridSizeOf(fields, 'tileGridSize');
    const [margin, spacing] = [fields.pixels('padding', 0, 0), fields.pixels('spacing', 0, 0)];
    const declared = { width: fields.pixels('pxWid', 0, 0), height: fields.pixels('pxHei', 0, 0) };
    const reference = fields.text('relPath');
    const image = reference
      ? this.image(reference, declared)
      : { path: `images/ldtk/${safeFileStem(name)}.png`, ...declared };
    const tileset = { ...newTileset(0, name, size), image, margin, spacing };
    const columns = Math.max(1, Math.ceil((declared.width - 2 * margin) / (size + spacing)));
    const opaqueTiles = String(fieldOf(fields.take('cachedPixelData'), 'opaqueTiles'));
    const isOpaque = (tile: Tile) => {
      const { column, row } = sheetPosition(tileIdOf(tile));
      return opaqueTiles[row * columns + column] === '1';
    };
    const sheet = { tileset, image, columns, hasFile: !!reference, isOpaque };
    readTileNotes(fields, sheet);
    Object.assign(tileset, keepForeign({ uid: fields.number('uid'), ...fields.rest() }));
    if (sheet.hasFile) this.add(tileset);
    return sheet;
  }

  /** Gives the tileset its id. */
  add(tileset: Tileset): Tileset {
    if (this.tilesets.length === MAX_TILESET_ID) {
      throw new InputError(`The project is past the limit of ${MAX_TILESET_ID} tilesets and IntGrid layers.`);
    }
    tileset.id = this.tilesets.push(tileset);
    return tileset;
  }

  /** For tiles to be placed from. Nearly every project lists LDtk's icons, so those join only when used. */
  sheet(uid: number): Sheet {
    const sheet = this.sheets.get(uid);
    if (!sheet) throw new InputError(`It uses the tileset with uid ${uid}, which the project does not define.`);
    if (!sheet.tileset.id) {
      const { name } = this.add(sheet.tileset);
      this.context.warn(`The tileset "${name}" has no image file, so its tiles are kept but not drawn.`);
    }
    return sheet;
  }

  /** Undefined unless it is one of the import's tilesets. */
  inUse(uid: number | undefined): Sheet | undefined {
    const sheet = this.sheets.get(uid ?? -1);
    return sheet?.tileset.id ? sheet : undefined;
  }

  /** Null unless the editor will be able to draw it. */
  drawableImage(uid: number): ImageRef | null {
    const image = this.sheets.get(uid)?.image;
    const bytes = image && this.context.images.bytes.get(image.path);
    return bytes && imageSize(bytes, image.path) ? image : null;
  }

  /** A tile for a prop that shows any part of an image. LDtk crops to fractions of a pixel, which Tiled cannot. */
  picture(image: ImageRef, crop: PixelRect, fit: 'stretch' | 'contain'): Tile {
    const [x, y] = [crop.x, crop.y].map((start) => Math.max(0, Math.round(start)));
    const [width, height] = [crop.width, crop.height].map((length) => Math.max(1, Math.round(length)));
    const imageRect = { x, y, width, height };
    let collection = this.collections.get(fit);
    if (!collection) {
      const tileset = newTileset(0, fit === 'contain' ? 'Fitted pictures' : 'Pictures', 0);
      collection = {
        tileset: this.add(fit === 'contain' ? { ...tileset, fitToCell: fit } : tileset),
        tileIds: new Map(),
      };
      this.collections.set(fit, collection);
    }
    const { tileset, tileIds } = collection;
    const key = JSON.stringify([image.path, imageRect]);
    const tileId = tileIds.get(key) ?? tileIds.size;
    if (tileId > MAX_TILE_ID) throw new InputError(`The project is past the limit of ${MAX_TILE_ID} pictures.`);
    tileIds.set(key, tileId);
    tileset.tiles[tileId] ??= { ...newTileInfo(), image, imageRect };
    tileset.tileWidth = Math.max(tileset.tileWidth, imageRect.width);
    tileset.tileHeight = Math.max(tileset.tileHeight, imageRect.height);
    return makeTile(tileset.id, tileId);
  }

  /** Those that did not become tilesets. */
  unusedDefinitions(): JsonRecord[] {
    return this.records.filter((record) => !this.sheets.get(new Fields(record).number('uid'))?.tileset.id);
  }
}

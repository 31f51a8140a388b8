import { InputError } from '../../errors.ts';
import { DEFAULT_TILE_SIZE, newTileInfo, newTileset } from '../../scene/defaults.ts';
import { makeTile, type Tile } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { ImportContext } from '../importing/context.ts';
import { emptyCellsOf } from '../importing/rules/subjects.ts';
import { isSolidLayerName } from '../importing/treatment.ts';
import { safeFileStem } from '../paths.ts';
import { drawSwatches, swatchId } from '../swatches.ts';
import { Fields } from '../syntax/fields.ts';
import { keepForeign } from './records.ts';
import type { TilesetLibrary } from './tilesets.ts';

/** Bounds the size of the generated image. */
const MOST_VALUES = 1024;
const UNDEFINED_VALUE_COLOR = '#808080';

interface Swatch {
  tileId: number;
  name: string;
  color: string;
}

/** The values of one IntGrid layer as a tileset of plain colours, so that they can be seen, painted and made solid. */
export class Palette {
  /** What an empty cell holds: a clear tile if a rule speaks of the layer's empty cells, and otherwise none. */
  readonly emptyTile: Tile;
  private readonly tileset: Tileset;
  private readonly swatches = new Map<number, Swatch>();

  constructor(
    private readonly context: ImportContext,
    library: TilesetLibrary,
    private readonly layerName: string,
    gridSize: number,
    definition: Fields,
  ) {
    const tileset = {
      ...newTileset(0, `${layerName} values`, Math.min(gridSize, DEFAULT_TILE_SIZE)),
      ...keepForeign({ intGridLayer: layerName }),
    };
    this.tileset = library.add(gridSize > DEFAULT_TILE_SIZE ? { ...tileset, fitToCell: 'stretch' } : tileset);
    definition.children('intGridValues').forEach((record, index) => {
      const fields = new Fields(record);
      this.swatchOf(fields.integer('value', 0, index + 1), fields.text('identifier'), fields.color('color'));
    });
    this.emptyTile = context.rules.foresee(emptyCellsOf(layerName)) ? this.place(0) : 0;
  }

  private swatchOf(value: number, name = '', color = UNDEFINED_VALUE_COLOR): Swatch {
    const known = this.swatches.get(value);
    if (known) return known;
    const index = this.swatches.size;
    if (index === MOST_VALUES) throw new InputError(`It is past the limit of ${MOST_VALUES} IntGrid values a layer.`);
    const swatch = { tileId: swatchId(index), name, color };
    this.swatches.set(value, swatch);
    return swatch;
  }

  /** The tile for a cell of this value. */
  place(value: number): Tile {
    return makeTile(this.tileset.id, this.swatchOf(value).tileId);
  }

  /** Once every level is read: draws the tileset and settles what each value means. */
  finish(): void {
    const { layerName, tileset, context } = this;
    for (const [value, { tileId, name }] of this.swatches) {
      tileset.tiles[tileId] = {
        ...newTileInfo(),
        className: name,
        solid: value > 0 && (isSolidLayerName(layerName) || /^(wall|solid)s?$/i.test(name.trim())),
        properties: [{ name: 'value', type: 'int', value }],
      };
    }
    const colors = [...this.swatches].map(([value, { color }]) => (value ? color : null));
    const { png } = drawSwatches(colors, { width: tileset.tileWidth, height: tileset.tileHeight });
    tileset.image = context.images.add(`${safeFileStem(tileset.name)}.png`, png);
  }
}

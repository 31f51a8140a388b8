import { InputError } from '../../errors.ts';
import { DEFAULT_TILE_SIZE, newTileInfo, newTileset } from '../../scene/defaults.ts';
import { freeName } from '../../scene/edits/names.ts';
import { LIMITS } from '../../scene/limits.ts';
import { MAX_TILE_ID, makeTile, type Tile } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { ImportContext } from '../importing/context.ts';
import { emptyCellsOf } from '../importing/rules/subjects.ts';
import { isSolidLayerName } from '../importing/treatment.ts';
import { safeFileStem } from '../paths.ts';
import { drawSwatches, swatchId } from '../swatches.ts';
import { Fields } from '../syntax/fields.ts';
import { keepForeign } from './records.ts';
import type { TilesetLibrary } from './tilesets.ts';

const MOST_VALUES = LIMITS.values.most;
const UNDEFINED_VALUE_COLOR = '#808080';

interface Swatch {
  tileId: number;
  name: string;
  color: string;
  /** The uid of its group, or 0. */
  group: number;
}

/** The values of one IntGrid layer as a tileset of plain colours, so that they can be seen, painted and made solid. */
export class Palette {
  /** What an empty cell holds: a clear tile if a rule speaks of the layer's empty cells, and otherwise none. */
  readonly emptyTile: Tile;
  private readonly tileset: Tileset;
  private readonly swatches = new Map<number, Swatch>();
  /** By uid. */
  private readonly groups = new Map<number, { name: string }>();

  constructor(
    private readonly context: ImportContext,
    library: TilesetLibrary,
    private readonly layerName: string,
    readonly gridSize: number,
    definition: Fields,
  ) {
    const tileset = {
      ...newTileset(0, `${layerName} values`, Math.min(gridSize, DEFAULT_TILE_SIZE)),
      ...keepForeign({ intGridLayer: layerName }),
    };
    this.tileset = library.add(gridSize > DEFAULT_TILE_SIZE ? { ...tileset, fitToCell: 'stretch' } : tileset);
    definition.children('intGridValues').forEach((record, index) => {
      const fields = new Fields(record);
      const [name, color, group] = [fields.text('identifier'), fields.color('color'), fields.number('groupUid', 0)];
      this.swatchOf(fields.integer('value', 0, index + 1), name, color, group);
    });
    for (const group of definition.children('intGridValuesGroups').map((record) => new Fields(record))) {
      this.groupName(group.number('uid', 0), group.text('identifier'));
    }
    this.emptyTile = context.rules.foresee(emptyCellsOf(layerName)) ? this.place(0) : 0;
  }

  private swatchOf(value: number, name = '', color = UNDEFINED_VALUE_COLOR, group = 0): Swatch {
    const known = this.swatches.get(value);
    if (known) return known;
    const index = this.swatches.size;
    if (index === MOST_VALUES) throw new InputError(`It is past the limit of ${MOST_VALUES} IntGrid values a layer.`);
    const swatch = { tileId: swatchId(index), name, color, group };
    this.swatches.set(value, swatch);
    return swatch;
  }

  get tilesetId(): number {
    return this.tileset.id;
  }

  /** For a value that the layer lacks, an id that no cell holds. */
  idOf(value: number): number {
    return this.swatches.get(value)?.tileId ?? MAX_TILE_ID;
  }

  /** A group gets its name when it is first asked for. LDtk lets it have none, or that of another. */
  groupName(uid: number, name = ''): string {
    const group = this.groups.get(uid) ?? { name: freeName([...this.groups.values()], name || `Group ${uid}`) };
    this.groups.set(uid, group);
    return group.name;
  }

  /** The tile for a cell of this value. */
  place(value: number): Tile {
    return makeTile(this.tileset.id, this.swatchOf(value).tileId);
  }

  /** Once every level is read: draws the tileset and settles what each value means. */
  finish(): void {
    const { layerName, tileset, context } = this;
    tileset.values = {};
    for (const [value, { tileId, name, color, group: uid }] of this.swatches) {
      const group = this.groups.get(uid)?.name;
      if (value) tileset.values[tileId] = { color, ...(group && { group }) };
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

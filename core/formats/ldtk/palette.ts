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
import { intGridLayerOf, SwatchPlaces } from './swatch-places.ts';
import type { TilesetLibrary } from './tilesets.ts';

const MOST_VALUES = LIMITS.values.most;
const UNDEFINED_VALUE_COLOR = '#808080';

interface Swatch {
  place: number;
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
  private readonly places: SwatchPlaces;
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
    // Several LDtk projects may each have a layer of this name. They are read in the same order each time.
    const index = context.earlierTilesets.findIndex((each) => intGridLayerOf(each) === layerName);
    this.places = new SwatchPlaces(index < 0 ? undefined : context.earlierTilesets.splice(index, 1)[0]);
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
    if (this.swatches.size === MOST_VALUES)
      throw new InputError(`It is past the limit of ${MOST_VALUES} IntGrid values a layer.`);
    const place = this.places.placeOf(value);
    const swatch = { place, tileId: swatchId(place), name, color, group };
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
    const colors = [...this.places.earlierColors];
    for (const [value, { place, color }] of this.swatches) colors[place] = value ? color : null;
    const { png } = drawSwatches(colors, { width: tileset.tileWidth, height: tileset.tileHeight });
    tileset.image = context.images.add(`${safeFileStem(tileset.name)}.png`, png);
  }
}

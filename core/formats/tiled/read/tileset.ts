import { InputError } from '../../../errors.ts';
import { newTileset } from '../../../scene/defaults.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import { MAX_SHEET_COLUMNS } from '../../../scene/tile.ts';
import { type ImageRef, sheetSize, type TileInfo, type Tileset } from '../../../scene/tilesets.ts';
import { AS_SOLID } from '../../importing/treatment.ts';
import { fileNameOf } from '../../paths.ts';
import { Fields } from '../../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import { SOLID_PROPERTIES } from '../conventions.ts';
import { FOOT_PROPERTY } from '../field-names.ts';
import { keepForeign } from '../foreign.ts';
import { numberingColumns, tileIdFromTiled } from '../tile-ids.ts';
import { ObjectReader } from './objects.ts';
import type { Session, TiledFile } from './session.ts';
import { readOldTerrains, readWangSet } from './terrains.ts';

export interface NumberedTileset {
  tileset: Tileset;
  /** The row length by which the source numbers its tiles. */
  columns: number;
}

const USUAL_SHAPE_LAYER = { draworder: 'index', name: '', opacity: 1, visible: true, x: 0, y: 0 };

/** Before Tiled 1.2, JSON kept tiles by id, and their properties apart. */
function tileRecords(fields: Fields): JsonRecord[] {
  const [properties, types] = [fields.child('tileproperties'), fields.child('tilepropertytypes')];
  const tiles = fields.take('tiles') ?? {};
  if (!isRecord(tiles)) return fields.children('tiles');
  return Object.keys({ ...tiles, ...properties }).map((id) =>
    recordOf({ ...new Fields(tiles).child(id), id, properties: properties[id], propertytypes: types[id] }),
  );
}

function pictureFields(fields: Fields, image: ImageRef | null): Pick<TileInfo, 'image' | 'imageRect'> {
  if (!image) return {};
  const [x, y] = [fields.pixels('x', 0, 0), fields.pixels('y', 0, 0)];
  const [width, height] = [fields.pixels('width', 0, 0) || image.width, fields.pixels('height', 0, 0) || image.height];
  const whole = !x && !y && width === image.width && height === image.height;
  return whole ? { image } : { image, imageRect: { x, y, width, height } };
}

function readTile(fields: Fields, path: string, renumber: (localId: number) => number, session: Session): TileInfo {
  const warn = (warning: string) => session.context.warn(`${fileNameOf(path)}: tile ${fields.text('id')}: ${warning}`);
  const className = fields.className();
  const conventions = session.conventionsOf(session.propertiesOf(fields, className), className, warn);
  const solid = SOLID_PROPERTIES.map((name) => conventions.flag(name)).includes(true);
  const area = session.areas.read(conventions);
  const foot = conventions.amount(FOOT_PROPERTY, 'from zero up');
  const shapeLayer = new Fields(fields.child('objectgroup'));
  const shapeRecords = shapeLayer.children('objects');
  const weight = Math.max(0, fields.number('probability', 1));
  const animation = fields.children('animation').map((record) => {
    const frame = new Fields(record);
    return { tileId: renumber(frame.integer('tileid', 0)), milliseconds: frame.integer('duration', 0, 0) };
  });
  const info = {
    className,
    solid,
    shapes: new ObjectReader(session, path, shapeRecords, null).read(shapeRecords, AS_SOLID),
    ...(area === undefined ? {} : { area }),
    ...(weight === 1 ? {} : { weight }),
    ...(animation.length ? { animation } : {}),
    ...(foot === undefined ? {} : { foot }),
    ...pictureFields(fields, session.image(fields, path)),
    properties: conventions.remaining(),
  };
  fields.skip('terrain');
  shapeLayer.skip('type');
  const unusedOfShapes = shapeLayer.rest(USUAL_SHAPE_LAYER);
  const objectgroup = Object.keys(unusedOfShapes).length ? unusedOfShapes : undefined;
  return { ...info, ...keepForeign(recordOf({ ...fields.rest(), objectgroup }), conventions.notes()) };
}

function readLayout(fields: Fields, id: number, path: string, session: Session): NumberedTileset {
  const declaredWidth = fields.pixels('imagewidth', -1, 0);
  const image = session.image(fields, path);
  // An empty collection has tiles of no size.
  const [tileWidth, tileHeight] = ['tilewidth', 'tileheight'].map((side) => fields.pixels(side, image ? 1 : 0) || 1);
  if (image) enforceLimit('tileSize', Math.max(tileWidth, tileHeight));
  const offset = new Fields(fields.child('tileoffset'));
  const tileset = {
    ...newTileset(id, fields.text('name'), tileWidth, tileHeight),
    image,
    margin: fields.pixels('margin', 0, 0),
    spacing: fields.pixels('spacing', 0, 0),
    drawOffset: { x: offset.distance('x', 0), y: offset.distance('y', 0) },
  };
  const [declaredColumns, tileCount] = [fields.integer('columns', 0, 0), fields.integer('tilecount', 0, 0)];
  if (!image) return { tileset, columns: numberingColumns(tileset) };

  if (!image.width && declaredColumns) {
    const span = (count: number, tile: number) =>
      2 * tileset.margin + count * (tile + tileset.spacing) - tileset.spacing;
    const rows = Math.max(1, Math.ceil(tileCount / declaredColumns));
    tileset.image = { ...image, width: span(declaredColumns, tileWidth), height: span(rows, tileHeight) };
    enforceLimit('coordinate', Math.max(tileset.image.width, tileset.image.height));
  }
  const columns = numberingColumns(tileset);
  if (columns > MAX_SHEET_COLUMNS) {
    throw new InputError(`The sheet is past the limit of ${MAX_SHEET_COLUMNS} tiles in a row.`);
  }
  // Tiled, too, numbers the tiles by the image as it is now.
  const asSaved = sheetSize({ ...tileset, image: { ...image, width: declaredWidth } }).columns;
  if (asSaved && asSaved !== columns) {
    const change = `is ${image.width} pixels wide, but was ${declaredWidth} when Tiled saved it`;
    session.context.warn(`The image of the tileset "${tileset.name}" ${change}, so tiles may have shifted.`);
  }
  return { tileset, columns };
}

function fitToCell(fields: Fields): Pick<Tileset, 'fitToCell'> {
  if (fields.text('tilerendersize') !== 'grid') return {};
  return { fitToCell: fields.text('fillmode') === 'preserve-aspect-fit' ? 'contain' : 'stretch' };
}

export function readTileset(
  { path, record }: TiledFile,
  id: number,
  external: boolean,
  session: Session,
): NumberedTileset {
  const fields = new Fields(record);
  fields.skip('type', 'version', 'tiledversion', 'firstgid');
  const { tileset, columns } = readLayout(fields, id, path, session);
  const renumber = (localId: number) => tileIdFromTiled(localId, columns);
  const records = tileRecords(fields);
  const tiles = records.map((tileRecord) => {
    const tile = new Fields(tileRecord);
    const localId = tile.integer('id', 0);
    return [renumber(localId), within(`tile ${localId}`, () => readTile(tile, path, renumber, session))];
  });
  const terrainSets = [
    ...readOldTerrains(fields.children('terrains'), records, renumber),
    ...fields.children('wangsets').map((set) => readWangSet(set, renumber)),
  ];
  const read = {
    ...fitToCell(fields),
    tiles: Object.fromEntries(tiles),
    terrainSets,
    properties: session.gamePropertiesOf(fields),
  };
  return { tileset: { ...tileset, ...read, ...keepForeign(fields.rest(), external ? { external } : {}) }, columns };
}

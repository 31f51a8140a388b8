// What a rule's conditions are tested on, in the same form whichever editor made the map.
import type { Annotated, Property, PropertyValue } from '../../../scene/properties.ts';
import { MAX_SHEET_COLUMNS, sheetPosition } from '../../../scene/tile.ts';
import type { Tileset } from '../../../scene/tilesets.ts';
import { isRecord, type JsonRecord } from '../../syntax/record.ts';
import { setProperties, spelledEnums, takenProperties } from '../../tiled/conventions.ts';
import { numberingColumns } from '../../tiled/tile-ids.ts';

/** A property as text. A member of a class is called `property.member`, and a list has commas. */
export interface PropertyText {
  name: string;
  text: string;
  /** For a reference to an object of the same map. */
  objectId?: number;
}

export interface TileFacts {
  /** `Tileset:number`, with the number that the source editor shows. */
  name: string;
  className: string;
  properties: PropertyText[];
  /** For a cell of an LDtk IntGrid layer. 0 is an empty one. */
  intGrid?: { layer: string; value: number; name: string };
}

export interface Subject {
  kind: 'layer' | 'tile' | 'object';
  /** Left out for a tile as its tileset has it, wherever it may lie. */
  layer?: string;
  className?: string;
  /** An object's. */
  properties?: PropertyText[];
  tile?: TileFacts;
  /** An object whose class or role property gives it a role, rather than its layer. */
  hasOwnRole?: boolean;
  /** A tile that LDtk draws over an IntGrid layer. A rule for that whole layer means the values. */
  showsIntGrid?: boolean;
}

function textOf({ type, value }: PropertyValue): string {
  return type === 'list' ? value.map(textOf).join(',') : type === 'class' ? '' : String(value);
}

/** Of two with one name, the later one holds. */
export function propertyTexts(properties: readonly Property[], prefix = ''): PropertyText[] {
  const byName = new Map(properties.map((property) => [prefix + property.name, property]));
  return [...byName].flatMap(([name, property]) => [
    { name, text: textOf(property), ...(property.type === 'object' && { objectId: property.value }) },
    ...(property.type === 'class' ? propertyTexts(property.value, `${name}.`) : []),
  ]);
}

/** A tile object has its tile's properties too, but for those that it sets itself. */
export function objectProperties(properties: readonly Property[], tile: TileFacts | undefined): PropertyText[] {
  const own = propertyTexts(properties);
  return [...own, ...(tile?.properties ?? []).filter(({ name }) => !own.some((each) => each.name === name))];
}

/** With those that the Tiled conventions took, and with each enum by its name. */
export function allProperties(element: Annotated): Property[] {
  return [...takenProperties(element), ...setProperties(element), ...spelledEnums(element)];
}

/** What the LDtk reader kept with an element, if it came from there. */
export function ldtkNotes({ foreign }: Annotated): JsonRecord | undefined {
  return isRecord(foreign?.ldtk) ? foreign.ldtk : undefined;
}

/** LDtk counts a part of a column as a column, and Tiled does not. */
function sourceColumns(tileset: Tileset): number {
  const { image, margin, spacing, tileWidth } = tileset;
  if (!ldtkNotes(tileset)) return numberingColumns(tileset);
  return image ? Math.ceil((image.width - 2 * margin) / (tileWidth + spacing)) : MAX_SHEET_COLUMNS;
}

export function tileFacts(tileset: Tileset, tileId: number): TileFacts {
  const info = tileset.tiles[tileId];
  const { column, row } = sheetPosition(tileId);
  const name = `${tileset.name}:${row * sourceColumns(tileset) + column}`;
  if (!info) return { name, className: '', properties: [] };
  const layer = ldtkNotes(tileset)?.intGridLayer;
  if (typeof layer === 'string') {
    const intGrid = { layer, value: Number(info.properties[0].value), name: info.className };
    return { name, className: '', properties: [], intGrid };
  }
  return { name, className: info.className, properties: propertyTexts(allProperties(info)) };
}

export function emptyCellsOf(layer: string): Subject {
  const intGrid = { layer, value: 0, name: '' };
  return { kind: 'tile', layer, tile: { name: '', className: '', properties: [], intGrid } };
}

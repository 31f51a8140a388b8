import { sheetSize, type TerrainSet, type TileInfo, type Tileset } from '../../../scene/tilesets.ts';
import { AS_SOLID } from '../../importing/treatment.ts';
import { colorToArgb } from '../../syntax/argb-colors.ts';
import { switchFrom } from '../../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf } from '../../syntax/record.ts';
import { type Convention, conventionProperties, SOLID_PROPERTIES, sameName, takenProperties } from '../conventions.ts';
import { FOOT_PROPERTY } from '../field-names.ts';
import { sourceNotes, unusedFields } from '../foreign.ts';
import { propertiesField } from '../properties.ts';
import { numberingColumns, tileIdToTiled } from '../tile-ids.ts';
import type { ExportJob } from './job.ts';
import { objectRecord } from './objects.ts';
import { idShortener } from './small-ids.ts';

/** Any one of three properties makes a tile solid. Those that the source had stay as they were while they agree. */
function solidConventions(info: TileInfo): Convention[] {
  const taken = takenProperties(info);
  const written = SOLID_PROPERTIES.map((name) => {
    const value = taken.find((property) => sameName(property.name, name))?.value;
    return value === undefined || typeof value === 'object' ? undefined : switchFrom(value);
  });
  const agrees = written.includes(true) === info.solid;
  return SOLID_PROPERTIES.map((name, index) => {
    const value = (agrees ? written[index] : undefined) ?? info.solid;
    return { name, value, usual: !agrees && index === 0 ? false : value };
  });
}

function shapeLayer(info: TileInfo, job: ExportJob): JsonRecord | undefined {
  const unused = unusedFields(info).objectgroup;
  if (!info.shapes.length && !unused) return undefined;
  const shorten = idShortener(info.shapes);
  const objects = info.shapes.map((shape) =>
    objectRecord({ ...shape, id: shorten(shape.id) }, { job, gids: null, layer: AS_SOLID, scene: null }),
  );
  const usual = { type: 'objectgroup', name: '', draworder: 'index', opacity: 1, visible: true, x: 0, y: 0 };
  return { ...usual, ...(isRecord(unused) ? unused : {}), objects };
}

function tileRecord(id: number, info: TileInfo, columns: number, folder: string, job: ExportJob): JsonRecord {
  const foot = { name: FOOT_PROPERTY, value: info.foot ?? null };
  const conventions = [...solidConventions(info), ...job.areaConventions(info, info.area), foot];
  const frames = info.animation?.flatMap(({ tileId, milliseconds }) => {
    const tileid = tileIdToTiled(tileId, columns);
    return tileid === undefined ? [] : [{ tileid, duration: Math.round(milliseconds) }];
  });
  return recordOf({
    ...{ id, type: info.className || undefined, probability: info.weight },
    ...unusedFields(info),
    ...Object.fromEntries(Object.entries(info.imageRect ?? {}).map(([side, pixels]) => [side, Math.round(pixels)])),
    ...propertiesField(conventionProperties(info, conventions, job.warn)),
    ...job.imageFields(info.image, folder),
    objectgroup: shapeLayer(info, job),
    animation: frames?.length ? frames : undefined,
  });
}

/** By Tiled's ids, without the tiles that it has none for. */
function numbered<T>(byTileId: Record<number, T>, columns: number): [number, T][] {
  return Object.entries(byTileId).flatMap(([tileId, value]): [number, T][] => {
    const id = tileIdToTiled(Number(tileId), columns);
    return id === undefined ? [] : [[id, value]];
  });
}

function wangSetRecord(set: TerrainSet, columns: number): JsonRecord {
  const colors = set.terrains.map((terrain) => ({
    ...{
      name: terrain.name,
      color: colorToArgb(`${terrain.color}${sourceNotes(terrain).alpha ?? ''}`),
      tile: -1,
      probability: 1,
    },
    ...unusedFields(terrain),
    ...propertiesField(terrain.properties),
  }));
  const wangtiles = numbered(set.tiles, columns).map(([tileid, wangid]) => ({ tileid, wangid }));
  return {
    name: set.name,
    type: set.kind,
    tile: -1,
    ...unusedFields(set),
    ...propertiesField(set.properties),
    colors,
    wangtiles,
  };
}

/** `folder` is where the file that holds it will lie. */
export function tilesetRecord(tileset: Tileset, folder: string, job: ExportJob): JsonRecord {
  const { name, tileWidth: tilewidth, tileHeight: tileheight, margin, spacing, drawOffset, fitToCell } = tileset;
  const [columns, sheet] = [numberingColumns(tileset), sheetSize(tileset)];
  const tiles = numbered(tileset.tiles, columns).map(([id, info]) => tileRecord(id, info, columns, folder, job));
  const telling = tileset.image ? tiles.filter((tile) => Object.keys(tile).length > 1) : tiles;
  return recordOf({
    ...{ name, tilewidth, tileheight, margin, spacing, columns: sheet.columns },
    tilecount: tileset.image ? sheet.columns * sheet.rows : tiles.length,
    ...unusedFields(tileset),
    ...(fitToCell && { tilerendersize: 'grid', fillmode: fitToCell === 'contain' ? 'preserve-aspect-fit' : undefined }),
    tileoffset: drawOffset.x || drawOffset.y ? { ...drawOffset } : undefined,
    ...propertiesField(tileset.properties),
    ...job.imageFields(tileset.image, folder),
    tiles: telling.length ? telling : undefined,
    wangsets: tileset.terrainSets.length ? tileset.terrainSets.map((set) => wangSetRecord(set, columns)) : undefined,
  });
}

import type { Builder, Offset } from 'flatbuffers';
import type { TileInfo, Tileset } from '../scene/tilesets.ts';
import { FITS } from './enums.ts';
import * as stored from './generated/schema.ts';
import type { SpellRole } from './roles.ts';
import { writeObject } from './write-objects.ts';
import { writeFrame } from './write-sprite-sheets.ts';
import { writeImageRef, writeList, writePoint, writeProperties, writeSize, writeText } from './write-values.ts';

function writeTileInfo(builder: Builder, [id, tile]: [string, TileInfo], spell: SpellRole): Offset {
  const className = writeText(builder, tile.className);
  const shapes = writeList(builder, tile.shapes, (_, shape) => writeObject(builder, shape, spell));
  const animation = writeList(builder, tile.animation ?? [], writeFrame);
  const image = writeImageRef(builder, tile.image);
  const properties = writeProperties(builder, tile.properties);
  stored.TileInfo.startTileInfo(builder);
  stored.TileInfo.addImagePosition(builder, writePoint(builder, tile.imageRect));
  stored.TileInfo.addImageSize(builder, writeSize(builder, tile.imageRect));
  stored.TileInfo.addFoot(builder, tile.foot ?? -1);
  stored.TileInfo.addId(builder, Number(id));
  stored.TileInfo.addClassName(builder, className);
  stored.TileInfo.addShapes(builder, shapes);
  stored.TileInfo.addArea(builder, tile.area ?? 0);
  stored.TileInfo.addAnimation(builder, animation);
  stored.TileInfo.addImage(builder, image);
  stored.TileInfo.addProperties(builder, properties);
  stored.TileInfo.addSolid(builder, tile.solid);
  return stored.TileInfo.endTileInfo(builder);
}

export function writeTileset(builder: Builder, tileset: Tileset, spell: SpellRole): Offset {
  const name = writeText(builder, tileset.name);
  const image = writeImageRef(builder, tileset.image);
  const tiles = writeList(builder, Object.entries(tileset.tiles), (_, tile) => writeTileInfo(builder, tile, spell));
  const properties = writeProperties(builder, tileset.properties);
  stored.Tileset.startTileset(builder);
  stored.Tileset.addTileSize(builder, writeSize(builder, { width: tileset.tileWidth, height: tileset.tileHeight }));
  stored.Tileset.addDrawOffset(builder, writePoint(builder, tileset.drawOffset));
  stored.Tileset.addMargin(builder, tileset.margin);
  stored.Tileset.addSpacing(builder, tileset.spacing);
  stored.Tileset.addId(builder, tileset.id);
  stored.Tileset.addName(builder, name);
  stored.Tileset.addImage(builder, image);
  stored.Tileset.addTiles(builder, tiles);
  stored.Tileset.addProperties(builder, properties);
  stored.Tileset.addFit(builder, FITS.indexOf(tileset.fitToCell ?? 'none'));
  return stored.Tileset.endTileset(builder);
}

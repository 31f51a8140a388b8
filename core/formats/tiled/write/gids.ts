import { layersOfKind, placedObjects } from '../../../scene/layers.ts';
import type { Scene } from '../../../scene/project.ts';
import { flipsOf, type Tile, tileIdOf, tilesetIdOf, withoutFlips } from '../../../scene/tile.ts';
import { sheetSize, type Tileset } from '../../../scene/tilesets.ts';
import { numberingColumns, tileIdToTiled } from '../tile-ids.ts';

/** Without their flips. */
export function tilesInUse({ layers }: Scene): Set<Tile> {
  const used = new Set<Tile>();
  for (const { layer } of layersOfKind(layers, 'tiles')) {
    for (const chunk of Object.values(layer.cells)) {
      for (let i = 0; i < chunk.length; i++)
        if (chunk[i] && chunk[i] !== chunk[i - 1]) used.add(withoutFlips(chunk[i]));
    }
  }
  for (const { object } of placedObjects(layers))
    if (object.shape.kind === 'prop') used.add(withoutFlips(object.shape.tile));
  return used;
}

/** Numbers the tiles of one map's tilesets as Tiled does. */
export class GidNumbering {
  readonly firstGids = new Map<Tileset, number>();
  private readonly gids = new Map<Tile, number>();

  constructor(tilesets: readonly Tileset[], used: ReadonlySet<Tile>) {
    const usedByTileset = new Map<number, Tile[]>(tilesets.map(({ id }) => [id, []]));
    for (const tile of used) usedByTileset.get(tilesetIdOf(tile))?.push(tile);
    let firstGid = 1;
    for (const tileset of tilesets) {
      const [columns, sheet] = [numberingColumns(tileset), sheetSize(tileset)];
      // A tile may lie below its sheet's last row, and must not take a number from the next tileset.
      let count = Math.max(1, sheet.columns * sheet.rows);
      const numberOf = (tileId: number) => {
        const localId = tileIdToTiled(tileId, columns);
        count = Math.max(count, (localId ?? 0) + 1);
        return localId;
      };
      for (const tileId of Object.keys(tileset.tiles)) numberOf(Number(tileId));
      for (const tile of usedByTileset.get(tileset.id) ?? []) {
        const localId = numberOf(tileIdOf(tile));
        if (localId !== undefined) this.gids.set(tile, firstGid + localId);
      }
      this.firstGids.set(tileset, firstGid);
      firstGid += count;
    }
  }

  /** 0 for a tile that Tiled has no number for. */
  gidOf(tile: Tile): number {
    const gid = this.gids.get(withoutFlips(tile));
    return gid ? gid + flipsOf(tile) : 0;
  }
}

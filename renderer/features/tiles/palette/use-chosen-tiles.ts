import { useState } from 'react';
import { type Tile, withoutFlips } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import type { Stamp } from '../stamp.ts';
import { tileIdsIn } from '../tilesets/edit-tileset.ts';
import { tileSheet } from './tile-sheet.ts';

/** The choice on a `TilePalette` in a dialog. It starts as `first`, or else as the sheet's first tile. */
export function useChosenTiles(tileset: Tileset, first: readonly Tile[] = []) {
  const [chosen, setChosen] = useState<ReadonlySet<Tile>>(
    () => new Set(tileIdsIn(tileset, first).length ? first.map(withoutFlips) : [tileSheet(tileset).tileAt(0, 0)]),
  );
  return {
    chosen,
    tileIds: tileIdsIn(tileset, chosen),
    onChoose: ({ tiles }: Stamp, adding: boolean) =>
      setChosen((before) => new Set(adding ? [...before, ...tiles] : tiles)),
  };
}

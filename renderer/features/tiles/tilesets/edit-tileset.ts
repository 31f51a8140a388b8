import { changeTileset, setTileFields } from '../../../../core/scene/edits/tilesets.ts';
import { type Tile, tileIdOf, tilesetIdOf } from '../../../../core/scene/tile.ts';
import type { TileInfo, Tileset } from '../../../../core/scene/tilesets.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';

export function editTileset(
  { document }: EditorStores,
  label: string,
  id: number,
  change: (tileset: Tileset) => Tileset,
): void {
  document.edit(label, (project) => changeTileset(project, id, change));
}

export function editTiles(
  editor: EditorStores,
  label: string,
  id: number,
  tileIds: number[],
  fields: Partial<TileInfo>,
): void {
  editTileset(editor, label, id, (tileset) => setTileFields(tileset, tileIds, fields));
}

/** The ids of those tiles that belong to the tileset, each once. */
export function tileIdsIn({ id }: Tileset, tiles: Iterable<Tile>): number[] {
  return [...new Set([...tiles].filter((tile) => tilesetIdOf(tile) === id).map(tileIdOf))];
}

import type { Terrain, TerrainSet, Tileset } from '../../../core/scene/tilesets.ts';
import { currentProject, currentTileset, type EditorStores } from '../../kernel/view/current.ts';
import { type TerrainChoice, tileView } from './view.ts';

export interface ListedTerrain extends Pick<Terrain, 'name' | 'color'> {
  choice: TerrainChoice;
  tileset: Tileset;
  set: TerrainSet;
}

export function listTerrains(tilesets: readonly Tileset[]): ListedTerrain[] {
  return tilesets.flatMap((tileset) =>
    tileset.terrainSets.flatMap((set, index) =>
      set.terrains.map(({ name, color }, at) => {
        return { name, color, tileset, set, choice: { tilesetId: tileset.id, set: index, terrain: at + 1 } };
      }),
    ),
  );
}

export const sameTerrain = (a: TerrainChoice, b: TerrainChoice | null | undefined) =>
  a.tilesetId === b?.tilesetId && a.set === b.set && a.terrain === b.terrain;

/** The selected terrain. Defaults to the first in the palette's tileset, and then to the first in any tileset. */
export function currentTerrain(editor: EditorStores): ListedTerrain | undefined {
  const all = listTerrains(currentProject(editor).tilesets);
  const chosen = all.find(({ choice }) => sameTerrain(choice, tileView(editor).getState().terrain));
  return chosen ?? all.find(({ tileset }) => tileset === currentTileset(editor)) ?? all[0];
}

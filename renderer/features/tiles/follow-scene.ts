import { layersOfKind } from '../../../core/scene/layers.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { MAX_TILESET_ID, tilesetIdOf } from '../../../core/scene/tile.ts';
import {
  currentProject,
  currentScene,
  currentTileset,
  type EditorStores,
  sceneKey,
} from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { tileView } from './view.ts';

/** Of each layer. In a larger one the chunks are sampled evenly, so that a huge scene opens as quickly. */
const MOST_CHUNKS = 64;

const followed = defineViewSlice({ scene: '' }, { withProject: ['scene'] });

/** How many cells use each tileset, by its id. */
function tilesetUse(scene: Scene): Uint32Array {
  const counts = new Uint32Array(MAX_TILESET_ID + 1);
  for (const { layer } of layersOfKind(scene.layers, 'tiles')) {
    const chunks = Object.values(layer.cells);
    const stride = Math.ceil(chunks.length / MOST_CHUNKS);
    for (let index = 0; index < chunks.length; index += stride) {
      const chunk = chunks[index];
      for (let at = 0; at < chunk.length; at++) counts[tilesetIdOf(chunk[at])] += stride;
    }
  }
  return counts;
}

function takeTilesetOfScene(editor: EditorStores): void {
  const { tilesets } = currentProject(editor);
  if (tilesets.length < 2) return;
  const use = tilesetUse(currentScene(editor));
  if (use[currentTileset(editor)?.id ?? -1]) return;
  const [best] = tilesets.filter(({ id }) => use[id]).sort((a, b) => use[b.id] - use[a.id]);
  if (!best) return;
  editor.view.setState({ tilesetId: best.id });
  // The brush would otherwise paint tiles that the palette no longer shows.
  tileView(editor).setState(({ stamp, pieces }) => ({ stamp: null, pieces: stamp ? null : pieces, terrain: null }));
}

/** When a scene comes into view that does not use the tileset in hand, takes the one that it uses most. */
export function followSceneTileset(editor: EditorStores): void {
  editor.view.subscribe(() => {
    if (followed(editor).getState().scene === sceneKey(editor)) return;
    followed(editor).setState({ scene: sceneKey(editor) });
    takeTilesetOfScene(editor);
  });
}

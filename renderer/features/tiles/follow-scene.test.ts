import { expect, test } from 'vitest';
import { projectOf, room } from '../../../core/bake/testing/scenes.ts';
import { withCells } from '../../../core/scene/cells.ts';
import { makeTile } from '../../../core/scene/tile.ts';
import { createEditorStores, currentTileset, showScene } from '../../kernel/view/current.ts';
import { followSceneTileset } from './follow-scene.ts';
import { singleStamp } from './stamp.ts';
import { chooseStamp, tileView } from './view.ts';

function sceneOfTiles(id, tilesetIds) {
  const scene = room(160, 16, [], { id, name: `${id}` });
  const cells = withCells(
    {},
    tilesetIds.map((tileset, column) => ({ column, row: 0, value: makeTile(tileset, 0) })),
  );
  return { ...scene, layers: [{ ...scene.layers[0], cells }] };
}

test('the tileset and stamp in hand change only for a scene that uses other tilesets', () => {
  const project = projectOf(
    sceneOfTiles(1, [1]),
    sceneOfTiles(2, [1, 2, 2]),
    sceneOfTiles(3, []),
    sceneOfTiles(4, [2, 3, 3]),
  );
  const editor = createEditorStores({ ...project, tilesets: [1, 2, 3].map((id) => ({ ...project.tilesets[0], id })) });
  followSceneTileset(editor);
  chooseStamp(editor, singleStamp(makeTile(1, 0)), 1);
  const inHand = [2, 3, 4].map((id) => {
    showScene(editor, id);
    return [currentTileset(editor).id, tileView(editor).getState().stamp !== null];
  });
  expect(inHand).toEqual([
    [1, true],
    [1, true],
    [3, false],
  ]);
  // A choice made in the scene stands.
  editor.view.setState({ tilesetId: 1 });
  expect(currentTileset(editor).id).toBe(1);
});

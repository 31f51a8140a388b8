import { newObject } from '../../../../core/scene/defaults.ts';
import { objectIdMaker } from '../../../../core/scene/edits/objects.ts';
import type { SceneObject, Size } from '../../../../core/scene/objects.ts';
import { FLIP_DIAGONAL, type Tile, tileIdOf } from '../../../../core/scene/tile.ts';
import { tilePicture, tilesetOf } from '../../../../core/scene/tilesets.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { tileView } from '../../tiles/index.ts';
import { readyToDraw } from './object-template.ts';
import { placeObjects } from './place-object.ts';
import { aiming } from './point.ts';
import { roleForNewObject } from './roles.ts';
import { snapped } from './snap.ts';

/** For a larger stamp, use the brush. */
const MAX_PROPS = 256;
/** The bottom left, where a tile stands. */
const ANCHOR = { x: 0, y: 1 };

/** The size of a tile's picture, or null when its tileset is gone. */
export function naturalSize(editor: EditorStores, tile: Tile): Size | null {
  const tileset = tile ? tilesetOf(currentProject(editor).tilesets, tile) : undefined;
  if (!tileset) return null;
  const { width, height } = tilePicture(tileset, tileIdOf(tile)).rect;
  return tile & FLIP_DIAGONAL ? { width: height, height: width } : { width, height };
}

/** One prop for each tile of the stamp, centred on the pointer as a group. Their ids count from 0. */
function propsAt(editor: EditorStores, pointer: ToolPointer): SceneObject[] {
  const { stamp } = tileView(editor).getState();
  if (!stamp || stamp.tiles.length > MAX_PROPS) return [];
  const sizes = stamp.tiles.map((tile) => naturalSize(editor, tile));
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(...sizes.map((size) => size?.[side] ?? 0)),
  );
  const at = { x: pointer.at.x - (stamp.columns * width) / 2, y: pointer.at.y - (stamp.rows * height) / 2 };
  const corner = snapped(editor, { ...pointer, at });
  return stamp.tiles.flatMap((tile, index) => {
    const size = sizes[index];
    if (!size) return [];
    const x = corner.x + (index % stamp.columns) * width;
    const y = corner.y + (Math.floor(index / stamp.columns) + 1) * height;
    const shape = { kind: 'prop' as const, tile, ...size, anchor: ANCHOR };
    return newObject(index, { x, y, rotation: 0, shape }, { kind: 'none' });
  });
}

export function propTool(editor: EditorStores): ToolState {
  function put(release: ToolPointer): void {
    const makeId = objectIdMaker(currentScene(editor));
    const props = propsAt(editor, release).map((prop) => ({ ...prop, id: makeId() }));
    if (props.length) placeObjects(editor, props.length === 1 ? 'Add prop' : 'Add props', props);
    else {
      const advice = `Choose a tile in the Tilesets panel, or a block of up to ${MAX_PROPS}, or an image.`;
      editor.notices.show('warning', 'There is no prop to place', [advice]);
    }
  }
  const idle: ToolState = readyToDraw(
    editor,
    { role: () => roleForNewObject(editor, 'none') },
    'Click to place the chosen tile as a prop, with its collision shapes. Ctrl switches snapping.',
    () => aiming(idle, put),
    (pointer) => propsAt(editor, pointer).map((object) => ({ kind: 'object', object })),
  );
  return idle;
}

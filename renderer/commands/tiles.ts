import { Dices } from 'lucide-react';
import { setObjectOptions } from '../document/selection.ts';
import { type Reorientation, reoriented } from '../document/stamp.ts';
import { LARGEST_SIZE, type TileOptions } from '../document/tile-options.ts';
import type { Editor } from '../editor/editor.ts';
import { reorientSelection, selectedRange } from '../tools/tile-selection.ts';
import { menuSection } from './command.ts';
import { REORIENTATION_ICONS } from './reorientation-icons.ts';

const STAMP_TOOLS = ['brush', 'fill', 'shapeFill'];
const SIZED_TOOLS = ['eraser', 'terrain'];
const TILE_TOOLS = [...STAMP_TOOLS, ...SIZED_TOOLS, 'selectTiles'];

// Objects have commands on the same keys. The tool in hand says which are meant.
const holds =
  (toolIds: string[]) =>
  ({ tools }: Editor) =>
    toolIds.includes(tools.getState().toolId);
export const holdsTileTool = holds(TILE_TOOLS);
export const hasTileSelection = (editor: Editor) => holds(['selectTiles'])(editor) && selectedRange(editor) !== null;

export function setTileOptions({ view }: Editor, changes: Partial<TileOptions>): void {
  view.setState(({ tileOptions }) => ({ tileOptions: { ...tileOptions, ...changes } }));
}

function reorienting(how: Reorientation, label: string, key: string) {
  return {
    id: `tiles.${how}`,
    label,
    icon: REORIENTATION_ICONS[how],
    keys: [key],
    enabled: (editor: Editor) =>
      hasTileSelection(editor) || (holds(STAMP_TOOLS)(editor) && editor.view.getState().stamp !== null),
    run(editor: Editor) {
      if (hasTileSelection(editor)) reorientSelection(editor, label, how);
      else editor.view.setState(({ stamp }) => ({ stamp: stamp && reoriented(stamp, how) }));
    },
  };
}

function resizing(id: string, label: string, key: string, step: number) {
  const stepped = (size: number) => Math.max(1, Math.min(LARGEST_SIZE, size + step));
  function run(editor: Editor): void {
    const { tileOptions, objectOptions } = editor.view.getState();
    if (holds(['area'])(editor)) setObjectOptions(editor, { areaBrushSize: stepped(objectOptions.areaBrushSize) });
    else setTileOptions(editor, { size: stepped(tileOptions.size) });
  }
  return { id, label, keys: [key], unlisted: true, enabled: holds([...SIZED_TOOLS, 'area']), run };
}

export const tileCommands = [
  ...menuSection('Tiles', 10, [
    reorienting('flipX', 'Flip tiles across', 'X'),
    reorienting('flipY', 'Flip tiles upside down', 'Y'),
    reorienting('turnRight', 'Turn tiles right', 'Z'),
    reorienting('turnLeft', 'Turn tiles left', 'Shift+Z'),
    {
      id: 'tiles.random',
      label: 'Random mode',
      icon: Dices,
      keys: ['D'],
      enabled: holds(STAMP_TOOLS),
      checked: ({ view }) => view.getState().tileOptions.random,
      run: (editor) => setTileOptions(editor, { random: !editor.view.getState().tileOptions.random }),
    },
    resizing('tiles.larger', 'Larger brush or eraser', ']', 1),
    resizing('tiles.smaller', 'Smaller brush or eraser', '[', -1),
  ]),
];

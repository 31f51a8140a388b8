import { Dices } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { activeTool } from '../../kernel/tools/tool-entry.ts';
import { REORIENTATION_ICONS } from './reorientation-icons.ts';
import { type Reorientation, reoriented } from './stamp.ts';
import { reorientSelection, selectedRange } from './tools/tile-selection.ts';
import { MAX_BRUSH_SIZE, setTileOptions, tileView } from './view.ts';

const STAMP_TOOLS = ['brush', 'fill', 'shapeFill'];
const TILE_TOOLS = [...STAMP_TOOLS, 'eraser', 'terrain', 'selectTiles'];

// Object commands use the same keys. The active tool decides which commands apply.
const holds =
  (toolIds: string[]) =>
  ({ tools }: Editor) =>
    toolIds.includes(tools.getState().toolId);
export const holdsTileTool = holds(TILE_TOOLS);
export const hasTileSelection = (editor: Editor) => holds(['selectTiles'])(editor) && selectedRange(editor) !== null;

function reorienting(how: Reorientation, label: string, key: string) {
  return {
    id: `tiles.${how}`,
    label,
    icon: REORIENTATION_ICONS[how],
    keys: [key],
    enabled: (editor: Editor) =>
      hasTileSelection(editor) || (holds(STAMP_TOOLS)(editor) && tileView(editor).getState().stamp !== null),
    run(editor: Editor) {
      if (hasTileSelection(editor)) reorientSelection(editor, label, how);
      else tileView(editor).setState(({ stamp }) => ({ stamp: stamp && reoriented(stamp, how) }));
    },
  };
}

function resizing(id: string, label: string, key: string, step: number) {
  const stepped = (size: number) => Math.max(1, Math.min(MAX_BRUSH_SIZE, size + step));
  return {
    id,
    label,
    keys: [key],
    unlisted: true,
    enabled: (editor: Editor) => activeTool(editor).resize !== undefined,
    run: (editor: Editor) => activeTool(editor).resize?.(editor, stepped),
  };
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
      checked: (editor) => tileView(editor).getState().tileOptions.random,
      run: (editor) => setTileOptions(editor, { random: !tileView(editor).getState().tileOptions.random }),
    },
    resizing('tiles.larger', 'Larger brush or eraser', ']', 1),
    resizing('tiles.smaller', 'Smaller brush or eraser', '[', -1),
  ]),
];

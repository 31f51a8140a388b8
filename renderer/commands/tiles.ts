import {
  ClipboardPaste,
  Copy,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  Scissors,
  Trash2,
} from 'lucide-react';
import { type Reorientation, reoriented } from '../document/stamp.ts';
import { LARGEST_SIZE, type TileOptions } from '../document/tile-options.ts';
import type { Editor } from '../editor/editor.ts';
import { targetCells } from '../tools/tile-grid.ts';
import { copySelection, eraseSelection, reorientSelection, selectedRange } from '../tools/tile-selection.ts';
import { menuSection } from './command.ts';

const STAMP_TOOLS = ['brush', 'fill', 'shapeFill'];
const SIZED_TOOLS = ['eraser', 'terrain'];
const TILE_TOOLS = [...STAMP_TOOLS, ...SIZED_TOOLS, 'selectTiles'];

// Objects have commands on the same keys. The tool in hand says which are meant.
const holds =
  (toolIds: string[]) =>
  ({ tools }: Editor) =>
    toolIds.includes(tools.getState().toolId);
const hasSelection = (editor: Editor) => holds(['selectTiles'])(editor) && selectedRange(editor) !== null;

export function setTileOptions({ view }: Editor, changes: Partial<TileOptions>): void {
  view.setState(({ tileOptions }) => ({ tileOptions: { ...tileOptions, ...changes } }));
}

function reorienting(how: Reorientation, label: string, icon: LucideIcon, key: string) {
  return {
    id: `tiles.${how}`,
    label,
    icon,
    keys: [key],
    enabled: (editor: Editor) =>
      hasSelection(editor) || (holds(STAMP_TOOLS)(editor) && editor.view.getState().stamp !== null),
    run(editor: Editor) {
      if (hasSelection(editor)) reorientSelection(editor, label, how);
      else editor.view.setState(({ stamp }) => ({ stamp: stamp && reoriented(stamp, how) }));
    },
  };
}

function resizing(id: string, label: string, key: string, step: number) {
  const next = ({ view }: Editor) => Math.max(1, Math.min(LARGEST_SIZE, view.getState().tileOptions.size + step));
  const run = (editor: Editor) => setTileOptions(editor, { size: next(editor) });
  return { id, label, keys: [key], unlisted: true, enabled: holds(SIZED_TOOLS), run };
}

export const tileCommands = [
  ...menuSection('Edit', 15, [
    {
      id: 'tiles.cut',
      label: 'Cut tiles',
      icon: Scissors,
      keys: ['Ctrl+X'],
      enabled: hasSelection,
      run(editor) {
        copySelection(editor);
        eraseSelection(editor, 'Cut tiles');
      },
    },
    { id: 'tiles.copy', label: 'Copy tiles', icon: Copy, keys: ['Ctrl+C'], enabled: hasSelection, run: copySelection },
    {
      id: 'tiles.paste',
      label: 'Paste tiles',
      icon: ClipboardPaste,
      keys: ['Ctrl+V'],
      enabled: (editor) => holds(TILE_TOOLS)(editor) && editor.view.getState().copiedTiles !== null,
      run(editor) {
        setTileOptions(editor, { random: false });
        editor.view.setState(({ copiedTiles }) => ({ stamp: copiedTiles, tileSelection: null }));
        editor.tools.choose('brush');
      },
    },
    {
      id: 'tiles.delete',
      label: 'Delete tiles',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: hasSelection,
      run: (editor) => eraseSelection(editor, 'Delete tiles'),
    },
    {
      id: 'tiles.selectAll',
      label: 'Select all tiles',
      keys: ['Ctrl+A'],
      enabled: holds(TILE_TOOLS),
      run(editor) {
        editor.tools.choose('selectTiles');
        editor.view.setState({ tileSelection: targetCells(editor).inside });
      },
    },
  ]),
  ...menuSection('Tiles', 10, [
    reorienting('flipX', 'Flip tiles across', FlipVertical2, 'X'),
    reorienting('flipY', 'Flip tiles upside down', FlipHorizontal2, 'Y'),
    reorienting('turnRight', 'Turn tiles right', RotateCw, 'Z'),
    reorienting('turnLeft', 'Turn tiles left', RotateCcw, 'Shift+Z'),
    {
      id: 'tiles.random',
      label: 'Random mode',
      icon: Dices,
      keys: ['D'],
      enabled: holds(STAMP_TOOLS),
      checked: ({ view }) => view.getState().tileOptions.random,
      run: (editor) => setTileOptions(editor, { random: !editor.view.getState().tileOptions.random }),
    },
    resizing('tiles.larger', 'Larger eraser or terrain brush', ']', 1),
    resizing('tiles.smaller', 'Smaller eraser or terrain brush', '[', -1),
  ]),
];

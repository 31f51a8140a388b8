import { Dices } from 'lucide-react';
import { composed, REORIENTATIONS, type Reorientation } from '../../../core/scene/pieces/orientation.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { activeTool } from '../../kernel/tools/tool-entry.ts';
import { changeHeldPieces, heldPieces } from './held-pieces.ts';
import { REORIENTATION_ICONS } from './reorientation-icons.ts';
import { reoriented } from './stamp.ts';
import { MAX_BRUSH_SIZE, setTileOptions, tileView } from './view.ts';

const STAMP_TOOLS = ['brush', 'fill', 'shapeFill'];
const TILE_TOOLS = [...STAMP_TOOLS, 'eraser', 'terrain', 'selectTiles'];

// Object commands use the same keys. The active tool decides which commands apply.
const holds =
  (toolIds: string[]) =>
  ({ tools }: Editor) =>
    toolIds.includes(tools.getState().toolId);
export const holdsTileTool = holds(TILE_TOOLS);

const isRandom = (editor: Editor) => heldPieces(editor)?.random ?? tileView(editor).getState().tileOptions.random;

function toggleRandom(editor: Editor): void {
  if (heldPieces(editor)) changeHeldPieces(editor, ({ random }) => ({ random: !random }));
  else setTileOptions(editor, { random: !isRandom(editor) });
}

function reorienting(how: Reorientation, label: string, key: string) {
  return {
    id: `tiles.${how}`,
    label,
    icon: REORIENTATION_ICONS[how],
    keys: [key],
    enabled: (editor: Editor) =>
      holds(STAMP_TOOLS)(editor) && (tileView(editor).getState().stamp ?? heldPieces(editor)) !== null,
    run(editor: Editor) {
      const { stamp } = tileView(editor).getState();
      if (stamp) tileView(editor).setState({ stamp: reoriented(stamp, how) });
      else changeHeldPieces(editor, ({ orientation }) => ({ orientation: composed(orientation, REORIENTATIONS[how]) }));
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
      checked: isRandom,
      run: toggleRandom,
    },
    resizing('tiles.larger', 'Larger brush or eraser', ']', 1),
    resizing('tiles.smaller', 'Smaller brush or eraser', '[', -1),
  ]),
];

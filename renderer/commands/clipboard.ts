// The Edit menu's commands, each of which serves both tiles and objects.
import { ClipboardPaste, Copy, CopyPlus, Scissors, Trash2 } from 'lucide-react';
import { layersOfKind } from '../../core/scene/layers.ts';
import { currentCamera, currentScene } from '../document/current.ts';
import { hasSelection, idsOf, selectObjects } from '../document/selection.ts';
import type { Editor } from '../editor/editor.ts';
import * as objects from '../tools/objects/copies.ts';
import { pickableIn } from '../tools/objects/pick.ts';
import { targetCells } from '../tools/tile-grid.ts';
import * as tiles from '../tools/tile-selection.ts';
import { type Command, menuSection } from './command.ts';
import { hasTileSelection, holdsTileTool, setTileOptions } from './tiles.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

type Subject = 'tiles' | 'objects';
type SubjectOf = (editor: Editor) => Subject | undefined;

const selected: SubjectOf = (editor) => {
  if (hasTileSelection(editor)) return 'tiles';
  return hasSelection(editor) ? 'objects' : undefined;
};

const copied: SubjectOf = ({ view }) => {
  const { copiedTiles, copiedObjects } = view.getState();
  if (copiedTiles) return 'tiles';
  return copiedObjects ? 'objects' : undefined;
};

const selectable: SubjectOf = (editor) => {
  if (holdsTileTool(editor)) return 'tiles';
  const layers = layersOfKind(currentScene(editor).layers, 'objects');
  return layers.some(({ layer }) => layer.objects.length) ? 'objects' : undefined;
};

/** The menu names the subject, as in "Cut tiles", and the command is off while there is none. */
function actingOn(subjectOf: SubjectOf, runs: Record<Subject, Command['run']>) {
  return {
    detail: subjectOf,
    enabled: (editor: Editor) => subjectOf(editor) !== undefined,
    run(editor: Editor) {
      const subject = subjectOf(editor);
      return subject && runs[subject](editor);
    },
  };
}

function pasteTiles(editor: Editor): void {
  setTileOptions(editor, { random: false });
  editor.view.setState(({ copiedTiles }) => ({ stamp: copiedTiles, tileSelection: null }));
  editor.tools.choose('brush');
}

function pasteObjects(editor: Editor, inPlace: boolean): void {
  const middle = editor.view.getState().menuAt ?? editor.tools.getState().pointer?.at ?? currentCamera(editor);
  editor.tools.choose('select');
  objects.pasteObjects(editor, inPlace ? null : middle);
}

export const clipboardCommands = menuSection('Edit', 15, [
  {
    id: 'edit.cut',
    label: 'Cut',
    icon: Scissors,
    keys: ['Ctrl+X'],
    ...actingOn(selected, {
      tiles(editor) {
        tiles.copySelection(editor);
        tiles.eraseSelection(editor, 'Cut tiles');
      },
      objects(editor) {
        objects.copySelection(editor);
        objects.deleteSelection(editor, 'Cut');
      },
    }),
  },
  {
    id: 'edit.copy',
    label: 'Copy',
    icon: Copy,
    keys: ['Ctrl+C'],
    ...actingOn(selected, { tiles: tiles.copySelection, objects: objects.copySelection }),
  },
  {
    id: 'edit.paste',
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    ...actingOn(copied, { tiles: pasteTiles, objects: (editor) => pasteObjects(editor, false) }),
  },
  {
    id: 'edit.pasteInPlace',
    label: 'Paste in place',
    keys: ['Ctrl+Shift+V'],
    enabled: (editor) => copied(editor) === 'objects',
    run: (editor) => pasteObjects(editor, true),
  },
  {
    id: 'edit.duplicate',
    label: 'Duplicate objects',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    enabled: hasSelection,
    run(editor) {
      const { tileWidth: x, tileHeight: y } = currentScene(editor);
      objects.duplicateSelection(editor, { x, y });
    },
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    ...actingOn(selected, {
      tiles: (editor) => tiles.eraseSelection(editor, 'Delete tiles'),
      objects: (editor) => objects.deleteSelection(editor),
    }),
  },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Ctrl+A'],
    ...actingOn(selectable, {
      tiles(editor) {
        editor.tools.choose('selectTiles');
        editor.view.setState({ tileSelection: targetCells(editor).inside });
      },
      objects(editor) {
        editor.tools.choose('select');
        selectObjects(editor, idsOf(pickableIn(editor, EVERYWHERE)));
      },
    }),
  },
]);

// The Edit menu's commands, each of which serves both tiles and objects.
import { ClipboardPaste, Copy, CopyPlus, Scissors, Trash2 } from 'lucide-react';
import { layersOfKind } from '../../../core/scene/layers.ts';
import { currentCamera } from '../../canvas/camera.ts';
import { type Command, menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { focusMap } from '../../kernel/focus.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { hasSelection, idsOf, selectObjects } from '../../kernel/view/selection.ts';
import { deleteSelection, duplicateSelection, objectView, pickableIn } from '../objects/index.ts';
import { eraseSelection, hasTileSelection, holdsTileTool, targetCells, tileView } from '../tiles/index.ts';
import { copyObjects, cutSelection, pasteObjects } from './object-clipboard.ts';
import { copyTiles, pasteTiles, pasteTilesInPlace } from './tile-clipboard.ts';
import { clipboardView } from './view.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

type Subject = 'tiles' | 'objects';
type SubjectOf = (editor: Editor) => Subject | undefined;

const selected: SubjectOf = (editor) => {
  if (hasTileSelection(editor)) return 'tiles';
  return hasSelection(editor) ? 'objects' : undefined;
};

const copied: SubjectOf = (editor) => {
  const { copiedTiles, copiedObjects } = clipboardView(editor).getState();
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

/** The next arrow key is meant for what is about to be selected, even if a list was clicked last. */
function beginSelection(editor: Editor, toolId: 'select' | 'selectTiles'): void {
  editor.tools.choose(toolId);
  focusMap();
}

function pasteInPlace(editor: Editor): void {
  if (copied(editor) === 'tiles') {
    beginSelection(editor, 'selectTiles');
    pasteTilesInPlace(editor);
  } else pasteAtPointer(editor, true);
}

function pasteAtPointer(editor: Editor, inPlace: boolean): void {
  const middle = objectView(editor).getState().menuAt ?? editor.tools.getState().pointer?.at ?? currentCamera(editor);
  beginSelection(editor, 'select');
  pasteObjects(editor, inPlace ? null : middle);
}

export const clipboardCommands = menuSection('Edit', 15, [
  {
    id: 'edit.cut',
    label: 'Cut',
    icon: Scissors,
    keys: ['Ctrl+X'],
    ...actingOn(selected, {
      tiles(editor) {
        copyTiles(editor);
        eraseSelection(editor, 'Cut tiles');
      },
      objects: cutSelection,
    }),
  },
  {
    id: 'edit.copy',
    label: 'Copy',
    icon: Copy,
    keys: ['Ctrl+C'],
    ...actingOn(selected, { tiles: copyTiles, objects: (editor) => copyObjects(editor) }),
  },
  {
    id: 'edit.paste',
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    ...actingOn(copied, { tiles: pasteTiles, objects: (editor) => pasteAtPointer(editor, false) }),
  },
  {
    id: 'edit.pasteInPlace',
    label: 'Paste in place',
    keys: ['Ctrl+Shift+V'],
    enabled: (editor) => copied(editor) !== undefined,
    run: pasteInPlace,
  },
  {
    id: 'edit.duplicate',
    label: 'Duplicate objects',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    enabled: hasSelection,
    run(editor) {
      const { tileWidth: x, tileHeight: y } = currentScene(editor);
      duplicateSelection(editor, { x, y });
    },
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    ...actingOn(selected, {
      tiles: (editor) => eraseSelection(editor, 'Delete tiles'),
      objects: (editor) => deleteSelection(editor),
    }),
  },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Ctrl+A'],
    ...actingOn(selectable, {
      tiles(editor) {
        beginSelection(editor, 'selectTiles');
        tileView(editor).setState({ tileSelection: targetCells(editor).inside });
      },
      objects(editor) {
        beginSelection(editor, 'select');
        selectObjects(editor, idsOf(pickableIn(editor, EVERYWHERE)));
      },
    }),
  },
]);

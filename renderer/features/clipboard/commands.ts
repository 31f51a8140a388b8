// The Edit menu's commands, each of which serves a region, instances and objects.

import { ClipboardPaste, Copy, CopyPlus, Scissors, Trash2 } from 'lucide-react';
import type { Point } from '../../../core/geometry/point.ts';
import { layersOfKind } from '../../../core/scene/layers.ts';
import { currentCamera } from '../../canvas/camera.ts';
import { type Command, menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { hasSelection, idsOf, selectObjects } from '../../kernel/view/selection.ts';
import { deleteSelection, duplicateSelection, pickableIn } from '../objects/index.ts';
import {
  activePortion,
  deletePortion,
  duplicatePortion,
  selectableBox,
  selectionView,
  selectRegion,
} from '../selection/index.ts';
import { holdsTileTool } from '../tiles/index.ts';
import { broughtIn, isForeign } from './between-projects.ts';
import { copy } from './copy.ts';
import { beginSelection, paste } from './paste.ts';
import { type Copied, clipboardView } from './view.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

type Subject = Copied['subject'];
type SubjectOf = (editor: Editor) => Subject | undefined;

const selected: SubjectOf = (editor) => {
  if (activePortion(editor)) return 'selection';
  return hasSelection(editor) ? 'objects' : undefined;
};

const copied: SubjectOf = (editor) => clipboardView(editor).getState().copied?.subject;

const selectable: SubjectOf = (editor) => {
  if (holdsTileTool(editor)) return 'selection';
  const layers = layersOfKind(currentScene(editor).layers, 'objects');
  return layers.some(({ layer }) => layer.objects.length) ? 'objects' : undefined;
};

/** The menu names the subject, as in "Cut objects", and the command is off while there is none. */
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

async function pasteAt(editor: Editor, middle: Point | null): Promise<void> {
  const { copied } = clipboardView(editor).getState();
  if (copied) paste(editor, isForeign(editor, copied) ? await broughtIn(editor, copied) : copied, middle);
}

function pasteAtPointer(editor: Editor): Promise<void> {
  return pasteAt(
    editor,
    selectionView(editor).getState().menuAt ?? editor.tools.getState().pointer?.at ?? currentCamera(editor),
  );
}

const copying = (isCut: boolean) =>
  actingOn(selected, {
    selection: (editor) => copy(editor, 'selection', isCut),
    objects: (editor) => copy(editor, 'objects', isCut),
  });

export const clipboardCommands = menuSection('Edit', 15, [
  { id: 'edit.cut', label: 'Cut', icon: Scissors, keys: ['Ctrl+X'], ...copying(true) },
  { id: 'edit.copy', label: 'Copy', icon: Copy, keys: ['Ctrl+C'], ...copying(false) },
  {
    id: 'edit.paste',
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    ...actingOn(copied, { selection: pasteAtPointer, objects: pasteAtPointer }),
  },
  {
    id: 'edit.pasteInPlace',
    label: 'Paste in place',
    keys: ['Ctrl+Shift+V'],
    enabled: (editor) => copied(editor) !== undefined,
    run: (editor) => pasteAt(editor, null),
  },
  {
    id: 'edit.duplicate',
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    ...actingOn(selected, {
      selection: duplicatePortion,
      objects(editor) {
        const { tileWidth: x, tileHeight: y } = currentScene(editor);
        duplicateSelection(editor, { x, y });
      },
    }),
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    ...actingOn(selected, { selection: deletePortion, objects: deleteSelection }),
  },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Ctrl+A'],
    ...actingOn(selectable, {
      selection(editor) {
        beginSelection(editor, 'selectTiles');
        selectRegion(editor, [selectableBox(editor)]);
      },
      objects(editor) {
        beginSelection(editor, 'select');
        selectObjects(editor, idsOf(pickableIn(editor, EVERYWHERE)));
      },
    }),
    detail: (editor) => (selectable(editor) === 'objects' ? 'objects' : undefined),
  },
]);

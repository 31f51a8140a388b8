import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  BringToFront,
  ClipboardPaste,
  Copy,
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  Layers,
  LogIn,
  type LucideIcon,
  Minus,
  Plus,
  RotateCcw,
  RotateCw,
  Scissors,
  Search,
  SendToBack,
  SplinePointer,
  Trash2,
} from 'lucide-react';
import { verticesOf, withVertices } from '../../core/scene/edits/figures.ts';
import { type ObjectChange, type Restacking, restackObjects } from '../../core/scene/edits/objects.ts';
import { layersOfKind } from '../../core/scene/layers.ts';
import { currentCamera, currentScene, editScene } from '../document/current.ts';
import { followTeleport, selectedTeleport } from '../document/object-travel.ts';
import {
  editSelected,
  hasSelection,
  idsOf,
  selectedIds,
  selectedObjects,
  selectObjects,
  stepLabel,
} from '../document/selection.ts';
import { frameAround, MIDDLE, type SelectionFrame, stretching, turning } from '../document/selection-frame.ts';
import { deleteVertices, selectedVertices, splitSide } from '../document/vertex-selection.ts';
import type { Editor } from '../editor/editor.ts';
import { findObjects } from '../panels/objects/find.ts';
import { askForLayer } from '../panels/objects/LayerChoice.tsx';
import { copySelection, deleteSelection, duplicateSelection, pasteObjects } from '../tools/objects/copies.ts';
import { pickableIn } from '../tools/objects/pick.ts';
import { type Command, menuSection } from './command.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

type Entry = Omit<Command, 'menu' | 'section'>;

function onSelection(id: string, label: string, icon: LucideIcon, keys: string[], run: Command['run']): Entry {
  return { id: `objects.${id}`, label, icon, keys, enabled: hasSelection, run };
}

const framed = (verb: string, change: (frame: SelectionFrame) => ObjectChange) => (editor: Editor) => {
  const selected = selectedObjects(editor);
  editSelected(editor, stepLabel(verb, selected), change(frameAround(selected)));
};
const flipping = (x: number, y: number) => framed('Flip', (frame) => stretching(frame, MIDDLE, { x, y }));
const quarterTurning = (degrees: number) => framed('Turn', (frame) => turning(frame, degrees));

function restacking(how: Restacking, label: string, icon: LucideIcon, key: string): Entry {
  const verb = how === 'raise' || how === 'top' ? 'Raise' : 'Lower';
  return onSelection(how, label, icon, [key], (editor) => {
    const ids = selectedIds(editor);
    editScene(editor, stepLabel(verb, ids), (scene) => restackObjects(scene, ids, how));
  });
}

function paste(editor: Editor, inPlace: boolean): void {
  const middle = editor.view.getState().menuAt ?? editor.tools.getState().pointer?.at ?? currentCamera(editor);
  editor.tools.choose('select');
  pasteObjects(editor, inPlace ? null : middle);
}

const hasCopies = ({ view }: Editor) => view.getState().copiedObjects !== null;
const vertexCount = (editor: Editor) => selectedVertices(editor).length;

export const objectCommands = [
  ...menuSection('Edit', 16, [
    onSelection('cut', 'Cut objects', Scissors, ['Ctrl+X'], (editor) => {
      copySelection(editor);
      deleteSelection(editor, 'Cut');
    }),
    onSelection('copy', 'Copy objects', Copy, ['Ctrl+C'], copySelection),
    {
      id: 'objects.paste',
      label: 'Paste objects',
      icon: ClipboardPaste,
      keys: ['Ctrl+V'],
      enabled: hasCopies,
      run: (editor) => paste(editor, false),
    },
    {
      id: 'objects.pasteInPlace',
      label: 'Paste objects in place',
      keys: ['Ctrl+Shift+V'],
      enabled: hasCopies,
      run: (editor) => paste(editor, true),
    },
    onSelection('duplicate', 'Duplicate objects', CopyPlus, ['Ctrl+D'], (editor) => {
      const { tileWidth: x, tileHeight: y } = currentScene(editor);
      duplicateSelection(editor, { x, y });
    }),
    onSelection('delete', 'Delete objects', Trash2, ['Delete', 'Backspace'], (editor) => deleteSelection(editor)),
    {
      id: 'objects.selectAll',
      label: 'Select all objects',
      keys: ['Ctrl+A'],
      enabled: (editor) =>
        layersOfKind(currentScene(editor).layers, 'objects').some(({ layer }) => layer.objects.length),
      run(editor) {
        editor.tools.choose('select');
        selectObjects(editor, idsOf(pickableIn(editor, EVERYWHERE)));
      },
    },
    { id: 'objects.find', label: 'Find objects', icon: Search, keys: ['Ctrl+F'], run: findObjects },
  ]),
  ...menuSection('Objects', 20, [
    // The icons are named after the mirror's line, not the movement.
    onSelection('flipX', 'Flip across', FlipVertical2, ['X'], flipping(-1, 1)),
    onSelection('flipY', 'Flip upside down', FlipHorizontal2, ['Y'], flipping(1, -1)),
    onSelection('turnRight', 'Turn right', RotateCw, ['Z'], quarterTurning(90)),
    onSelection('turnLeft', 'Turn left', RotateCcw, ['Shift+Z'], quarterTurning(-90)),
  ]),
  ...menuSection('Objects', 30, [
    restacking('top', 'Bring to front', BringToFront, 'Home'),
    restacking('raise', 'Raise objects', ArrowUp, 'PageUp'),
    restacking('lower', 'Lower objects', ArrowDown, 'PageDown'),
    restacking('bottom', 'Send to back', SendToBack, 'End'),
    onSelection('toLayer', 'Move to layer…', Layers, [], askForLayer),
  ]),
  ...menuSection('Objects', 40, [
    {
      id: 'objects.followTeleport',
      label: 'Follow teleport',
      icon: LogIn,
      keys: ['G'],
      enabled: (editor) => selectedTeleport(editor) !== undefined,
      run: followTeleport,
    },
    {
      id: 'objects.reverse',
      label: 'Reverse line',
      icon: ArrowLeftRight,
      enabled: (editor) => selectedObjects(editor).some(({ object }) => object.shape.kind === 'polyline'),
      run: (editor) =>
        editSelected(editor, 'Reverse line', (object) =>
          object.shape.kind === 'polyline' ? withVertices(object, verticesOf(object).toReversed()) : object,
        ),
    },
    {
      id: 'objects.editVertices',
      label: 'Reshape by vertices',
      icon: SplinePointer,
      unlisted: true,
      enabled: (editor) =>
        editor.tools.getState().toolId !== 'vertex' &&
        selectedObjects(editor).some(({ object }) => verticesOf(object).length),
      run: ({ tools }) => tools.choose('vertex'),
    },
    // The vertex tool takes their keys itself, ahead of those that delete objects.
    {
      id: 'vertices.insert',
      label: 'Insert vertex',
      icon: Plus,
      keys: ['Insert'],
      enabled: (editor) => vertexCount(editor) === 1,
      run: splitSide,
    },
    {
      id: 'vertices.delete',
      label: 'Delete vertices',
      icon: Minus,
      keys: ['Delete'],
      enabled: (editor) => vertexCount(editor) > 0,
      run: deleteVertices,
    },
  ]),
];

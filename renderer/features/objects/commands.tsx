import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  BringToFront,
  Footprints,
  Layers,
  LogIn,
  type LucideIcon,
  Minus,
  Pencil,
  Plus,
  Search,
  SendToBack,
  SplinePointer,
} from 'lucide-react';
import { verticesOf, withVertices } from '../../../core/scene/edits/figures.ts';
import { type ObjectChange, type Restacking, restackObjects } from '../../../core/scene/edits/objects.ts';
import { withPatrol } from '../../../core/scene/edits/patrols.ts';
import { type Command, menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentScene, editScene, openPrefab } from '../../kernel/view/current.ts';
import { editSelected, hasSelection, selectedIds, selectedObjects, stepLabel } from '../../kernel/view/selection.ts';
import { focusName } from '../properties/index.ts';
import { REORIENTATION_ICONS } from '../tiles/index.ts';
import { findObjects } from './find.ts';
import { askForLayer } from './LayerChoice.tsx';
import { followTeleport, selectedTeleport } from './reveal-objects.ts';
import { frameAround, MIDDLE, type SelectionFrame, stretching, turning } from './selection-frame.ts';
import { deleteVertices, selectedVertices, splitSide } from './vertex-selection.ts';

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

const selectedSpawns = (editor: Editor) => selectedObjects(editor).filter(({ object }) => object.role.kind === 'spawn');
const vertexCount = (editor: Editor) => selectedVertices(editor).length;

export const objectCommands = [
  ...menuSection('Edit', 16, [
    { id: 'objects.find', label: 'Find objects', icon: Search, keys: ['Ctrl+F'], run: findObjects },
  ]),
  ...menuSection('Objects', 20, [
    onSelection('flipX', 'Flip across', REORIENTATION_ICONS.flipX, ['X'], flipping(-1, 1)),
    onSelection('flipY', 'Flip upside down', REORIENTATION_ICONS.flipY, ['Y'], flipping(1, -1)),
    onSelection('turnRight', 'Turn right', REORIENTATION_ICONS.turnRight, ['Z'], quarterTurning(90)),
    onSelection('turnLeft', 'Turn left', REORIENTATION_ICONS.turnLeft, ['Shift+Z'], quarterTurning(-90)),
  ]),
  ...menuSection('Objects', 30, [
    restacking('top', 'Bring to front', BringToFront, 'Home'),
    restacking('raise', 'Raise objects', ArrowUp, 'PageUp'),
    restacking('lower', 'Lower objects', ArrowDown, 'PageDown'),
    restacking('bottom', 'Send to back', SendToBack, 'End'),
    onSelection('toLayer', 'Move to layer…', Layers, [], askForLayer),
    onSelection('rename', 'Rename objects', Pencil, ['F2'], focusName),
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
      id: 'objects.patrol',
      label: 'Patrol the nearest road',
      icon: Footprints,
      enabled: (editor) => selectedSpawns(editor).length > 0 && !openPrefab(editor),
      run(editor) {
        const [scene, spawns] = [currentScene(editor), selectedSpawns(editor)];
        editor.document.edit('Add patrol', (project) =>
          spawns.reduce((changed, { object }) => withPatrol(changed, scene, object.id), project),
        );
      },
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
    // These have no keys here: the vertex tool handles the keys before the commands that delete objects.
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

import {
  ArrowUpToLine,
  Check,
  Component,
  Crop,
  Crosshair,
  SquareDashedMousePointer,
  SquarePen,
  SquarePlus,
  Stamp,
  Trash2,
  Undo2,
  Unlink,
} from 'lucide-react';
import { composed, REORIENTATIONS, type Reorientation } from '../../../core/scene/pieces/orientation.ts';
import { prefabWithId } from '../../../core/scene/prefabs/instances.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { showPanel } from '../../kernel/panel.ts';
import { currentProject, currentScene, openPrefab } from '../../kernel/view/current.ts';
import { isPlayed } from '../objects/index.ts';
import { selectInstances } from '../selection/index.ts';
import { REORIENTATION_ICONS } from '../tiles/index.ts';
import {
  addSelectedObjects,
  apply,
  closePrefab,
  deletePrefab,
  detach,
  editPrefab,
  instanceOfSelectedObjects,
  instancesInHand,
  instanceUnderObjects,
  loneInstance,
  overridesIn,
  reset,
  showNextInstance,
} from './actions.ts';
import { SizeDialog } from './PrefabBar.tsx';
import { prefabsPanel } from './PrefabsPanel.tsx';
import { portionToSave } from './parts.ts';
import { SaveDialog } from './SaveDialog.tsx';
import { placeInView } from './tools/place-prefab.ts';
import { chosenPrefab, PLACE_PREFAB, prefabView } from './view.ts';

const isPlacing = (editor: Editor) =>
  editor.tools.getState().toolId === PLACE_PREFAB && chosenPrefab(editor) !== undefined;

/** That of the selected instance, or else the one that is being placed. */
function prefabInHand(editor: Editor) {
  return isPlacing(editor)
    ? chosenPrefab(editor)
    : prefabWithId(currentProject(editor), loneInstance(editor)?.base.id ?? null);
}

/** The command is off while `find` finds nothing. */
function on<Subject>(
  find: (editor: Editor) => Subject | null | undefined | false,
  run: (editor: Editor, subject: Subject) => unknown,
) {
  return {
    enabled: (editor: Editor) => Boolean(find(editor)),
    run(editor: Editor) {
      const subject = find(editor);
      return subject && run(editor, subject);
    },
  };
}

const saving = (kind: 'stamp' | 'prefab') =>
  on(portionToSave, async (editor, portion) => {
    const isSaved = await editor.dialogs.open<boolean>((close) => (
      <SaveDialog kind={kind} portion={portion} close={close} />
    ));
    if (isSaved) showPanel(editor, prefabsPanel);
  });

function overridden(editor: Editor) {
  const placed = loneInstance(editor);
  return placed && overridesIn(currentScene(editor), placed).length > 0 && placed;
}

const reorienting = (how: Reorientation, label: string, key: string) => ({
  id: `prefab.${how}`,
  label,
  icon: REORIENTATION_ICONS[how],
  keys: [key],
  unlisted: true,
  enabled: isPlacing,
  run: (editor: Editor) =>
    prefabView(editor).setState(({ orientation }) => ({ orientation: composed(orientation, REORIENTATIONS[how]) })),
});

export const prefabCommands = [
  ...menuSection('Prefabs', 10, [
    {
      id: 'prefab.make',
      label: 'Make prefab…',
      keywords: 'create new template save',
      icon: Component,
      keys: ['Alt+P'],
      ...saving('prefab'),
    },
    {
      id: 'stamp.save',
      label: 'Save as stamp…',
      keywords: 'create new brush variation',
      icon: Stamp,
      keys: ['Alt+S'],
      ...saving('stamp'),
    },
  ]),
  ...menuSection('Prefabs', 20, [
    {
      id: 'prefab.edit',
      label: 'Edit prefab',
      keywords: 'open template',
      icon: SquarePen,
      keys: ['Alt+Enter'],
      ...on(
        (editor) => !isPlayed(editor) && prefabInHand(editor),
        (editor, { id }) => editPrefab(editor, id),
      ),
    },
    {
      id: 'prefab.close',
      label: 'Close prefab',
      keywords: 'done back',
      icon: Check,
      keys: ['Alt+Enter'],
      ...on(openPrefab, closePrefab),
    },
    {
      id: 'prefab.resize',
      label: 'Prefab size…',
      keywords: 'grow crop edges',
      icon: Crop,
      ...on(openPrefab, ({ dialogs }, prefab) => dialogs.open((close) => <SizeDialog prefab={prefab} close={close} />)),
    },
    {
      id: 'prefab.placeInView',
      label: 'Place prefab in the view',
      keys: ['Shift+Enter'],
      ...on(isPlacing, placeInView),
    },
    {
      id: 'prefab.nextInstance',
      label: 'Go to next instance',
      keywords: 'find',
      icon: Crosshair,
      ...on(prefabInHand, (editor, { id }) => showNextInstance(editor, id)),
    },
    reorienting('flipX', 'Flip prefab across', 'X'),
    reorienting('flipY', 'Flip prefab upside down', 'Y'),
    reorienting('turnRight', 'Turn prefab right', 'Z'),
    reorienting('turnLeft', 'Turn prefab left', 'Shift+Z'),
  ]),
  ...menuSection('Prefabs', 30, [
    {
      id: 'prefab.selectInstance',
      label: 'Select whole instance',
      icon: SquareDashedMousePointer,
      keys: ['Shift+Enter'],
      ...on(instanceOfSelectedObjects, (editor, { instance }) => {
        editor.tools.choose('select');
        selectInstances(editor, [instance.id]);
      }),
    },
    {
      id: 'prefab.addObjects',
      label: 'Add objects to prefab',
      icon: SquarePlus,
      ...on(instanceUnderObjects, addSelectedObjects),
    },
    {
      id: 'prefab.apply',
      label: 'Apply overrides to prefab',
      keywords: 'update',
      icon: ArrowUpToLine,
      ...on(overridden, (editor, placed) => apply(editor, placed)),
    },
    {
      id: 'prefab.reset',
      label: 'Reset to prefab',
      keywords: 'revert overrides instance',
      icon: Undo2,
      keys: ['Alt+R'],
      ...on(
        (editor) => instancesInHand(editor).length > 1 || overridden(editor),
        (editor) => reset(editor, instancesInHand(editor)),
      ),
    },
    {
      id: 'prefab.detach',
      label: 'Detach from prefab',
      keywords: 'unpack unlink instance',
      icon: Unlink,
      keys: ['Alt+U'],
      ...on((editor) => instancesInHand(editor).length, detach),
    },
  ]),
  ...menuSection('Prefabs', 90, [
    {
      id: 'prefab.delete',
      label: 'Delete prefab…',
      icon: Trash2,
      ...on((editor) => prefabInHand(editor) ?? openPrefab(editor), deletePrefab),
    },
  ]),
];

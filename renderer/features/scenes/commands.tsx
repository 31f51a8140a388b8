import { ArrowDown, ArrowUp, Copy, Plus, Settings2, Trash2 } from 'lucide-react';
import { freeName } from '../../../core/scene/edits/names.ts';
import { duplicateScene, moveScene, removeScene } from '../../../core/scene/edits/scene-list.ts';
import { newId } from '../../../core/scene/ids.ts';
import { refersTo } from '../../../core/scene/references/reference.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { teleportsOf } from '../../../core/scene/teleports.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import { starterScene } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, currentScene, openPrefab, showScene } from '../../kernel/view/current.ts';
import { withGridOf } from '../tiles/index.ts';
import { SceneDialog } from './SceneDialog.tsx';

const sceneAfter = (editor: Editor, step: number) => {
  const { scenes } = currentProject(editor);
  const index = scenes.indexOf(currentScene(editor)) + step;
  return index in scenes && !openPrefab(editor) ? { index, id: scenes[index].id } : null;
};

const showsScene = (editor: Editor) => !openPrefab(editor);

const showing = (step: number) => ({
  enabled: (editor: Editor) => sceneAfter(editor, step) !== null,
  run: (editor: Editor) => showScene(editor, (sceneAfter(editor, step) ?? currentScene(editor)).id),
});

const moving = (step: number) => ({
  enabled: (editor: Editor) => sceneAfter(editor, step) !== null,
  run(editor: Editor) {
    const { id } = currentScene(editor);
    // With no scene id set, the view shows the first scene, and that may be about to change.
    editor.view.setState({ sceneId: id });
    editor.document.edit('Move scene', (project) => moveScene(project, id, sceneAfter(editor, step)?.index ?? -1));
  },
});

function askForScene(editor: Editor) {
  const { scenes, areaTypes } = currentProject(editor);
  const { tileWidth, tileHeight, defaultArea, folder } = currentScene(editor);
  const blank = starterScene(newId(scenes), freeName(scenes, `Scene ${scenes.length + 1}`));
  const gridded = withGridOf(withFields(blank, { folder }), { tileWidth, tileHeight });
  const scene = areaTypes.some(({ id }) => id === blank.defaultArea) ? gridded : { ...gridded, defaultArea };
  return editor.dialogs.open((close) => <SceneDialog scene={scene} isNew close={close} />);
}

function duplicate(editor: Editor): void {
  const copyId = newId(currentProject(editor).scenes);
  editor.document.edit('Duplicate scene', (project) => duplicateScene(project, currentScene(editor).id, copyId));
  showScene(editor, copyId);
}

function remove(editor: Editor): void {
  const { id, name } = currentScene(editor);
  const next = sceneAfter(editor, 1) ?? sceneAfter(editor, -1);
  if (next) showScene(editor, next.id);
  editor.document.edit('Delete scene', (project) => removeScene(project, id));
  const stranded = currentProject(editor).scenes.filter((each) =>
    teleportsOf(each).some(({ scene }) => refersTo(scene, { id, name })),
  );
  const details = stranded.map((scene) => `A teleport in "${scene.name}" still leads to it.`);
  editor.notices.show(details.length ? 'warning' : 'success', `Deleted "${name}"`, [
    ...details,
    'Undo brings it back.',
  ]);
}

export const sceneCommands = [
  ...menuSection('Scene', 10, [
    { id: 'scene.add', label: 'New scene…', icon: Plus, run: askForScene },
    { id: 'scene.duplicate', label: 'Duplicate scene', icon: Copy, enabled: showsScene, run: duplicate },
    {
      id: 'scene.settings',
      label: 'Scene size and settings…',
      keywords: 'resize rename crop width height background folder properties',
      icon: Settings2,
      enabled: showsScene,
      run: (editor) => editor.dialogs.open((close) => <SceneDialog scene={currentScene(editor)} close={close} />),
    },
  ]),
  ...menuSection('Scene', 20, [
    { id: 'scene.previous', label: 'Previous scene', keys: ['Alt+PageUp'], ...showing(-1) },
    { id: 'scene.next', label: 'Next scene', keys: ['Alt+PageDown'], ...showing(1) },
    { id: 'scene.raise', label: 'Move scene up', icon: ArrowUp, ...moving(-1) },
    { id: 'scene.lower', label: 'Move scene down', icon: ArrowDown, ...moving(1) },
  ]),
  ...menuSection('Scene', 90, [
    {
      id: 'scene.delete',
      label: 'Delete scene',
      icon: Trash2,
      enabled: (editor) => showsScene(editor) && currentProject(editor).scenes.length > 1,
      run: remove,
    },
  ]),
];

import { expect, test } from 'vitest';
import { newProject, newScene } from '../../../core/scene/defaults.ts';
import { removeScene } from '../../../core/scene/edits/scene-list.ts';
import { createNotices } from '../notices.ts';
import { currentScene, editScene, showScene } from '../view/current.ts';
import { createView } from '../view/view.ts';
import { createDocument } from './document.ts';
import { undoOrRedo } from './undo-redo.ts';

test('undo shows the scene that it changes or brings back', () => {
  const project = newProject('Game', [
    newScene(1, 'Yard', 4, 4),
    newScene(2, 'Cellar', 4, 4),
    newScene(3, 'Attic', 4, 4),
  ]);
  const editor = { document: createDocument(project), view: createView(), notices: createNotices() };
  editScene(editor, 'Colour', (scene) => ({ ...scene, background: '#000000' }));
  showScene(editor, 2);
  editor.document.edit('Delete scene', (each) => removeScene(each, 3));

  undoOrRedo(editor, 'undo');
  expect(currentScene(editor).name).toBe('Attic');
  undoOrRedo(editor, 'undo');
  expect(currentScene(editor).name).toBe('Yard');
});

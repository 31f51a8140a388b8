import { fileNameOf, safeFileStem } from '../../../core/formats/paths.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { UNTITLED } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import { HostError } from '../../kernel/host/connection.ts';
import { messageOf } from '../../kernel/notices.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { currentFiles, withActivity } from './activity.ts';
import { pickPath } from './dialogs/pick-path.tsx';
import { mergeFromDisk } from './disk-changes.ts';
import { exportTo } from './export/export.tsx';

async function write(editor: Editor, options: { folder?: string; overwrite?: boolean }): Promise<boolean> {
  const files = currentFiles(editor);
  const { project, revision } = editor.document.getState();
  try {
    await withActivity(editor, 'Saving', () => files.save(project, options));
  } catch (error) {
    if (error instanceof HostError && error.code === 'changed-on-disk') {
      const choice = await askChoice(editor, {
        title: 'Overwrite the changes on disk?',
        message: error.message,
        danger: 'Overwrite',
        primary: 'Merge and save',
      });
      if (choice === 'primary') return (await mergeFromDisk(editor)) && write(editor, options);
      return choice === 'danger' && write(editor, { ...options, overwrite: true });
    }
    editor.notices.show('error', 'The project was not saved', [messageOf(error)]);
    return false;
  }
  if (editor.session.getState().files !== files) return true;
  editor.document.markSaved(revision);
  if (project.exportOnSave) await exportTo(editor, { path: project.exportOnSave }, project);
  return true;
}

/** Resolves to whether the project was saved. */
export function save(editor: Editor): Promise<boolean> {
  return currentFiles(editor).untitled ? saveAs(editor) : write(editor, {});
}

export async function saveAs(editor: Editor): Promise<boolean> {
  const folder = await pickPath(editor, {
    purpose: 'save-folder',
    suggestion: safeFileStem(currentProject(editor).name),
  });
  if (folder === null) return false;
  const isNamed = currentProject(editor).name !== UNTITLED;
  if (!isNamed)
    editor.document.edit('Rename project', (project) => ({ ...project, name: fileNameOf(folder) || UNTITLED }));
  const renamed = currentProject(editor);
  const saved = await write(editor, { folder });
  // The save failed, so the project will be named after the next folder that is tried.
  if (!saved && !isNamed && currentProject(editor) === renamed) editor.document.undo();
  return saved;
}

/** Asks what to do with unsaved work, if there is any. Resolves to whether the project may now be left. */
export async function askAboutUnsaved(editor: Editor): Promise<boolean> {
  if (!editor.session.getState().files || !isDirty(editor.document.getState())) return true;
  const choice = await askChoice(editor, {
    title: 'Save your changes?',
    message: `"${currentProject(editor).name}" has changes that will be lost unless you save them.`,
    danger: "Don't save",
    primary: 'Save',
  });
  if (choice !== 'primary') return choice === 'danger';
  // The user may have made more edits during the save, or during the export after it.
  return (await save(editor)) && askAboutUnsaved(editor);
}

import { fileNameOf, safeFileStem } from '../../../core/formats/paths.ts';
import type { Project } from '../../../core/scene/project.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { UNTITLED } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import { HostError } from '../../kernel/host/connection.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { currentFiles, withActivity } from './activity.ts';
import { pickPath } from './dialogs/pick-path.tsx';
import { mergeFromDisk, UNREADABLE_CHANGES } from './disk-changes.ts';
import { exportTo } from './export/export.tsx';
import { moveLastExport, withExportMoved } from './export/moved-targets.ts';

const NOT_SAVED = 'The project was not saved';

/** Finds the project's folder again, or saves the project elsewhere. */
async function saveMovedProject(editor: Editor, cause: string): Promise<boolean> {
  const choice = await askChoice(editor, {
    title: "The project's folder is gone",
    message: `${cause} Show Polku where it is now, or save a whole copy with its images.`,
    secondary: 'Save as…',
    primary: 'Locate…',
  });
  if (choice !== 'primary') return choice === 'secondary' && saveAs(editor);
  const folder = await pickPath(editor, { purpose: 'project', title: 'Locate the project' });
  if (folder === null) return false;
  try {
    editor.document.amend(await currentFiles(editor).relocate(folder));
  } catch (error) {
    editor.notices.fail(NOT_SAVED, error);
    return false;
  }
  return write(editor, {});
}

async function write(editor: Editor, options: { folder?: string; overwrite?: boolean }): Promise<boolean> {
  const files = currentFiles(editor);
  const [from, to] = [files.origin.kind === 'folder' ? files.origin.path : undefined, options.folder];
  function forFolder(project: Project): Project {
    const named = to && project.name === UNTITLED ? { ...project, name: fileNameOf(to) || UNTITLED } : project;
    return from && to ? withExportMoved(named, from, to) : named;
  }
  const { project: edited, revision } = editor.document.getState();
  const project = forFolder(edited);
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
    if (error instanceof HostError && error.code === 'folder-gone') return saveMovedProject(editor, error.message);
    editor.notices.fail(NOT_SAVED, error);
    return false;
  }
  if (editor.session.getState().files !== files) return true;
  if (project !== edited) editor.document.amend(forFolder);
  if (from && to) moveLastExport(editor, from, to);
  editor.document.markSaved(revision);
  for (const title of [NOT_SAVED, UNREADABLE_CHANGES]) editor.notices.withdraw(title);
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
  return write(editor, { folder });
}

/** Asks what to do with unsaved work, if there is any. Resolves to whether the project may now be left. */
export async function askAboutUnsaved(editor: Editor): Promise<boolean> {
  if (editor.tools.getState().hasUnfinishedShape) editor.tools.finish();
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

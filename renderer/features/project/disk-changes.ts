import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { withScene } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { ProjectFiles } from '../../kernel/host/project-files.ts';
import { currentProject } from '../../kernel/view/current.ts';

async function agreesToReload(editor: Editor): Promise<boolean> {
  const question = {
    title: 'The project has changed on disk',
    message: 'Reloading replaces your unsaved edits. Undo brings them back.',
    cancel: 'Keep my edits',
    danger: 'Reload',
  };
  return !isDirty(editor.document.getState()) || (await askChoice(editor, question)) === 'danger';
}

/** The reload is one undo step, so the edits that it replaces can be recovered. */
async function reload(editor: Editor, files: ProjectFiles): Promise<void> {
  const { document, notices } = editor;
  const replaced = currentProject(editor);
  const { project, warnings } = await files.reload();
  if (editor.session.getState().files !== files) return;
  const wasEdited = currentProject(editor) !== replaced;
  document.commitGesture();
  editor.tools.cancel();
  document.edit('Reload from disk', () => withScene(project));
  document.markSaved(document.getState().revision);
  const details = wasEdited ? ['Undo brings back the edits that you made meanwhile.', ...warnings] : warnings;
  notices.show(details.length ? 'warning' : 'success', 'Reloaded from disk', details);
}

/** Returns the listener for changes to the project's own files. It handles one change at a time. */
function followProject(editor: Editor, files: ProjectFiles): () => Promise<void> {
  const isOpen = () => editor.session.getState().files === files;
  let [isBusy, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    // `git pull` writes files one by one, so more may change while they are read.
    while (isStale && isOpen()) {
      const agreed = await agreesToReload(editor);
      isStale = false;
      if (!isOpen()) break;
      if (!agreed) editor.document.markUnsaved();
      else
        await reload(editor, files).catch((error) =>
          editor.notices.fail('The changes on disk could not be read', error),
        );
    }
    isBusy = false;
  };
}

/** Follows changes that other programs make to the open project and its images. */
export function followDisk(editor: Editor): void {
  editor.session.subscribe(({ files }, before) => {
    if (!files || files === before.files) return;
    const projectChanged = followProject(editor, files);
    files.watch((event) => void (event.kind === 'image-changed' ? editor.images.reload(event.path) : projectChanged()));
  });
}

import { askChoice } from '../dialogs/ask-choice.tsx';
import { isDirty } from '../document/document.ts';
import { withScene } from '../document/starter.ts';
import type { Editor } from '../editor/editor.ts';
import type { ProjectFiles } from '../host/project-files.ts';

/** The reload is one undo step, so even edits that it replaces are not lost. */
async function reload(editor: Editor, files: ProjectFiles): Promise<void> {
  if (isDirty(editor.document.getState())) {
    const choice = await askChoice(editor, {
      title: 'The project has changed on disk',
      message: 'Reloading replaces your unsaved edits. Undo brings them back.',
      cancel: 'Keep my edits',
      danger: 'Reload',
    });
    if (!choice) return;
  }
  const { project, warnings } = await files.reload();
  if (editor.session.getState().files !== files) return;
  editor.tools.cancel();
  editor.document.edit('Reload from disk', () => withScene(project));
  editor.document.markSaved(editor.document.getState().revision);
  editor.notices.show(warnings.length ? 'warning' : 'success', 'Reloaded from disk', warnings);
}

/** Follows changes that other programs make to the open project and its images. */
export function followDisk(editor: Editor): void {
  editor.session.subscribe(({ files }, before) => {
    if (!files || files === before.files) return;
    let reloading = false;
    files.watch((event) => {
      if (event.kind === 'image-changed') void editor.images.reload(event.path);
      else if (!reloading) {
        reloading = true;
        reload(editor, files)
          .catch((error) => editor.notices.fail('The changes on disk could not be read', error))
          .finally(() => {
            reloading = false;
          });
      }
    });
  });
}

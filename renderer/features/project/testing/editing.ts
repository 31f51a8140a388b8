import { onTestFinished, vi } from 'vitest';
import { savedRoom } from '../../../../app/testing/hosts.ts';
import { starterProject } from '../../../kernel/document/starter.ts';
import { ProjectFiles } from '../../../kernel/host/project-files.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { windowlessEditor } from '../../../shell/testing/windowless.ts';
import { followDisk } from '../disk-changes.ts';
import { openPath } from '../open.ts';

/** The editor on a saved project, through the real host. It hears of a change on disk only through `tell`. */
export async function editing() {
  const { host, root, folder } = await savedRoom();
  const watch = vi.spyOn(ProjectFiles.prototype, 'watch').mockImplementation(() => {});
  onTestFinished(() => watch.mockRestore());
  const editor = windowlessEditor(starterProject(), host);
  // It waits for a browser to be idle.
  editor.images.loadAhead = async () => {};
  followDisk(editor);
  await openPath(editor, folder);
  return {
    editor,
    root,
    folder,
    files: editor.session.getState().files,
    name: () => currentProject(editor).name,
    rename: (name) => editor.document.edit('Rename', (project) => ({ ...project, name })),
    tell: () => watch.mock.lastCall[0]({ kind: 'project-changed' }),
  };
}

/** Runs `meanwhile` after the host next answers the call, but before the editor gets the answer. */
export function during(object, call, meanwhile) {
  const real = object[call].bind(object);
  object[call] = async (...request) => {
    delete object[call];
    const answer = await real(...request);
    await meanwhile();
    return answer;
  };
}

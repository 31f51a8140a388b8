import { createStore } from 'zustand/vanilla';
import { createImageLibrary } from '../../canvas/art/image-library.ts';
import { commandById, runCommand } from '../../commands/command.ts';
import { createDocument } from '../../document/document.ts';
import { createNotices } from '../../document/notices.ts';
import { createView } from '../../document/view.ts';
import { COMMANDS } from '../../registry/commands.ts';
import { TOOLS as ALL_TOOLS } from '../../registry/tools.ts';
import { createToolbox } from '../../tools/toolbox.ts';
import { createDialogs } from '../dialogs.ts';
import { followStores, NO_SESSION } from '../editor.ts';

/** The Interact tool edits nothing, and needs a running game. */
export const TOOLS = ALL_TOOLS.filter(({ id }) => id !== 'interact');

/** An editor with all the tools and commands, but no page or worker. With no `host` it has no files either. */
export function windowlessEditor(project, host = null) {
  const bench = { document: createDocument(project), view: createView(), notices: createNotices() };
  const stores = {
    ...bench,
    session: createStore(() => ({ ...NO_SESSION, files: host ? null : {} })),
    dialogs: createDialogs(),
    images: createImageLibrary(),
    tools: createToolbox(bench, TOOLS),
  };
  const editor = { ...stores, ...followStores(stores), host, commands: COMMANDS };
  return { ...editor, run: (id) => runCommand(editor, commandById(editor, id)) };
}

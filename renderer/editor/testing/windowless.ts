import { commandById, runCommand } from '../../commands/command.ts';
import { createDocument } from '../../document/document.ts';
import { createNotices } from '../../document/notices.ts';
import { createView } from '../../document/view.ts';
import { COMMANDS } from '../../registry/commands.ts';
import { TOOLS as ALL_TOOLS } from '../../registry/tools.ts';
import { createToolbox } from '../../tools/toolbox.ts';

/** The Interact tool edits nothing, and needs a running game. */
export const TOOLS = ALL_TOOLS.filter(({ id }) => id !== 'interact');

/** An editor with all the tools and commands, but no page, host or worker. */
export function windowlessEditor(project) {
  const bench = { document: createDocument(project), view: createView(), notices: createNotices() };
  const session = { getState: () => ({ files: {} }) };
  const editor = { ...bench, session, tools: createToolbox(bench, TOOLS), commands: COMMANDS };
  return { ...editor, run: (id) => runCommand(editor, commandById(editor, id)) };
}

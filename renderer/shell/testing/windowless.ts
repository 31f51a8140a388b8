import { commandById, runCommand } from '../../kernel/commands/command.ts';
import { testEditor } from '../../kernel/testing/editor.ts';
import { CONTRIBUTIONS } from '../contributions.ts';

/** The Interact tool edits nothing, and needs a running game. */
export const TOOLS = CONTRIBUTIONS.tools.filter(({ id }) => id !== 'interact');
export const COMMANDS = CONTRIBUTIONS.commands;

/** An editor with all the tools and commands, but no page or worker. With no `host` it has no files either. */
export function windowlessEditor(project, host = null) {
  const editor = testEditor(project, { host, contributions: { ...CONTRIBUTIONS, tools: TOOLS } });
  if (!host) editor.session.setState({ files: {} });
  return Object.assign(editor, { run: (id) => runCommand(editor, commandById(editor, id)) });
}

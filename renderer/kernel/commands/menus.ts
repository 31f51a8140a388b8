import type { Editor } from '../editor.ts';
import { type Command, isEnabled, MENUS, type MenuName } from './command.ts';
import { shownKeys } from './shortcuts.ts';

export function commandsOf(commands: readonly Command[], menu: MenuName): Command[] {
  return commands.filter((command) => command.menu === menu).sort((a, b) => a.section - b.section);
}

/** Each menu that has commands, with null for the lines between its sections. */
export function menuBar(commands: readonly Command[]): { label: MenuName; items: (Command | null)[] }[] {
  return MENUS.map((label) => {
    const listed = commandsOf(commands, label).filter(({ unlisted }) => !unlisted);
    const items = listed.flatMap((command, index) =>
      index && listed[index - 1].section !== command.section ? [null, command] : [command],
    );
    return { label, items };
  }).filter(({ items }) => items.length);
}

/** A command's current label and state. */
export function describeCommand(editor: Editor, command: Command) {
  const detail = command.detail?.(editor);
  return {
    id: command.id,
    label: detail ? `${command.label} ${detail}` : command.label,
    keys: shownKeys(command),
    enabled: isEnabled(editor, command),
    checked: command.checked?.(editor),
  };
}

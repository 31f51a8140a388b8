import { Keyboard, Search } from 'lucide-react';
import { type Command, menuSection, runCommand } from '../../kernel/commands/command.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { ShortcutSheet } from './ShortcutSheet.tsx';

export const helpCommands = menuSection('Help', 10, [
  {
    id: 'help.palette',
    label: 'Command palette…',
    icon: Search,
    keys: ['Ctrl+Shift+P', 'Ctrl+K'],
    withoutProject: true,
    whileTyping: true,
    async run(editor) {
      const command = await editor.dialogs.open<Command>((close) => <CommandPalette close={close} />);
      if (command) await runCommand(editor, command);
    },
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    withoutProject: true,
    run: ({ dialogs }) => dialogs.open((close) => <ShortcutSheet close={close} />),
  },
]);

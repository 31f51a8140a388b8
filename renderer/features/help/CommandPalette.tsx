import './command-lists.css';
import { Command as Palette } from 'cmdk';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { type Command, isEnabled, MENUS } from '../../kernel/commands/command.ts';
import { commandsOf, describeCommand } from '../../kernel/commands/menus.ts';
import { useEditor } from '../../kernel/context.ts';
import { ActionLabel } from '../../kernel/controls/menus.tsx';
import type { Close } from '../../kernel/dialogs.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { searchCommands } from './search.ts';

export function CommandPalette({ close }: { close: Close<Command> }) {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const offered = MENUS.flatMap((menu) => commandsOf(editor.contributions.commands, menu))
    .filter((command) => command.id !== 'help.palette' && isEnabled(editor, command))
    .map((command) => ({ command, menu: command.menu, ...describeCommand(editor, command) }));
  return (
    <Dialog title="Command palette" width={540} bare onCancel={close}>
      {/* When cmdk sorts the list itself, it scrolls to the previous best match. */}
      <Palette className="palette" label="Search commands" loop shouldFilter={false}>
        <div className="palette-search">
          <Search />
          <Palette.Input placeholder="Search commands" value={search} onValueChange={setSearch} />
        </div>
        <Palette.List key={search}>
          <Palette.Empty>No command matches.</Palette.Empty>
          {searchCommands(offered, search).map(({ command, id, label, keys, checked }) => (
            <Palette.Item key={id} className="menu-item" value={id} onSelect={() => close(command)}>
              <ActionLabel label={label} keys={keys} checked={checked} icon={command.icon} />
            </Palette.Item>
          ))}
        </Palette.List>
      </Palette>
    </Dialog>
  );
}

import './command-lists.css';
import { Command as Palette } from 'cmdk';
import { Search } from 'lucide-react';
import { type Command, isEnabled, MENUS } from '../commands/command.ts';
import { commandsOf, describeCommand } from '../commands/menus.ts';
import { useEditor } from '../editor/context.ts';
import type { Close } from '../editor/dialogs.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { ActionLabel } from '../ui/menus.tsx';

export function CommandPalette({ close }: { close: Close<Command> }) {
  const editor = useEditor();
  const offered = editor.commands.filter((command) => command.id !== 'help.palette' && isEnabled(editor, command));
  return (
    <Dialog title="Command palette" width={540} bare onCancel={close}>
      <Palette className="palette" label="Search commands" loop>
        <div className="palette-search">
          <Search />
          <Palette.Input placeholder="Search commands" />
        </div>
        <Palette.List>
          <Palette.Empty>No command matches.</Palette.Empty>
          {MENUS.flatMap((menu) => commandsOf(offered, menu)).map((command) => (
            <Palette.Item
              key={command.id}
              className="menu-item"
              value={`${describeCommand(editor, command).label} ${command.menu}`}
              onSelect={() => close(command)}
            >
              <ActionLabel {...describeCommand(editor, command)} icon={command.icon} />
            </Palette.Item>
          ))}
        </Palette.List>
      </Palette>
    </Dialog>
  );
}

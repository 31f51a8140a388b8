import './command-lists.css';
import { Command as Palette } from 'cmdk';
import { Map as MapIcon, Search } from 'lucide-react';
import { useState } from 'react';
import { type Command, isEnabled, MENUS } from '../../kernel/commands/command.ts';
import { commandsOf, describeCommand } from '../../kernel/commands/menus.ts';
import { useEditor } from '../../kernel/context.ts';
import { ActionLabel } from '../../kernel/controls/menus.tsx';
import type { Close } from '../../kernel/dialogs.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, showScene } from '../../kernel/view/current.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { searchCommands } from './search.ts';

/** More would be slow to draw, and nobody reads that far. */
const MOST_SCENES = 30;

/** Scenes are offered only for a search, since hundreds of them would bury the commands. */
function sceneEntries(editor: Editor, search: string) {
  if (!search.trim() || !editor.session.getState().files) return [];
  const entries = currentProject(editor).scenes.map(({ id, name, folder = '' }) => {
    const run = () => showScene(editor, id);
    const command: Command = { id: `scene.show.${id}`, label: name, icon: MapIcon, menu: 'Scene', section: 0, run };
    return { command, id: command.id, label: name, menu: folder, note: folder ? `Scene in ${folder}` : 'Scene' };
  });
  return searchCommands(entries, search).slice(0, MOST_SCENES);
}

interface Entry {
  command: Command;
  id: string;
  label: string;
  menu: string;
  keywords?: string;
  enabled?: boolean;
  keys?: string;
  checked?: boolean;
  note?: string;
}

export function CommandPalette({ close }: { close: Close<Command> }) {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const offered = MENUS.flatMap((menu) => commandsOf(editor.contributions.commands, menu))
    .filter((command) => command.id !== 'help.palette' && (search.trim() || isEnabled(editor, command)))
    .map((command) => ({
      command,
      menu: command.menu,
      keywords: command.keywords,
      ...describeCommand(editor, command),
    }));
  // A search also finds commands that cannot run now. They come last, greyed, so that the user learns that they exist.
  const found = searchCommands<Entry>([...offered, ...sceneEntries(editor, search)], search).sort(
    (a, b) => Number(a.enabled === false) - Number(b.enabled === false),
  );
  return (
    <Dialog title="Command palette" width={540} bare onCancel={close}>
      {/* When cmdk sorts the list itself, it scrolls to the previous best match. */}
      <Palette className="palette" label="Search commands" loop shouldFilter={false}>
        <div className="palette-search">
          <Search />
          <Palette.Input placeholder="Search commands and scenes" value={search} onValueChange={setSearch} />
        </div>
        <Palette.List key={search}>
          <Palette.Empty>No command or scene matches.</Palette.Empty>
          {found.map(({ command, id, label, keys, checked, enabled, note }) => (
            <Palette.Item
              key={id}
              className="menu-item"
              value={id}
              disabled={enabled === false}
              onSelect={() => close(command)}
            >
              <ActionLabel label={label} keys={keys} checked={checked} icon={command.icon} />
              {note && <span className="palette-note">{note}</span>}
            </Palette.Item>
          ))}
        </Palette.List>
      </Palette>
    </Dialog>
  );
}

import { Menubar } from 'radix-ui';
import { useEffect, useState } from 'react';
import { MENUS } from '../kernel/commands/command.ts';
import { menuBar } from '../kernel/commands/menus.ts';
import { useEditor } from '../kernel/context.ts';
import { MenuItems } from '../kernel/controls/menus.tsx';
import { spellingsOf } from '../ui/keys.ts';

/** F10 opens its first menu, as with a native menu bar. */
export function MenuBar() {
  const { contributions, dialogs } = useEditor();
  const [openMenu, setOpenMenu] = useState('');
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!spellingsOf(event).includes('F10') || dialogs.getState().stack.length) return;
      event.preventDefault();
      setOpenMenu((open) => (open ? '' : MENUS[0]));
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [dialogs]);
  return (
    <Menubar.Root className="menu-bar" value={openMenu} onValueChange={setOpenMenu}>
      {menuBar(contributions.commands).map(({ label, items }) => (
        <Menubar.Menu key={label} value={label}>
          <Menubar.Trigger className="menu-title">{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={4} collisionPadding={6}>
              <MenuItems parts={Menubar} items={items.map((command) => command?.id ?? null)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

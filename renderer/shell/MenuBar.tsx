import { ChevronRight, Menu } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { MENUS } from '../kernel/commands/command.ts';
import { menuBar } from '../kernel/commands/menus.ts';
import { useEditor } from '../kernel/context.ts';
import { MenuItems } from '../kernel/controls/menus.tsx';
import { spellingsOf } from '../ui/keys.ts';
import { useWindowSize } from '../ui/use-window-size.ts';

/** In CSS pixels. A narrower window has no room for the menus beside the project's name and the buttons. */
const LEAST_WIDTH_FOR_ALL = 1240;
const [FIRST_MENU] = MENUS;

function TopMenu({ value, title, children }: { value: string; title: ReactNode; children: ReactNode }) {
  return (
    <Menubar.Menu value={value}>
      <Menubar.Trigger className="menu-title">{title}</Menubar.Trigger>
      <Menubar.Portal>
        <Menubar.Content className="menu" align="start" sideOffset={4} collisionPadding={6}>
          {children}
        </Menubar.Content>
      </Menubar.Portal>
    </Menubar.Menu>
  );
}

function Submenu({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Menubar.Sub>
      <Menubar.SubTrigger className="menu-item">
        <span className="menu-label">{title}</span>
        <ChevronRight />
      </Menubar.SubTrigger>
      <Menubar.Portal>
        <Menubar.SubContent className="menu" sideOffset={6} alignOffset={-5} collisionPadding={6}>
          {children}
        </Menubar.SubContent>
      </Menubar.Portal>
    </Menubar.Sub>
  );
}

/** F10 opens it, as with a native menu bar. In a narrow window it folds into one menu. */
export function MenuBar() {
  const { contributions, dialogs } = useEditor();
  const isFolded = useWindowSize((width) => width < LEAST_WIDTH_FOR_ALL);
  const [openMenu, setOpenMenu] = useState('');
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!spellingsOf(event).includes('F10') || dialogs.getState().stack.length) return;
      event.preventDefault();
      setOpenMenu((open) => (open ? '' : FIRST_MENU));
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [dialogs]);

  const Each = isFolded ? Submenu : TopMenu;
  const menus = menuBar(contributions.commands).map(({ label, items }) => (
    <Each key={label} value={label} title={label}>
      <MenuItems parts={Menubar} items={items.map((command) => command?.id ?? null)} />
    </Each>
  ));
  const foldedTitle = (
    <>
      <Menu /> Menu
    </>
  );
  return (
    <Menubar.Root className="menu-bar" value={openMenu} onValueChange={setOpenMenu}>
      {isFolded ? (
        <TopMenu value={FIRST_MENU} title={foldedTitle}>
          {menus}
        </TopMenu>
      ) : (
        menus
      )}
    </Menubar.Root>
  );
}

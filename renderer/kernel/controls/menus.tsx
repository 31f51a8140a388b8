import '../../ui/menus.css';
import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu, type Menubar, ContextMenu as RadixContextMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Keys } from '../../ui/Button.tsx';
import { commandById, runCommand } from '../commands/command.ts';
import { describeCommand } from '../commands/menus.ts';
import { useEditor } from '../context.ts';
import type { Editor } from '../editor.ts';

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  keys?: string;
  enabled?: boolean;
  checked?: boolean;
  run(): unknown;
}

/** A command's id, an action of this menu only, or null for a separator. */
export type MenuItem = string | MenuAction | null;

function actionOf(editor: Editor, item: string | MenuAction): MenuAction {
  if (typeof item !== 'string') return item;
  const command = commandById(editor, item);
  return { ...describeCommand(editor, command), icon: command.icon, run: () => runCommand(editor, command) };
}

export function ActionLabel({ label, icon: Icon, keys, checked }: Omit<MenuAction, 'run'>) {
  return (
    <>
      <span className="menu-mark">{checked ? <Check className="checked" /> : Icon && <Icon />}</span>
      <span className="menu-label">{label}</span>
      <Keys keys={keys} />
    </>
  );
}

/** Use a function when the items are slow to compute. */
type Items = readonly MenuItem[] | (() => readonly MenuItem[]);
type MenuParts = typeof Menubar | typeof RadixContextMenu | typeof DropdownMenu;

/** The items of any kind of menu. They are read as it opens. */
export function MenuItems({ parts, items }: { parts: MenuParts; items: Items }) {
  const editor = useEditor();
  return [...(typeof items === 'function' ? items() : items).entries()].map(([index, item]) => {
    if (!item) return <parts.Separator key={index} className="menu-line" />;
    const action = actionOf(editor, item);
    const shared = {
      className: 'menu-item',
      disabled: action.enabled === false,
      onSelect: () => action.run(),
      children: <ActionLabel {...action} />,
    };
    return action.checked === undefined ? (
      <parts.Item key={index} {...shared} />
    ) : (
      <parts.CheckboxItem key={index} checked={action.checked} {...shared} />
    );
  });
}

/** Opens on a right click on its one child. */
export function ContextMenu({ items, children }: { items: Items; children: ReactNode }) {
  return (
    <RadixContextMenu.Root modal={false}>
      <RadixContextMenu.Trigger asChild>{children}</RadixContextMenu.Trigger>
      <RadixContextMenu.Portal>
        <RadixContextMenu.Content className="menu" collisionPadding={6}>
          <MenuItems parts={RadixContextMenu} items={items} />
        </RadixContextMenu.Content>
      </RadixContextMenu.Portal>
    </RadixContextMenu.Root>
  );
}

/** Opens on a click on its one child, a button. */
export function DropMenu({ items, children }: { items: Items; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={6}>
          <MenuItems parts={DropdownMenu} items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

// The native menus: the menu bar of macOS, and the context menu of text on every system.
import type { ContextMenuParams, MenuItemConstructorOptions } from 'electron';
import * as z from 'zod';
import { type MenuEntry, type MenuTable, TEXT_ROLES } from '../../core/protocol/desktop.ts';

const entry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('separator') }),
  z.object({ kind: z.literal('role'), role: z.enum(TEXT_ROLES) }),
  z.object({
    kind: z.literal('command'),
    id: z.string(),
    label: z.string(),
    keys: z.string().optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
]);

export const menuTable: z.ZodType<MenuTable> = z.array(z.object({ label: z.string(), entries: z.array(entry) }));

/** While a file panel is open. Its fields get Command+V and the like only from items that have these roles. */
export const FILE_PANEL_MENUS: MenuTable = [
  { label: 'Edit', entries: TEXT_ROLES.map((role) => ({ kind: 'role', role })) },
];

const KEY_NAMES: Record<string, string> = { Ctrl: 'Command', '+': 'Plus' };

export function acceleratorOf(keys: string): string {
  return keys
    .split(/(?<=[^+])\+/)
    .map((name) => KEY_NAMES[name] ?? name.replace(/^Arrow/, ''))
    .join('+');
}

function itemOf(entry: MenuEntry, run: (commandId: string) => void): MenuItemConstructorOptions {
  if (entry.kind === 'separator') return { type: 'separator' };
  if (entry.kind === 'role') return { role: entry.role };
  const { id, label, keys, enabled, checked } = entry;
  return {
    // An ampersand would mark an access key and vanish.
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: keys && acceleratorOf(keys),
    click(item) {
      // Electron has flipped the tick, but the command may change nothing, as when it picks the active tool.
      if (checked !== undefined) item.checked = checked;
      run(id);
    },
  };
}

/** The editor's menus, with what macOS expects around them. */
export function macMenuBar(menus: MenuTable, run: (commandId: string) => void): MenuItemConstructorOptions[] {
  const bar = menus.map(({ label, entries }) => ({ label, submenu: entries.map((each) => itemOf(each, run)) }));
  const helpAt = bar.at(-1)?.label === 'Help' ? bar.length - 1 : bar.length;
  return [{ role: 'appMenu' }, ...bar.slice(0, helpAt), { role: 'windowMenu' }, ...bar.slice(helpAt)];
}

/** For a right click that the page has no menu for. Empty unless it is on a text field or on selected text. */
export function textMenu({ isEditable, selectionText, editFlags }: ContextMenuParams): MenuItemConstructorOptions[] {
  if (!isEditable) return selectionText ? [{ role: 'copy' }] : [];
  return [
    { role: 'undo', enabled: editFlags.canUndo },
    { role: 'redo', enabled: editFlags.canRedo },
    { type: 'separator' },
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}

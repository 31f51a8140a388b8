import type { MenuItemConstructorOptions } from 'electron';
import * as z from 'zod';
import type { MenuEntry, MenuTable } from '../../core/protocol/desktop.ts';

const entries: z.ZodType<MenuEntry[]> = z.array(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('separator') }),
    z.object({ kind: z.literal('submenu'), label: z.string(), entries: z.lazy(() => entries) }),
    z.object({
      kind: z.literal('command'),
      id: z.string(),
      label: z.string(),
      keys: z.string().optional(),
      enabled: z.boolean(),
      checked: z.boolean().optional(),
    }),
  ]),
);

export const menuTable: z.ZodType<MenuTable> = z.array(z.object({ label: z.string(), entries }));

const KEY_NAMES: Record<string, string> = {
  Ctrl: 'CommandOrControl',
  Mod: 'CommandOrControl',
  '+': 'Plus',
  Del: 'Delete',
};
const KNOWN_KEY =
  /^([!-~]|F\d\d?|Plus|Space|Tab|Backspace|Delete|Insert|Enter|Up|Down|Left|Right|Home|End|Page(Up|Down)|Esc(ape)?)$/;

/** Undefined for keys that Electron has no name for. */
export function acceleratorOf(keys: string): string | undefined {
  const names = keys.split(/(?<=[^+])\+/).map((name) => KEY_NAMES[name] ?? name.replace(/^Arrow/, ''));
  return KNOWN_KEY.test(names[names.length - 1]) ? names.join('+') : undefined;
}

/** On macOS a text field gets these only through the menu. */
const TEXT_ACTIONS = {
  'CommandOrControl+Z': 'undo',
  'CommandOrControl+Shift+Z': 'redo',
  'CommandOrControl+Y': 'redo',
  'CommandOrControl+X': 'cut',
  'CommandOrControl+C': 'copy',
  'CommandOrControl+V': 'paste',
  'CommandOrControl+A': 'selectAll',
} as const;

export interface MenuActions {
  run(commandId: string): void;
  editText(action: (typeof TEXT_ACTIONS)[keyof typeof TEXT_ACTIONS]): void;
}

/** Hidden, so that they work in a text field even while the editor's commands of the same keys are disabled. */
function textItems(actions: MenuActions): MenuItemConstructorOptions[] {
  return Object.entries(TEXT_ACTIONS).map(([accelerator, action]) => ({
    label: action,
    accelerator,
    visible: false,
    click: () => actions.editText(action),
  }));
}

/** An ampersand would mark an access key and vanish. */
const literal = (label: string) => label.replaceAll('&', '&&');

function itemOf(entry: MenuEntry, isMac: boolean, actions: MenuActions): MenuItemConstructorOptions {
  if (entry.kind === 'separator') return { type: 'separator' };
  if (entry.kind === 'submenu') {
    return { label: literal(entry.label), submenu: entry.entries.map((each) => itemOf(each, isMac, actions)) };
  }
  const accelerator = entry.keys ? acceleratorOf(entry.keys) : undefined;
  const [, textAction] = Object.entries(TEXT_ACTIONS).find(([keys]) => keys === accelerator) ?? [];
  // macOS cannot show keys without taking them, even for a disabled item. A bare letter must stay free for typing.
  const takesFromTextFields = !accelerator?.includes('CommandOrControl') || (textAction && !entry.enabled);
  return {
    label: literal(entry.label),
    enabled: entry.enabled,
    ...(entry.checked !== undefined && { type: 'checkbox', checked: entry.checked }),
    accelerator: isMac && takesFromTextFields ? undefined : accelerator,
    registerAccelerator: false,
    click(_item, _window, { triggeredByAccelerator }) {
      // Keys reach the menu only after the page has passed them up, as it does in a text field.
      if (!triggeredByAccelerator) actions.run(entry.id);
      else if (textAction) actions.editText(textAction);
    },
  };
}

/** The editor's menus, with what the platform expects around them. */
export function menuTemplate(menus: MenuTable, isMac: boolean, actions: MenuActions): MenuItemConstructorOptions[] {
  const bar = menus.map(({ label, entries }) => ({
    label: literal(label),
    submenu: entries.map((entry) => itemOf(entry, isMac, actions)),
  }));
  if (!isMac) {
    bar.at(0)?.submenu.push({ type: 'separator' }, { role: 'quit' });
    return bar;
  }
  bar.at(-1)?.submenu.push(...textItems(actions));
  const helpAt = bar.at(-1)?.label === 'Help' ? bar.length - 1 : bar.length;
  return [{ role: 'appMenu' }, ...bar.slice(0, helpAt), { role: 'windowMenu' }, ...bar.slice(helpAt)];
}

import type { LucideIcon } from 'lucide-react';
import type { Editor } from '../editor.ts';
import { commitFocusedField } from '../focus.ts';

/** The menu bar, left to right. A menu with no commands is left out. */
export const MENUS = [
  'File',
  'Edit',
  'View',
  'Scene',
  'Layer',
  'Tiles',
  'Objects',
  'Prefabs',
  'Tools',
  'Navigation',
  'Play',
  'Help',
] as const;
export type MenuName = (typeof MENUS)[number];

export interface Command {
  id: string;
  label: string;
  /** Follows the label in a menu, as "Paint" follows "Undo". */
  detail?(editor: Editor): string | undefined;
  /** More words that find it in the palette, with spaces between. */
  keywords?: string;
  icon?: LucideIcon;
  /** Such as `Ctrl+Shift+P`, with modifiers in the order Ctrl, Alt, Shift. The first that works is shown. */
  keys?: readonly string[];
  menu: MenuName;
  /** A menu is sorted by section, lowest first, with a separator between sections. */
  section: number;
  /** Left out of its menu, but still in the palette and on its keys. */
  unlisted?: boolean;
  /** It works on the start screen too. */
  withoutProject?: boolean;
  /** Its keys work in a text field, whose text is committed first. */
  whileTyping?: boolean;
  /** It leaves a stroke or drag running. Any other command ends it first, keeping what is drawn. */
  duringGesture?: boolean;
  enabled?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
  run(editor: Editor): unknown;
}

export function menuSection(menu: MenuName, section: number, commands: Omit<Command, 'menu' | 'section'>[]): Command[] {
  return commands.map((command) => ({ ...command, menu, section }));
}

export function commandById({ contributions }: Editor, id: string): Command {
  const command = contributions.commands.find((each) => each.id === id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

export function isEnabled(editor: Editor, command: Command): boolean {
  return (command.withoutProject || editor.session.getState().files !== null) && (command.enabled?.(editor) ?? true);
}

/** Never rejects: whatever goes wrong becomes a notice. */
export async function runCommand(editor: Editor, command: Command): Promise<void> {
  if (command.whileTyping) commitFocusedField();
  if (!isEnabled(editor, command)) return;
  if (editor.document.getState().gesture && !command.duringGesture) {
    // Commits instead of cancelling: a cancelled gesture cannot be redone, so a stray key must not cancel one.
    editor.document.commitGesture();
    editor.tools.cancel();
  }
  try {
    await command.run(editor);
  } catch (error) {
    editor.notices.fail(`${command.label.replace('…', '')} failed`, error);
  }
}

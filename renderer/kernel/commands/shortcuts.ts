import { isMac, type KeyPress, spellingsOf } from '../../ui/keys.ts';
import { desktopBridge } from '../host/desktop.ts';
import type { Command } from './command.ts';

/** Chromium or Firefox acts on these without telling the page. */
const BROWSER_KEYS = ['N', 'Shift+N', 'T', 'Shift+T', 'W', 'Shift+W', 'Shift+P', 'Q'].map((keys) => `Ctrl+${keys}`);
/** It works on a Mac too, but nobody looks for it there. */
const WINDOWS_REDO = 'Ctrl+Y';

/** The spelling of a key press that one of the commands has, or else its best. Empty if it can be no shortcut. */
export function keysOf(press: KeyPress, commands: readonly Command[], onMac = isMac()): string {
  const spellings = spellingsOf(press, onMac);
  return spellings.find((each) => commands.some(({ keys }) => keys?.includes(each))) ?? spellings.at(0) ?? '';
}

/** The first of a command's keys that suits the place where the editor runs. */
export function shownKeys(
  { keys }: Pick<Command, 'keys'>,
  { inBrowser, onMac } = { inBrowser: !desktopBridge(), onMac: isMac() },
): string | undefined {
  return keys?.find((each) => !(inBrowser && BROWSER_KEYS.includes(each)) && !(onMac && each === WINDOWS_REDO));
}

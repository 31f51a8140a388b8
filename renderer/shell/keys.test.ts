// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { listenToKeys } from '../kernel/commands/keyboard.ts';
import { keysOf, shownKeys } from '../kernel/commands/shortcuts.ts';
import { starterProject } from '../kernel/document/starter.ts';
import { nameModifiers, showKeys } from '../ui/keys.ts';
import { COMMANDS, windowlessEditor } from './testing/windowless.ts';

/** `held` names the modifiers as a browser does. */
function press(key, code, keyCode, held, onMac) {
  const getModifierState = (name) => held.split(' ').includes(name);
  const [ctrlKey, metaKey, altKey, shiftKey] = ['Control', 'Meta', 'Alt', 'Shift'].map(getModifierState);
  return keysOf({ key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, getModifierState }, COMMANDS, onMac);
}
const isBound = (keys) => COMMANDS.some((command) => command.keys?.includes(keys));

test.each([
  ['US', '?', 'Slash', 191, 'Shift', '?'],
  ['US', 'ArrowUp', 'ArrowUp', 38, 'Shift', 'Shift+ArrowUp'],
  ['Russian', 'я', 'KeyZ', 90, 'Control', 'Ctrl+Z'],
  // Firefox on Linux gives no key code here.
  ['Russian', 'я', 'KeyZ', 0, 'Control', 'Ctrl+Z'],
  ['Russian', 'т', 'KeyN', 78, 'Control Alt', 'Ctrl+Alt+N'],
  ['Russian', 'х', 'BracketLeft', 219, '', '['],
  ['Russian', 'ъ', 'BracketRight', 221, '', ']'],
  ['Russian', 'б', 'Comma', 188, 'Control', 'Ctrl+,'],
  ['Russian', '.', 'Slash', 191, 'Control', 'Ctrl+/'],
  ['Russian', '.', 'Slash', 191, '', '.'],
  ['Hebrew', "'", 'KeyW', 87, '', 'W'],
  ['AZERTY', 'à', 'Digit0', 48, 'Control', 'Ctrl+0'],
  ['AZERTY', 'z', 'KeyW', 90, 'Control', 'Ctrl+Z'],
  ['AZERTY', '-', 'Digit6', 54, '', '-'],
  ['AZERTY', 'Dead', 'BracketLeft', 221, '', '['],
  ['AZERTY', '[', 'Digit5', 53, 'Control Alt', '['],
  ['AZERTY', ']', 'Minus', 219, 'AltGraph', ']'],
  ['German', '+', 'BracketRight', 187, '', '+'],
  ['Dvorak', 'w', 'Comma', 87, '', 'W'],
])('on a %s keyboard, %s at %s (%i) with "%s" is %s', (_layout, key, code, keyCode, held, keys) => {
  expect(press(key, code, keyCode, held, false)).toBe(keys);
});

test.each([
  ['US', 'p', 'KeyP', 80, 'Meta Shift', 'Ctrl+Shift+P'],
  ['US', 'Dead', 'KeyN', 229, 'Meta Alt', 'Ctrl+Alt+N'],
  ['US', 'µ', 'KeyM', 77, 'Alt AltGraph', 'Alt+M'],
  ['AZERTY', '‹', 'KeyZ', 87, 'Alt', 'Alt+W'],
  ['German', '[', 'Digit5', 53, 'Alt', '['],
])('on a Mac with a %s keyboard, %s at %s (%i) with "%s" is %s', (_layout, key, code, keyCode, held, keys) => {
  expect(press(key, code, keyCode, held, true)).toBe(keys);
});

test.each([
  ["a Mac's Control+E, which goes to the end of a line", 'e', 'KeyE', 69, 'Control', true],
  ['the Windows key with E', 'e', 'KeyE', 69, 'Meta', false],
  ['a Polish ń typed with Ctrl and Alt', 'ń', 'KeyN', 78, 'Control Alt', false],
  ['a Polish ń typed with AltGr', 'ń', 'KeyN', 78, 'AltGraph', false],
  ["AZERTY's comma, in the place of M", ',', 'KeyM', 188, '', false],
  ["Dvorak's Ctrl+semicolon, in the place of Z", ';', 'KeyZ', 186, 'Control', false],
])('%s is no shortcut', (_name, ...pressed) => {
  expect(isBound(press(...pressed))).toBe(false);
});

test('every shortcut is one that a key press can give', () => {
  for (const keys of COMMANDS.flatMap((command) => command.keys ?? [])) {
    const names = keys.split(/(?<=[^+])\+/);
    expect(press(names.at(-1), '', 0, names.join(' ').replace('Ctrl', 'Control'), false)).toBe(keys);
  }
});

test('the keys that are shown are ones that work there', () => {
  const shown = (inBrowser, onMac) =>
    ['file.new', 'help.palette', 'edit.redo'].map((id) =>
      shownKeys(
        COMMANDS.find((command) => command.id === id),
        { inBrowser, onMac },
      ),
    );
  expect(shown(true, false)).toEqual(['Ctrl+Alt+N', 'Ctrl+K', 'Ctrl+Y']);
  expect(shown(false, true)).toEqual(['Ctrl+N', 'Ctrl+Shift+P', 'Ctrl+Shift+Z']);
  const lost = COMMANDS.filter(
    (command) => command.keys?.length && !shownKeys(command, { inBrowser: true, onMac: true }),
  );
  expect(lost).toEqual([]);
});

test('keys are written as the platform writes them', () => {
  expect(showKeys('Ctrl+Shift+ArrowUp', true)).toBe('⌘⇧↑');
  expect(showKeys('Ctrl++', false)).toBe('Ctrl++');
  expect(nameModifiers('Ctrl copies, and Alt erases.', true)).toBe('Command copies, and Option erases.');
});

test("releasing Alt does not hand the focus to the browser's menu", () => {
  listenToKeys(windowlessEditor(starterProject()));
  const release = new KeyboardEvent('keyup', { key: 'Alt', bubbles: true, cancelable: true });
  document.body.dispatchEvent(release);
  expect(release.defaultPrevented).toBe(true);
});

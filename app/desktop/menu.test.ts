import { expect, test, vi } from 'vitest';
import { acceleratorOf, menuTemplate } from './menu.ts';

const command = (id, keys, rest = {}) => ({ kind: 'command', id, label: id, keys, enabled: true, ...rest });
const MENUS = [
  { label: 'Edit', entries: [command('copy', 'Ctrl+C'), command('Rock & roll', 'B', { checked: true })] },
  { label: 'Help', entries: [] },
];
const actions = () => ({ run: vi.fn(), editText: vi.fn() });

test.each([
  ['Ctrl+Shift+P', 'CommandOrControl+Shift+P'],
  ['Ctrl++', 'CommandOrControl+Plus'],
  ['+', 'Plus'],
  ['Shift+ArrowUp', 'Shift+Up'],
  ['Del', 'Delete'],
  ['Ctrl+Ö', undefined],
])('%s is the accelerator %s', (keys, accelerator) => {
  expect(acceleratorOf(keys)).toBe(accelerator);
});

test('on Windows and Linux keys are shown but left to the page, and the first menu ends in Quit', () => {
  expect(menuTemplate(MENUS, false, actions())[0].submenu).toMatchObject([
    { accelerator: 'CommandOrControl+C', registerAccelerator: false },
    { label: 'Rock && roll', accelerator: 'B', registerAccelerator: false, type: 'checkbox', checked: true },
    { type: 'separator' },
    { role: 'quit' },
  ]);
});

test('on macOS the usual menus are added, a bare letter stays free, and text fields can paste', () => {
  const given = actions();
  const bar = menuTemplate(MENUS, true, given);
  expect(bar.map(({ role, label }) => role ?? label)).toEqual(['appMenu', 'Edit', 'windowMenu', 'Help']);
  expect(bar[1].submenu[1].accelerator).toBeUndefined();
  bar[3].submenu.find(({ accelerator }) => accelerator === 'CommandOrControl+V').click();
  expect(given.editText.mock.calls).toEqual([['paste']]);
});

test('on macOS a disabled Copy leaves its keys to text fields', () => {
  const bar = menuTemplate(
    [{ label: 'Edit', entries: [command('copy', 'Ctrl+C', { enabled: false })] }],
    true,
    actions(),
  );
  const takers = bar[1].submenu.filter(({ accelerator }) => accelerator === 'CommandOrControl+C');
  expect(takers).toMatchObject([{ visible: false }]);
});

test('a click runs the command, and a key that the page passed up edits text instead', () => {
  const given = actions();
  const [copy] = menuTemplate(MENUS, true, given)[1].submenu;
  copy.click(null, null, { triggeredByAccelerator: true });
  expect([given.run.mock.calls, given.editText.mock.calls]).toEqual([[], [['copy']]]);
  copy.click(null, null, {});
  expect(given.run.mock.calls).toEqual([['copy']]);
});

// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { TEXT_ROLES } from '../../core/protocol/desktop.ts';
import { starterProject } from '../kernel/document/starter.ts';
import { nativeMenus, serveNativeMenus } from './native-menus.ts';
import { windowlessEditor } from './testing/windowless.ts';

const entriesOf = (menus) => menus.flatMap(({ entries }) => entries);
const rolesOf = (menus) => entriesOf(menus).flatMap(({ role }) => role ?? []);
const keysOf = (menus, ...ids) => ids.map((id) => entriesOf(menus).find((entry) => entry.id === id).keys);

test('as a text field takes the focus, the Edit menu acts on its text, and gives up the keys that it needs', () => {
  const desktop = { setMenu: vi.fn(), onMenuCommand: vi.fn() };
  serveNativeMenus(windowlessEditor(starterProject()), desktop);
  document.body.appendChild(document.createElement('input')).focus();
  const [[before], [typing]] = desktop.setMenu.mock.calls;
  expect([rolesOf(before), rolesOf(typing)]).toEqual([[], TEXT_ROLES]);
  const ids = ['file.save', 'layer.raise', 'tool.brush'];
  expect(keysOf(before, ...ids)).toEqual(['Ctrl+S', 'Ctrl+Shift+ArrowUp', undefined]);
  expect(keysOf(typing, ...ids)).toEqual(['Ctrl+S', undefined, undefined]);
});

test('behind a dialog every command is greyed', () => {
  const editor = windowlessEditor(starterProject());
  const hasEnabled = () => entriesOf(nativeMenus(editor, false)).some(({ enabled }) => enabled);
  expect(hasEnabled()).toBe(true);
  void editor.dialogs.open(() => null);
  expect(hasEnabled()).toBe(false);
});

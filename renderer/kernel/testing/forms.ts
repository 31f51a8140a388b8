import { Tooltip } from 'radix-ui';
import { act, createElement, Fragment } from 'react';
import { createRoot } from 'react-dom/client';
import { onTestFinished, vi } from 'vitest';
import { useEditorState } from '../context.ts';
import { EditorProvider } from '../EditorProvider.tsx';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const TEXTS = ['0', '1', '3', '12', '40', '2.5', '-7', '', ' ', 'small', 'Water', 'Öinen portti', '<b>"x"', 'a, b'];

function Dialogs() {
  const stack = useEditorState(({ dialogs }) => dialogs.getState().stack);
  return stack.map(({ id, content }) => createElement(Fragment, { key: id }, content));
}

const press = (element, key) =>
  act(async () => element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })));

function setValue(field, value, event) {
  // React ignores a value that is set through the element's own property.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value').set.call(field, value);
  field.dispatchEvent(new Event(event, { bubbles: true }));
}

/** Types in a field, picks from a list or a menu, or presses a button. */
async function operate(control, anyOf) {
  if (control.type === 'color') return act(async () => setValue(control, anyOf(['#102030', '#ffcc00']), 'change'));
  if (control.matches('input, textarea')) {
    await act(async () => control.focus());
    await act(async () => setValue(control, anyOf(TEXTS), 'input'));
    return act(async () => control.blur());
  }
  if (!control.matches('[role=combobox], [aria-haspopup=menu]')) return act(async () => control.click());
  await press(control, 'Enter');
  const choices = [...document.querySelectorAll('.menu-item:not([data-disabled])')];
  if (choices.length) await press(anyOf(choices), 'Enter');
}

/** Not those that only leave a dialog or a page, or that step through the history. */
const controlsIn = (part) =>
  [...part.querySelectorAll('input, textarea, button')].filter(
    (control) =>
      !control.closest('.dialog-footer, [aria-hidden]') &&
      !control.matches(':disabled, [hidden], [role=tab], .dialog-close, [aria-label^=Undo], [aria-label^=Redo]'),
  );

const dialogs = () => [...document.querySelectorAll('[role=dialog]')];

async function mount(editor, { Content, open }) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const parts = createElement(Tooltip.Provider, null, Content && createElement(Content), createElement(Dialogs));
  await act(async () => root.render(createElement(EditorProvider, { editor }, parts)));
  await act(async () => void open?.());
  async function remove() {
    await act(async () => editor.dialogs.cancelAll());
    await act(async () => root.unmount());
    container.remove();
  }
  return { container, remove };
}

/**
 * Renders `Content`, or the dialog that `open` opens, and operates `count` of its controls at random.
 * Each dialog is closed with its main button if possible, and is otherwise cancelled.
 */
export async function workForm(editor, { Content, open }, count, anyOf) {
  const { container, remove } = await mount(editor, { Content, open });
  for (let left = count; left > 0; left--) {
    const controls = controlsIn(dialogs().at(-1) ?? container);
    if (controls.length) await operate(anyOf(controls), anyOf);
  }
  // A dialog does not go on while a field is invalid. Esc puts the field's value back.
  for (const field of document.querySelectorAll('[aria-invalid=true]')) {
    await act(async () => field.focus());
    await press(field, 'Escape');
  }
  for (const dialog of dialogs().reverse())
    await act(async () => dialog.querySelector('.dialog-footer > :last-child')?.click());
  await remove();
}

/** Renders a form as `workForm` does, until the test ends. Controls are found by name in the topmost dialog. */
export async function showForm(editor, form) {
  const { container, remove } = await mount(editor, form);
  onTestFinished(remove);
  const top = () => dialogs().at(-1) ?? container;
  const withText = (selector, text) => [...top().querySelectorAll(selector)].find((each) => each.textContent === text);
  const field = (label) => document.getElementById(withText('label', label).htmlFor);
  return {
    field,
    text: () => top().textContent,
    async type(label, text) {
      await act(async () => field(label).focus());
      await act(async () => setValue(field(label), text, 'input'));
    },
    press: (key) => press(document.activeElement, key),
    async click(name) {
      const control = withText('label', name) ? field(name) : withText('button, .row-name', name).closest('button');
      await act(async () => control.focus());
      await act(async () => control.click());
    },
    /** Lets the host answer until `check` passes. */
    until: (check) =>
      vi.waitFor(async () => {
        await act(() => new Promise((done) => setTimeout(done, 10)));
        check();
      }, 10_000),
  };
}

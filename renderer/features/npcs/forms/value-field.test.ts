// @vitest-environment happy-dom
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { newProject, newScene } from '../../../../core/scene/defaults.ts';
import { testEditor } from '../../../kernel/testing/editor.ts';
import { showForm } from '../../../kernel/testing/forms.ts';
import { ValueField } from './ValueField.tsx';

async function typing(text) {
  const stored = [];
  const Content = () =>
    createElement(ValueField, { label: 'Value', value: 0, onCommit: (value) => stored.push(value) });
  const form = await showForm(testEditor(newProject('Test', [newScene(1, 'Yard', 8, 8)])), { Content });
  await form.type('Value', text);
  await form.press('Enter');
  return { stored, shown: form.text() };
}

test.each([
  ['1,5', 1.5],
  ['1.5', 1.5],
  ['−2', -2],
  ['true', true],
  ['north, 5', 'north, 5'],
  ['', ''],
])('a value typed as "%s" is stored as %j', async (text, value) => {
  expect((await typing(text)).stored).toEqual([value]);
});

test('a value that can be read as two numbers is refused with both', async () => {
  expect(await typing('1,200')).toEqual({ stored: [], shown: expect.stringContaining('Type 1200 or 1.2.') });
});

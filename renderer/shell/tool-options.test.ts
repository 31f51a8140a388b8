import { Tooltip } from 'radix-ui';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { starterProject } from '../kernel/document/starter.ts';
import { TOOLS, windowlessEditor } from './testing/windowless.ts';

const editor = windowlessEditor(starterProject());
vi.mock('../kernel/context.ts', () => ({ useEditor: () => editor, useEditorState: (select) => select(editor) }));

// A button names its command by a string, which the compiler cannot check.
test.each(TOOLS.filter(({ Options }) => Options))('the options of $id name only commands that exist', ({ Options }) => {
  expect(() => renderToStaticMarkup(createElement(Tooltip.Provider, {}, createElement(Options)))).not.toThrow();
});

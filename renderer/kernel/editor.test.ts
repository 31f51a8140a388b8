import { expect, test } from 'vitest';
import { starterProject } from './document/starter.ts';
import { testEditor } from './testing/editor.ts';

test('subscribers hear of a batch once, when it ends, even if it throws', () => {
  const editor = testEditor(starterProject());
  const heard = [];
  editor.subscribe(() => heard.push(editor.view.getState().objectIds));
  const work = () => {
    editor.view.setState({ objectIds: [1] });
    editor.batch(() => editor.view.setState({ objectIds: [2] }));
    editor.view.setState({ objectIds: [3] });
    throw new Error('Stopped');
  };
  expect(() => editor.batch(work)).toThrow('Stopped');
  editor.batch(() => {});
  editor.view.setState({ objectIds: [4] });
  expect(heard).toEqual([[3], [4]]);
});

import { expect, test, vi } from 'vitest';
import { foldDock, showPanel } from '../../kernel/panel.ts';
import { rig } from '../../kernel/testing/rig.ts';
import { shownStarts, startHandle } from './start.ts';
import { INSIGHTS_PANEL, insightsView, putStart } from './view.ts';

function withStart() {
  const down = vi.fn();
  const editor = rig(() => ({ hint: '', down }), undefined, [startHandle]);
  showPanel(editor, INSIGHTS_PANEL);
  putStart(editor, { x: 100, y: 100 });
  return { editor, down };
}

test('any tool drags the start, and Esc puts it back', () => {
  const { editor, down } = withStart();
  editor.drag([
    [102, 100],
    [200, 150],
  ]);
  expect(shownStarts(editor)).toMatchObject([{ x: 200, y: 150 }]);
  editor.down(200, 150);
  editor.move(300, 300);
  editor.tools.key('Escape');
  expect(shownStarts(editor)).toMatchObject([{ x: 200, y: 150 }]);
  expect(down).not.toHaveBeenCalled();
});

test('one click places it when asked to, and all others go to the tool', () => {
  const { editor, down } = withStart();
  insightsView(editor).setState({ isPlacing: true });
  for (const x of [400, 400, 500]) editor.click(x, 40);
  expect(shownStarts(editor)).toMatchObject([{ x: 400, y: 40 }]);
  expect(down).toHaveBeenCalledTimes(2);
  foldDock(editor);
  editor.drag([
    [400, 40],
    [300, 300],
  ]);
  expect(insightsView(editor).getState().start).toMatchObject({ x: 400 });
});

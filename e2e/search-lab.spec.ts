import AxeBuilder from '@axe-core/playwright';
import { expect, test, writeGridMap } from './testing/harness.ts';

// With less motion, a search would not start to play by itself.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('the search lab replays a search, by keyboard too, and follows the route', async ({ launch, folder }) => {
  const editor = await launch(writeGridMap(folder, 'hall', Array(11).fill('.'.repeat(21))));
  const panel = editor.page.getByRole('tabpanel', { name: 'Search lab' });
  const cellsOf = (name: string) => panel.getByRole('row').filter({ hasText: name }).getByRole('cell');
  await editor.page.getByRole('tab', { name: 'Search lab' }).click();
  await expect(panel).toContainText('No route to search for');

  // Ten cells along one row: A* expands the eleven on the way, and Polku sees the goal from the start.
  await editor.previewRoute([88, 88], [248, 88]);
  await expect(cellsOf('A*')).toHaveText(['11', /ms$/, /^16[01]$/, /^\+0\.\d%$/]);
  await expect(cellsOf('Polku')).toHaveText(['0', /ms$/, /^1(59|60|61)$/, /^1(59|60|61)$/]);
  await expect(editor.named('Search step')).toHaveAttribute('aria-valuetext', 'Step 11 of 11');

  await editor.button('Breadth-first').press('Enter');
  await editor.button('Pause the search').press('Enter');
  await editor.named('Search step').focus();
  await editor.press('Home', ...Array(8).fill('ArrowRight'));
  await editor.button('Step the search on').press('Enter');
  await expect(panel).toContainText('16 open9 closed');
  await editor.hover([120, 88]);
  await expect(panel.getByRole('definition')).toHaveText(['32.0', '0.0', '32.0']);
  await editor.screenshot('search-lab');

  const { violations } = await new AxeBuilder({ page: editor.page }).include('.lab').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await editor.fill('Depth limit', '9');
  await expect(cellsOf('Dijkstra').last()).toHaveText('Depth limit reached');
  await editor.drag([
    [248, 88],
    [168, 88],
  ]);
  await expect(cellsOf('A*').first()).toHaveText('6');
});

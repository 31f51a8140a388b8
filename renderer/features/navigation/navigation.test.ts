import { expect, test, vi } from 'vitest';
import { rig } from '../../kernel/testing/rig.ts';
import { testClient } from '../../shell/testing/connect.ts';
import { polygonTool } from '../objects/tools/polygon.ts';
import { followNavigation } from './navigation.ts';
import { navigationView } from './view.ts';

function connected() {
  const editor = rig(polygonTool);
  const navigation = followNavigation(editor, testClient(editor));
  const settled = (check) => vi.waitFor(() => check(navigation.getState()), { timeout: 60_000 });
  return { ...editor, navigation, settled };
}

test('an edit leaves the pictures of far chunks alone, and the route follows it and its undo', async () => {
  const { click, tools, view, document, navigation, settled } = connected();
  navigationView({ view }).setState({ route: { start: { x: 100, y: 200 }, goal: { x: 400, y: 200 } } });
  await settled(({ route }) => expect(route.path.length).toBeCloseTo(300));
  const before = navigation.getState().pictures;
  expect(before.size).toBe(4);

  for (const [x, y] of [
    [240, 100],
    [260, 100],
    [260, 300],
    [240, 300],
  ])
    click(x, y);
  tools.key('Enter');
  await settled(({ route }) => expect(route.path.length).toBeGreaterThan(2 * Math.hypot(140, 100) + 20));
  const changed = [...navigation.getState().pictures].filter(([key, picture]) => before.get(key) !== picture);
  const corners = changed.map(([, { box }]) => `${box.left}, ${box.top}`);
  expect(corners).toContain('0, 0');
  // The two chunks beside it are stitched to it again, so only the one across the corner must stay.
  expect(corners).not.toContain('512, 512');

  document.undo();
  await settled(({ route }) => expect(route.path.length).toBeCloseTo(300));
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { rig } from '../../kernel/testing/rig.ts';
import { testClient } from '../../shell/testing/connect.ts';
import { navigationView } from '../navigation/view.ts';
import { polygonTool } from '../objects/tools/polygon.ts';
import { followRoute } from './follow-route.ts';
import { changeExperiment, createSearchLab } from './lab.ts';
import { momentOf, seek } from './playback.ts';

function openLab() {
  const editor = rig(polygonTool);
  const lab = createSearchLab();
  const worker = testClient(editor);
  navigationView(editor).setState({ route: { start: { x: 104, y: 200 }, goal: { x: 408, y: 200 } } });
  onTestFinished(followRoute(editor, worker, lab, true));
  const settled = (check) => vi.waitFor(() => check(lab.getState()), { timeout: 60_000 });
  return { ...editor, lab, settled };
}

test('a new search plays from its start, an edit shows its result, and clearing the route empties the lab', async () => {
  const { click, tools, view, settled } = openLab();
  await settled(({ measures }) => expect(Object.keys(measures)).toHaveLength(5 + 1));
  await settled((state) => expect(state).toMatchObject({ playing: true, step: 0, measures: { own: { length: 304 } } }));

  click(240, 100);
  click(260, 100);
  click(250, 300);
  tools.key('Enter');
  await settled(({ shown, measures, playing, step }) => {
    for (const { length } of [shown.measure, measures.own]) expect(length).toBeGreaterThan(2 * Math.hypot(140, 100));
    expect({ playing, step }).toEqual({ playing: false, step: shown.measure.expanded });
  });

  navigationView({ view }).setState({ route: null });
  await settled((state) => expect(state).toMatchObject({ shown: null, step: 0 }));
}, 120_000);

test('a replay runs through the regions and then the polygons, and seeking stays within it', async () => {
  const { lab, settled } = openLab();
  changeExperiment(lab, { graph: 'refined' });
  await settled(({ shown }) => expect(shown.experiment.graph).toBe('refined'));
  // Both ends lie in one empty chunk, which is one region and one polygon.
  const nounAt = (step) => {
    seek(lab, step);
    return momentOf(lab.getState()).layout.noun;
  };
  expect([-5, 1, 2, 99].map(nounAt)).toEqual(['region', 'region', 'polygon', 'polygon']);
}, 120_000);

test('a search that fails says why, and the next setting recovers', async () => {
  const { lab, settled } = openLab();
  changeExperiment(lab, { weight: -1 });
  await settled(({ error }) => expect(error).toContain('The weight must be'));
  changeExperiment(lab, { weight: 2 });
  await settled(({ error, shown }) => expect([error, shown.measure.length]).toEqual([null, 304]));
}, 120_000);

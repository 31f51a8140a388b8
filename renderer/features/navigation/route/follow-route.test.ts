import { expect, test, vi } from 'vitest';
import { area, at, box, priced, projectOf, room, seeded } from '../../../../core/bake/testing/scenes.ts';
import { LiveScene } from '../../../../core/runtime/live-scene.ts';
import { AREA } from '../../../../core/scene/defaults.ts';
import { createDocument } from '../../../kernel/document/document.ts';
import { createNotices } from '../../../kernel/notices.ts';
import { createView } from '../../../kernel/view/view.ts';
import { testClient } from '../../../shell/testing/connect.ts';
import { followNavigation } from '../navigation.ts';
import { navigationView } from '../view.ts';

const SIDE = 4096;
const ACROSS = { start: at(40, 40), goal: at(SIDE - 40, SIDE - 40) };

/** The cheap road is far from the route, but weakens the search's bound, so that it floods the trees. */
function forest() {
  const between = seeded(1);
  const trees = Array.from({ length: 1500 }, () => [between(80, SIDE - 120), between(80, SIDE - 120)]);
  return [area(AREA.road, box(SIDE - 60, 0, SIDE, 60)), ...trees.map(([x, y]) => box(x, y, x + 30, y + 30))];
}

function connected(figures) {
  const projectWith = () => priced(projectOf(room(SIDE, SIDE, figures)), { [AREA.road]: 0.2 });
  const editor = { document: createDocument(projectWith()), view: createView(), notices: createNotices() };
  const navigation = followNavigation(editor, testClient(editor));
  /** Makes a change, and lists the answers up to the final one. */
  const answersTo = async (change) => {
    const answers = [];
    const unsubscribe = navigation.subscribe(({ route, isSearching }, before) => {
      if (route !== before.route || isSearching !== before.isSearching) answers.push({ route, isSearching });
    });
    change();
    await vi.waitFor(() => expect(answers.at(-1)?.isSearching).toBe(false), { timeout: 60_000 });
    unsubscribe();
    return answers;
  };
  let scenes = editor.document.getState().project.scenes;
  return {
    setEnds: (route) => answersTo(() => navigationView(editor).setState({ route })),
    add(figure) {
      figures.push(figure);
      scenes = projectWith().scenes;
      return answersTo(() => editor.document.edit('Add', (project) => ({ ...project, scenes })));
    },
    freshNavigator: () => new LiveScene(projectWith(), scenes[0]).navigator(),
    editor,
    navigation,
  };
}

test('a long route is mended at once, is valid all along, and ends as the cheapest', async () => {
  const { setEnds, add, freshNavigator } = connected(forest());
  const [first, found] = await setEnds(ACROSS);
  expect(first).toEqual({ route: null, isSearching: true });

  let { path } = found.route;
  for (const share of [0.3, 0.7]) {
    const { x, y } = path.points[Math.floor(share * path.points.length)];
    const [provisional, final] = await add(box(x - 60, y - 8, x + 60, y + 8));
    const navigator = freshNavigator();
    expect([navigator.isValid(path), provisional.isSearching]).toEqual([false, true]);
    expect(navigator.isValid(provisional.route.path)).toBe(true);
    path = final.route.path;
    expect(path).toEqual(navigator.findPath(ACROSS.start, ACROSS.goal));
  }
}, 120_000);

test('a short route in the same scene is never provisional', async () => {
  const { setEnds, add } = connected(forest());
  const answers = [...(await setEnds({ start: at(40, 40), goal: at(300, 40) })), ...(await add(box(150, 0, 160, 60)))];
  expect(answers.map(({ isSearching }) => isSearching)).toEqual([false, false]);
  expect(answers[1].route.path.length).toBeGreaterThan(answers[0].route.path.length);
}, 120_000);

test('new ends take over from an unfinished search', async () => {
  const { editor, navigation, setEnds } = connected(forest());
  navigationView(editor).setState({ route: ACROSS });
  await vi.waitFor(() => expect(navigation.getState().isSearching).toBe(true), { timeout: 60_000, interval: 1 });
  const answers = await setEnds({ start: at(40, 40), goal: at(300, 40) });
  expect(answers.at(-1).route.path.length).toBeCloseTo(260);
}, 120_000);

import { sameItems } from '../../../core/same-items.ts';
import { messageOf } from '../../kernel/notices.ts';
import { currentAgent, currentProject, type EditorStores, sceneKey } from '../../kernel/view/current.ts';
import type { WorkerClient } from '../../kernel/workers/client.ts';
import { navigationView } from '../navigation/index.ts';
import type { LabState, SearchLab } from './lab.ts';
import { stepCount } from './playback.ts';
import type { SearchLabQueries } from './queries/index.ts';
import type { LabAnswer, LabQuestion } from './queries/search-lab.ts';
import { keyOf, rowsOf } from './rows.ts';

/**
 * Updates the replay and the table when the route, the settings or the document change. Returns a function that stops.
 * With `autoplay`, a newly chosen search plays from its start. An edit or a dragged end shows the result at once.
 */
export function followRoute(
  editor: EditorStores,
  worker: WorkerClient<SearchLabQueries>,
  lab: SearchLab,
  autoplay: boolean,
): () => void {
  let subject: readonly unknown[] = [];
  /** Goes up when the subject changes. */
  let epoch = 0;
  let shownEpoch = -1;
  let waiting = false;
  let stopped = false;

  function currentRoute() {
    const [agent, ends] = [currentAgent(editor), navigationView(editor).getState().route];
    return agent && ends?.goal ? { agent: agent.name, start: ends.start, goal: ends.goal } : null;
  }

  /** The search on the map is run first, then Polku's own, then the other rows. */
  function nextQuestion(): LabQuestion | null {
    const route = currentRoute();
    const state = lab.getState();
    const { experiment, shown, measures } = state;
    if (!route || state.error) return null;
    if (shownEpoch !== epoch || keyOf(shown?.experiment ?? null) !== keyOf(experiment)) {
      return { ...route, experiment, withReplay: true };
    }
    const wanted = [null, ...rowsOf(state).map((row) => row.experiment)].find((each) => !measures[keyOf(each)]);
    return wanted === undefined ? null : { ...route, experiment: wanted, withReplay: false };
  }

  function take({ experiment }: LabQuestion, { measure, replay }: LabAnswer, askedOf: number): void {
    const { shown, measures } = lab.getState();
    const change: Partial<LabState> = {};
    if (askedOf === epoch) change.measures = { ...measures, [keyOf(experiment)]: measure };
    // An outdated replay is still newer than the one on the map. Showing it keeps a drag responsive.
    if (replay && experiment && (shown || askedOf === epoch)) {
      shownEpoch = askedOf;
      const steps = stepCount(replay);
      const playing = autoplay && steps > 0 && keyOf(shown?.experiment ?? null) !== keyOf(experiment);
      Object.assign(change, { shown: { ...replay, experiment, measure }, playing, step: playing ? 0 : steps });
    }
    lab.setState(change);
  }

  function follow(): void {
    if (stopped) return;
    const route = currentRoute();
    const now = [sceneKey(editor), currentProject(editor), JSON.stringify(route)];
    if (!sameItems(now, subject)) {
      const isGone = !route || now[0] !== subject[0];
      subject = now;
      epoch++;
      lab.setState({ measures: {}, error: null, ...(isGone && { shown: null, playing: false, step: 0 }) });
    }
    const question = waiting ? null : nextQuestion();
    if (!question) return;
    waiting = true;
    const askedOf = epoch;
    void worker
      .ask('searchLab', question)
      .then(
        (answer) => answer && !stopped && take(question, answer, askedOf),
        (error: unknown) => askedOf === epoch && !stopped && lab.setState({ error: messageOf(error), shown: null }),
      )
      .finally(() => {
        waiting = false;
        follow();
      });
  }

  const subscriptions = [
    editor.document.subscribe(follow),
    editor.view.subscribe(follow),
    lab.subscribe(({ experiment, comparison }, before) => {
      if (experiment === before.experiment && comparison === before.comparison) return;
      lab.setState({ error: null });
      follow();
    }),
  ];
  follow();
  return () => {
    stopped = true;
    for (const unsubscribe of subscriptions) unsubscribe();
    lab.setState({ shown: null, measures: {}, playing: false, step: 0 });
  };
}

import { findNamed } from '../../../../core/errors.ts';
import { mendPath } from '../../../../core/navigation/mend-path.ts';
import type { AgentNavigator } from '../../../../core/navigation/navigator.ts';
import { WorkMeter } from '../../../../core/navigation/search/work-meter.ts';
import type { Path, PathSearch, Point } from '../../../../core/navigation/types.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface RouteQuestion {
  agent: string;
  start: Point;
  goal: Point;
}

export interface FoundRoute {
  path: Path;
  /** The requested ends. The path's own ends may have been moved onto the mesh. */
  start: Point;
  goal: Point;
  /** The radius of the body that the route is for. */
  radius: number;
}

export interface RouteAnswer {
  /** During a search it is provisional: valid, but perhaps not the cheapest. Null if there is none to show yet. */
  route: FoundRoute | null;
  /** The cheapest route is not known yet. Ask `continueRoute` for it. */
  isSearching: boolean;
}

// Budgets are in a work meter's units, of which two thousand take about a millisecond.
/** Right after a change. A short route needs no more, and so is never provisional. */
const FIRST_BUDGET = 8000;
/** For a long search that a change has interrupted. The next change will most likely interrupt it again. */
const RESTART_BUDGET = 1000;
/** For each later slice of a search. */
const SLICE_BUDGET = 15_000;
/** Generous, because a late route is better than none. */
const MENDING_BUDGET = 30_000;

interface Preview {
  meter: WorkMeter;
  /** The search in hand. It starts again by itself when the scene changes. */
  pending: { navigator: AgentNavigator; ends: string; search: PathSearch } | null;
  isSearching: boolean;
  lastComplete: { agent: string; path: Path } | null;
}

const newPreview = (): Preview => ({ meter: new WorkMeter(), pending: null, isSearching: false, lastComplete: null });

/** The cheapest route if one slice of the search finds it, and otherwise the last route, mended. */
export function route(workerScene: WorkerScene, question: RouteQuestion): RouteAnswer {
  const { meter, isSearching, lastComplete } = workerScene.memory(newPreview);
  const cheapest = advance(workerScene, question, isSearching ? RESTART_BUDGET : FIRST_BUDGET);
  if (cheapest) return { route: cheapest, isSearching: false };
  const space = workerScene.live.navigator(question.agent).space();
  const mended =
    lastComplete?.agent === question.agent && mendPath(space, lastComplete.path, question, meter, MENDING_BUDGET);
  return { route: mended ? remember(workerScene, question, mended) : null, isSearching: true };
}

/** Does one more slice of the search. Null until the cheapest route is known. */
export function continueRoute(workerScene: WorkerScene, question: RouteQuestion): FoundRoute | null {
  return advance(workerScene, question, SLICE_BUDGET);
}

function advance(workerScene: WorkerScene, question: RouteQuestion, budget: number): FoundRoute | null {
  const { agent, start, goal } = question;
  workerScene.bakeFor([findNamed(workerScene.project.agentTypes, agent, 'agent type')]);
  const navigator = workerScene.live.navigator(agent);
  const preview = workerScene.memory(newPreview);
  const ends = JSON.stringify([start, goal]);
  if (preview.pending?.navigator !== navigator || preview.pending.ends !== ends)
    preview.pending = { navigator, ends, search: navigator.startSearch(start, goal, undefined, preview.meter) };
  const path = preview.pending.search.advance(budget);
  preview.isSearching = !path;
  return path && remember(workerScene, question, path);
}

function remember(workerScene: WorkerScene, { agent, start, goal }: RouteQuestion, path: Path): FoundRoute {
  if (path.status === 'complete') workerScene.memory(newPreview).lastComplete = { agent, path };
  return { path, start, goal, radius: findNamed(workerScene.project.agentTypes, agent, 'agent type').radius };
}

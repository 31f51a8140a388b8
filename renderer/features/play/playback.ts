import { createStore } from 'zustand/vanilla';
import type { Point } from '../../../core/geometry/point.ts';
import { deltaBetween } from '../../../core/protocol/delta.ts';
import type { Project } from '../../../core/scene/project.ts';
import { currentProject, currentScene, showScene, type Workbench } from '../../kernel/view/current.ts';
import type { Deed, LogEntry, Outcome, Snapshot, Turn } from './snapshot.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** One update of every NPC's behaviour. */
export const STEP_SECONDS = 0.1;
/** After a longer hitch the game slows down rather than jumps. */
const LONGEST_FRAME_SECONDS = 0.25;
const REPORT_MILLISECONDS = 120;
/** The limit is for each kind of entry, so that a busy crowd does not push orders out of the log. */
const MOST_ENTRIES = 200;

/** What playback needs from the browser. Tests supply their own. */
export interface GameConsole {
  start(): { advance(turn: Turn): Promise<Snapshot>; end(): void };
  /** Resolves with the time in milliseconds. */
  nextFrame(): Promise<number>;
  steering(): Point;
}

export interface PlayState {
  mode: 'stopped' | 'playing' | 'paused';
  speed: number;
  /** The latest snapshot, for the map. Null until the game has started. */
  snapshot: Snapshot | null;
  /** A snapshot for the panels, updated slowly enough for text to be read. */
  report: Snapshot | null;
  /** Newest first. */
  log: readonly LogEntry[];
  chosenId: number | null;
  outcome: Outcome | null;
}

export type Playback = ReturnType<typeof createPlayback>;

const STOPPED = { mode: 'stopped', snapshot: null, report: null, log: [], chosenId: null, outcome: null } as const;

function withEntries(log: readonly LogEntry[], added: readonly LogEntry[]): readonly LogEntry[] {
  if (!added.length) return log;
  const counts = { order: 0, state: 0, event: 0 };
  return [...added.toReversed(), ...log].filter(({ kind }) => ++counts[kind] <= MOST_ENTRIES);
}

/** Drives a game from the page. It reads the document and never writes to it. */
export function createPlayback(bench: Workbench, gameConsole: GameConsole) {
  const store = createStore<PlayState>()(() => ({ ...STOPPED, speed: 1 }));
  const { getState, setState } = store;
  let game: ReturnType<GameConsole['start']> | null = null;
  let sent: { project: Project; sceneId: number; chosenId: number | null } | null = null;
  let deeds: Deed[] = [];
  let owedSeconds = 0;
  let unreported: LogEntry[] = [];
  let reportTime = -Infinity;

  function reset(): void {
    game?.end();
    [game, sent, deeds, owedSeconds, unreported] = [null, null, [], 0, []];
    setState(STOPPED);
  }

  /** Null when the game is paused and there is nothing to send. */
  function takeTurn(elapsed: number): Turn | null {
    const { mode, speed, chosenId } = getState();
    const [before, project, sceneId] = [sent, currentProject(bench), currentScene(bench).id];
    const seconds = owedSeconds + (mode === 'playing' && before ? Math.min(elapsed, LONGEST_FRAME_SECONDS) * speed : 0);
    const delta = before?.project === project ? null : deltaBetween(before?.project, project);
    const isCurrent = before?.sceneId === sceneId && before.chosenId === chosenId && !unreported.length;
    if (isCurrent && !seconds && !delta && !deeds.length && getState().report === getState().snapshot) return null;
    sent = { project, sceneId, chosenId };
    owedSeconds = 0;
    return { delta, sceneId, chosenId, seconds, deeds: deeds.splice(0), steering: gameConsole.steering() };
  }

  /** The view follows the player, or else the selected NPC, through a teleport. */
  function followThroughTeleport(before: Snapshot | null, now: Snapshot): void {
    const followed = now.playerId ?? getState().chosenId;
    const [from, to] = [before, now].map((each) => each?.npcs.find(({ id }) => id === followed)?.scene);
    const scene = currentProject(bench).scenes.find(({ name }) => name === to);
    if (scene && from !== to && from === currentScene(bench).name && !bench.document.getState().gesture) {
      showScene(bench, scene.id);
    }
  }

  function show(snapshot: Snapshot, now: number): void {
    const { mode, log, outcome, snapshot: before } = getState();
    unreported = unreported.concat(snapshot.entries);
    const isDue = mode !== 'playing' || !before || snapshot.outcome || now - reportTime >= REPORT_MILLISECONDS;
    if (isDue) reportTime = now;
    setState({
      snapshot,
      outcome: snapshot.outcome ?? (before?.sceneId === snapshot.sceneId ? outcome : null),
      ...(isDue && { report: snapshot, log: withEntries(log, unreported.splice(0)) }),
    });
    followThroughTeleport(before, snapshot);
  }

  async function run(own: NonNullable<typeof game>): Promise<void> {
    for (let last = await gameConsole.nextFrame(), now = last; game === own; ) {
      const turn = takeTurn((now - last) / 1000);
      const snapshot = turn && (await own.advance(turn));
      if (snapshot && game === own) show(snapshot, now);
      [last, now] = [now, await gameConsole.nextFrame()];
    }
  }

  function enter(mode: 'playing' | 'paused'): void {
    setState({ mode });
    if (game) return;
    const own = gameConsole.start();
    game = own;
    run(own).catch((error: unknown) => {
      if (game !== own) return;
      reset();
      bench.notices.fail('Play has stopped', error);
    });
  }

  bench.document.subscribe((now, before) => now.firstRevision !== before.firstRevision && reset());

  return {
    ...store,
    resume: () => enter('playing'),
    pause: () => enter('paused'),
    step(): void {
      owedSeconds += STEP_SECONDS;
      enter('paused');
    },
    reset,
    /** Starts the game if it is not running. */
    perform(deed: Deed): undefined {
      deeds.push(deed);
      if (!game) enter('playing');
    },
  };
}

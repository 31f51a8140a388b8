import { createStore } from 'zustand/vanilla';
import type { Point } from '../../../core/geometry/point.ts';
import { deltaBetween } from '../../../core/protocol/delta.ts';
import type { Project } from '../../../core/scene/project.ts';
import { currentProject, currentScene, type EditorStores, showScene } from '../../kernel/view/current.ts';
import type { Interaction, LogEntry, Outcome, Snapshot, Tick } from './snapshot.ts';
import { chosenFaction } from './view.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** One update of every NPC's behaviour. */
export const STEP_SECONDS = 0.1;
/** After a longer hitch the game slows down rather than jumps. */
const LONGEST_FRAME_SECONDS = 0.25;
const REPORT_MILLISECONDS = 120;
/** The limit is for each kind of entry, so that a busy crowd does not push orders out of the log. */
const MAX_ENTRIES = 200;

/** What playback needs from the browser. Tests supply their own. */
export interface GameHost {
  start(): { advance(tick: Tick): Promise<Snapshot>; end(): void };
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
  return [...added.toReversed(), ...log].filter(({ kind }) => ++counts[kind] <= MAX_ENTRIES);
}

/** Drives a game from the page. It reads the document and never writes to it. */
export function createPlayback(editor: EditorStores, gameHost: GameHost) {
  const store = createStore<PlayState>()(() => ({ ...STOPPED, speed: 1 }));
  const { getState, setState } = store;
  let game: ReturnType<GameHost['start']> | null = null;
  let sent: { project: Project; sceneId: number; chosenId: number | null; playsFor: string | null } | null = null;
  let interactions: Interaction[] = [];
  let owedSeconds = 0;
  let unreported: LogEntry[] = [];
  let reportTime = -Infinity;

  function reset(): void {
    game?.end();
    [game, sent, interactions, owedSeconds, unreported] = [null, null, [], 0, []];
    setState(STOPPED);
  }

  /** Null when the game is paused and there is nothing to send. */
  function nextTick(elapsed: number): Tick | null {
    const { mode, speed, chosenId } = getState();
    const [before, project, sceneId] = [sent, currentProject(editor), currentScene(editor).id];
    const seconds = owedSeconds + (mode === 'playing' && before ? Math.min(elapsed, LONGEST_FRAME_SECONDS) * speed : 0);
    const delta = before?.project === project ? null : deltaBetween(before?.project, project);
    const playsFor = chosenFaction(editor);
    const isCurrent =
      before?.sceneId === sceneId && before.chosenId === chosenId && before.playsFor === playsFor && !unreported.length;
    if (isCurrent && !seconds && !delta && !interactions.length && getState().report === getState().snapshot)
      return null;
    sent = { project, sceneId, chosenId, playsFor };
    owedSeconds = 0;
    return {
      delta,
      sceneId,
      chosenId,
      playsFor,
      seconds,
      interactions: interactions.splice(0),
      steering: gameHost.steering(),
    };
  }

  /** The view follows the player, or else the selected NPC, through a teleport. */
  function followThroughTeleport(before: Snapshot | null, now: Snapshot): void {
    const followed = now.playerId ?? getState().chosenId;
    const [from, to] = [before, now].map((each) => each?.npcs.find(({ id }) => id === followed)?.scene);
    const scene = currentProject(editor).scenes.find(({ name }) => name === to);
    if (scene && from !== to && from === currentScene(editor).name && !editor.document.getState().gesture) {
      showScene(editor, scene.id);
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
    for (let last = await gameHost.nextFrame(), now = last; game === own; ) {
      const tick = nextTick((now - last) / 1000);
      const snapshot = tick && (await own.advance(tick));
      if (snapshot && game === own) show(snapshot, now);
      [last, now] = [now, await gameHost.nextFrame()];
    }
  }

  function enter(mode: 'playing' | 'paused'): void {
    setState({ mode });
    if (game) return;
    const own = gameHost.start();
    game = own;
    run(own).catch((error: unknown) => {
      if (game !== own) return;
      reset();
      editor.notices.fail('Play has stopped', error);
    });
  }

  editor.document.subscribe((now, before) => now.firstRevision !== before.firstRevision && reset());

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
    perform(interaction: Interaction): undefined {
      interactions.push(interaction);
      if (!game) enter('playing');
    },
  };
}

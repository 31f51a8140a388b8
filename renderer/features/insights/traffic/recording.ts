// The traffic on show, from Play or from a simulation.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Sighting, type Traffic, TrafficRecorder } from '../../../../core/insights/traffic/traffic.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { defineService } from '../../../kernel/service.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { allScenes } from '../../../kernel/workers/project-parts.ts';
import { playbackOf } from '../../play/index.ts';
import { type SimulatorThread, startSimulatorThread } from './simulator-thread.ts';

/** While Play runs, the heat is drawn again this often. */
const PUBLISH_MILLISECONDS = 500;

export interface Recording extends Traffic {
  source: 'play' | 'simulation';
  /** As it was when the recording began. */
  project: Project;
}

interface RecordingState {
  /** A new object whenever there is more to draw. */
  recording: Recording | null;
  isSimulating: boolean;
}

type PlayStore = Pick<StoreApi<{ snapshot: { time: number; npcs: Sighting[] } | null }>, 'subscribe'>;

export function createRecording(
  editor: EditorStores,
  playback: PlayStore,
  startThread: (project: Project) => SimulatorThread,
) {
  const store = createStore<RecordingState>()(() => ({ recording: null, isSimulating: false }));
  let thread: SimulatorThread | null = null;
  let played: { recorder: TrafficRecorder; project: Project; time: number } | null = null;

  let isNewGame = false;

  function clear(): void {
    thread?.end();
    [thread, played] = [null, null];
    store.setState({ recording: null, isSimulating: false });
  }

  async function simulate(): Promise<void> {
    clear();
    const project = currentProject(editor);
    const own = startThread(allScenes(project));
    thread = own;
    store.setState({ isSimulating: true });
    try {
      for (let isSimulating = true; isSimulating; ) {
        const { traffic, isDone } = await own.advance(currentScene(editor).id);
        if (thread !== own) return;
        isSimulating = !isDone;
        store.setState({ recording: { ...traffic, source: 'simulation', project }, isSimulating });
      }
      own.end();
    } catch (error) {
      if (thread !== own) return;
      clear();
      editor.notices.fail('The simulation has stopped', error);
    }
  }

  /** Records Play until the function that it returns is called. A simulation under way comes first. */
  function followPlay(): () => void {
    let isPending = false;
    /** What happened before this view was opened is not known. */
    let hasGap = true;
    const publish = () => {
      isPending = false;
      if (played)
        store.setState({ recording: { ...played.recorder.traffic, source: 'play', project: played.project } });
    };
    return playback.subscribe(({ snapshot }, before) => {
      if (!snapshot || snapshot.time === before.snapshot?.time || store.getState().isSimulating) return;
      if (!played || isNewGame) {
        played = { recorder: new TrafficRecorder(), project: currentProject(editor), time: snapshot.time };
      }
      const seconds = hasGap ? 0 : snapshot.time - played.time;
      [hasGap, isNewGame, played.time] = [false, false, snapshot.time];
      played.recorder.record(currentProject(editor).scenes, snapshot.npcs, seconds);
      if (!isPending) setTimeout(publish, PUBLISH_MILLISECONDS);
      isPending = true;
    });
  }

  playback.subscribe(({ snapshot }) => {
    if (!snapshot) isNewGame = true;
  });
  editor.document.subscribe((now, before) => now.firstRevision !== before.firstRevision && clear());
  return { ...store, simulate, clear, followPlay };
}

export const recordingOf = defineService((editor) => createRecording(editor, playbackOf(editor), startSimulatorThread));

import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { at, box, objectsOf, projectOf, room, spawn } from '../../../../core/bake/testing/scenes.ts';
import { addObjects } from '../../../../core/scene/edits/objects.ts';
import { createEditorStores, currentProject, editScene, setLayerFields } from '../../../kernel/view/current.ts';
import { createRecording } from './recording.ts';
import { createSimulator } from './simulator.ts';
import { isStale } from './staleness.ts';

afterEach(() => vi.useRealTimers());

function setUp(advance?) {
  const editor = createEditorStores(
    projectOf(room(120, 120, [spawn('idler', 61, 61, 'small')], { tile: 12, rows: ['#'] })),
  );
  const end = vi.fn();
  const playback = createStore(() => ({ snapshot: null }));
  const recording = createRecording(editor, playback, (project) => {
    const simulator = createSimulator();
    simulator.begin(project);
    return { advance: advance ?? (async (sceneId) => simulator.advance(sceneId)), end };
  });
  const longestWait = () => Math.max(...recording.getState().recording.maps.get(1).waited);
  return { editor, playback, recording, end, longestWait };
}

test('a simulation runs ten minutes, and is out of date for as long as an edit that NPCs can notice stands', async () => {
  const { editor, recording, end, longestWait } = setUp();
  await recording.simulate();
  expect(longestWait()).toBeCloseTo(600, 0);
  expect([recording.getState().isSimulating, end.mock.calls.length]).toEqual([false, 1]);
  const stale = () => isStale(recording.getState().recording.project, currentProject(editor));
  setLayerFields(editor, 'Hide', 1, { visible: false });
  expect(stale()).toBe(false);
  editScene(editor, 'Wall', (scene) => addObjects(scene, 2, objectsOf([box(0, 0, 9, 9)], 50)));
  expect(stale()).toBe(true);
  editor.document.undo();
  expect(stale()).toBe(false);
});

test('cancelling ends the worker, and a report that was on its way is dropped', async () => {
  const { recording, end } = setUp(async () => ({ traffic: { maps: new Map(), seconds: 5 }, isDone: false }));
  const running = recording.simulate();
  recording.clear();
  await running;
  expect(recording.getState()).toEqual({ recording: null, isSimulating: false });
  expect(end).toHaveBeenCalledOnce();
});

test('a simulation that fails says so, and can be started again', async () => {
  const { editor, recording } = setUp(() => Promise.reject(new Error('No memory')));
  const fail = vi.spyOn(editor.notices, 'fail').mockImplementation(() => {});
  await recording.simulate();
  expect(fail).toHaveBeenCalledWith('The simulation has stopped', new Error('No memory'));
  expect(recording.getState().isSimulating).toBe(false);
});

test('Play is recorded while it is followed, outlasts a reset, and starts afresh with the next game', () => {
  vi.useFakeTimers();
  const { playback, recording, longestWait } = setUp();
  const npcs = [{ id: 1, scene: 'Room', position: at(61, 61), radius: 4, carrier: null }];
  const play = (...times) => {
    for (const time of times) playback.setState({ snapshot: time === null ? null : { time, npcs } });
    vi.runAllTimers();
    return longestWait();
  };
  let stop = recording.followPlay();
  expect(play(0, 1, 1, 3)).toBe(3);
  stop();
  expect(play(10, 20)).toBe(3);
  stop = recording.followPlay();
  expect(play(21, 22, null)).toBe(4);
  expect(play(0, 2)).toBe(2);
  stop();
  play(null, 0, 5);
  recording.followPlay();
  expect(play(6, 7)).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { box, door, room } from '../../../core/bake/testing/scenes.ts';
import { newOrderType } from '../../../core/scene/npcs/behaviours.ts';
import { action, condition } from '../../../core/scene/npcs/calls.ts';
import { behaviour, npc, projectWith, when } from '../../../core/simulation/testing/play.ts';
import { createDocument } from '../../kernel/document/document.ts';
import { createNotices } from '../../kernel/notices.ts';
import { createView } from '../../kernel/view/view.ts';
import { createGameService } from './game.ts';
import { createPlayback } from './playback.ts';
import { steeringOf } from './steering.ts';

/** A corridor 20 wide with a shut door halfway, played at ten frames a second. */
function corridor(states = { Wait: [], Go: [action('goTo', { target: 'order' })] }) {
  const objects = [door('gate', box(100, 0, 108, 20)), npc('scout', 20, 10, { behaviour: 'scout', unit: 'crew' })];
  const project = projectWith([room(240, 20, objects)], {
    behaviours: [behaviour('scout', states, [when('', 'Go', condition('event', { event: 'march' }))])],
    units: [{ name: 'crew', values: [], orders: [newOrderType('march')] }],
  });
  const editor = { document: createDocument(project), view: createView(), notices: createNotices() };
  const stick = { x: 0, y: 0 };
  let [now, wake] = [0, (_) => {}];
  const play = createPlayback(editor, {
    start() {
      const service = createGameService();
      return { advance: async (tick) => structuredClone(service.advance(structuredClone(tick))), end() {} };
    },
    nextFrame: () =>
      new Promise((resolve) => {
        wake = resolve;
      }),
    steering: () => stick,
  });
  async function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      now += 100;
      wake(now);
      await new Promise(setImmediate);
    }
    return play.getState().snapshot;
  }
  const march = (x) => play.perform({ kind: 'order', unit: 'crew', order: 'march', target: 'point', at: { x, y: 10 } });
  return { ...editor, project, play, stick, frames, march };
}

describe('playing', () => {
  test('time runs at the chosen speed, stands while paused, steps by a tenth and starts over on a reset', async () => {
    const { play, frames } = corridor();
    play.setState({ speed: 4 });
    play.resume();
    expect((await frames(11)).time).toBeCloseTo(4);
    play.pause();
    expect((await frames(5)).time).toBeCloseTo(4);
    play.step();
    expect((await frames(5)).time).toBeCloseTo(4.1);
    play.reset();
    expect(await frames(2)).toBeNull();
    play.step();
    expect((await frames(2)).time).toBeCloseTo(0.1);
  });

  test('a door and a crate change the game and outlast an edit, and the document stays as it was', async () => {
    const { play, frames, march, document, project } = corridor();
    play.perform({ kind: 'door', door: 1, at: { x: 104, y: 10 } });
    play.perform({ kind: 'crate', at: { x: 160, y: 10 } });
    await frames(2);
    expect(document.getState()).toMatchObject({ project, undoSteps: [] });
    document.edit('Change speed', (each) => ({
      ...each,
      agentTypes: each.agentTypes.with(0, { ...each.agentTypes[0], speed: 100 }),
    }));
    march(220);
    expect(await frames(5)).toMatchObject({ openDoors: [1], npcs: [{ state: 'Go', goal: { reachable: false } }] });
    play.perform({ kind: 'crate', at: { x: 163, y: 12 } });
    play.setState({ chosenId: 1 });
    play.perform({ kind: 'send', npc: 1, at: { x: 220, y: 10 } });
    // 200 units take 2 s at the new speed, and over 3 s at the old.
    expect((await frames(24)).npcs[0].position.x).toBeGreaterThan(211);
  });

  test('orders are logged, a refused one with its reason', async () => {
    const { play, frames, march } = corridor();
    march(60);
    march(900);
    await frames(5);
    expect(play.getState().log.filter(({ kind }) => kind === 'order')).toMatchObject([
      { text: 'march → 900, 10', error: 'The target lies outside the scene.' },
      { text: 'march → 60, 10', error: undefined },
    ]);
  });

  test('the player is steered up to the shut door, and a second one replaces it', async () => {
    const { play, frames, stick } = corridor();
    const place = (x) => play.perform({ kind: 'player', agent: 'small', faction: '', at: { x, y: 10 } });
    place(50);
    stick.x = 1;
    expect((await frames(30)).npcs[1].position.x).toBeCloseTo(96, -0.5);
    place(150);
    expect(await frames(1)).toMatchObject({ playerId: 3, npcs: [{ id: 1 }, { id: 3 }] });
  });

  test('a missing state or action is logged, and the game goes on', async () => {
    const { play, frames } = corridor({ Wait: [{ name: 'dance', arguments: {} }] });
    play.resume();
    expect((await frames(11)).time).toBeCloseTo(1);
    const errors = play.getState().log.map(({ error }) => error);
    expect(errors.join()).toMatch(/"dance"/);
    expect(errors.join()).toMatch(/"Go"/);
  });
});

test('keys and pads steer alike, never faster than full speed, and a stick at rest is ignored', () => {
  const pad = (axes, pressed = -1) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === pressed })),
  });
  expect(steeringOf(new Set(['KeyD', 'ArrowUp']), []).y).toBeCloseTo(-Math.SQRT1_2);
  expect(steeringOf(new Set(), [pad([0.5, 0])])).toEqual({ x: 0.5, y: 0 });
  expect(steeringOf(new Set(), [pad([0.1, -0.1], 14)])).toEqual({ x: -1, y: 0 });
});

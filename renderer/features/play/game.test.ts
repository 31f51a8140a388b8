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
import { factionAtStart } from './player-faction.ts';
import { steeringOf } from './steering.ts';
import { playView } from './view.ts';

/** A corridor 20 wide with a shut door halfway, played at ten frames a second. */
function corridor(states = { Wait: [], Go: [action('goTo', { target: 'order' })] }) {
  const objects = [door('gate', box(100, 0, 108, 20)), npc('scout', 20, 10, { behaviour: 'scout', unit: 'crew' })];
  const project = projectWith([room(240, 20, objects)], {
    behaviours: [behaviour('scout', states, [when('', 'Go', condition('event', { event: 'march' }))])],
    units: [{ name: 'crew', values: [], orders: [newOrderType('march')] }],
  });
  return playing(project);
}

function playing(project) {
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
    const place = (x) => play.perform({ kind: 'player', agent: 'small', at: { x, y: 10 } });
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

describe('a guard that chases the nearest hostile', () => {
  const behaviours = [
    behaviour('guard', { Chase: { update: [action('chase')] } }),
    behaviour('thief', { Run: [action('flee')] }),
  ];
  const guard = (details = {}) => npc('guard', 20, 100, { behaviour: 'guard', ...details });
  const yard = (figures, factions = []) => playing(projectWith([room(400, 200, figures)], { behaviours, factions }));
  const place = ({ play }) => play.perform({ kind: 'player', agent: 'small', at: { x: 380, y: 100 } });
  const isChased = async ({ frames }) => (await frames(10)).npcs[0].goal?.x === 380;

  test('goes after the player in a project with no factions, whether placed, spawned or taken over', async () => {
    const placed = yard([guard()]);
    place(placed);
    const spawned = yard([guard(), npc('Player', 380, 100)]);
    spawned.play.resume();
    const borrowed = yard([guard(), npc('cook', 380, 100)]);
    borrowed.play.perform({ kind: 'takeOver', npc: 2, at: { x: 380, y: 100 } });
    expect(await Promise.all([placed, spawned, borrowed].map(isChased))).toEqual([true, true, true]);
  });

  test('goes after the player though it is the thieves who list the watch as hostile', async () => {
    const thieves = [20, 60].map((x) => npc('', x, 190, { behaviour: 'thief', faction: 'thieves' }));
    const game = yard(
      [guard({ faction: 'watch' }), ...thieves],
      [
        { name: 'watch', hostileTo: [] },
        { name: 'thieves', hostileTo: ['watch'] },
      ],
    );
    expect(factionAtStart(game.project)).toBe('thieves');
    place(game);
    expect((await game.frames(2)).npcs.at(-1)).toMatchObject({ name: 'player', faction: 'thieves' });
  });

  test('lets a placed player be once it plays for the watch, and the log says why', async () => {
    const game = yard([guard({ faction: 'watch' })], [{ name: 'watch', hostileTo: ['thieves'] }]);
    place(game);
    expect(await isChased(game)).toBe(true);
    playView(game).setState({ playerFaction: 'watch' });
    expect(await isChased(game)).toBe(false);
    const refusal = 'The behaviour "guard" ignores the player: both are of "watch".';
    expect(game.play.getState()).toMatchObject({ outcome: { refusal }, snapshot: { playsFor: 'watch' } });
    expect(game.play.getState().log[0]).toMatchObject({ text: 'Plays for watch.', error: refusal });
  });

  test('has its own faction again when the user lets go of it', async () => {
    const game = yard([guard({ faction: 'watch' })], [{ name: 'watch', hostileTo: ['thieves'] }]);
    playView(game).setState({ playerFaction: 'thieves' });
    game.play.perform({ kind: 'takeOver', npc: 1, at: { x: 20, y: 100 } });
    expect((await game.frames(2)).npcs[0].faction).toBe('thieves');
    place(game);
    expect(await isChased(game)).toBe(true);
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

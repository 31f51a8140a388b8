// A small level to play together, and ways to look at both ends.
import { box, door, room, teleport } from '../../bake/testing/scenes.ts';
import { createReplica, loadPack } from '../../index.ts';
import { exported } from '../../navigation/testing/play.ts';
import { newOrderType } from '../../scene/npcs/behaviours.ts';
import { action, condition } from '../../scene/npcs/calls.ts';
import { behaviour, npc, placed, projectWith, when } from '../../simulation/testing/play.ts';

const obey = behaviour('obey', { idle: [], go: { animation: 'run', enter: [action('goTo', { target: 'order' })] } }, [
  when('idle', 'go', condition('event', { event: 'go' })),
  when('go', 'go', condition('event', { event: 'go' })),
  when('go', 'idle', condition('arrived')),
]);
const roam = behaviour('roam', { roam: { update: [action('wander')] } });

const hall = room(400, 200, [
  box(190, 0, 210, 80),
  box(190, 120, 210, 200),
  door('gate', box(190, 80, 210, 120), { key: 'brass' }),
  teleport('hole', 40, 180, '', 'roof'),
  placed('roof', 360, 20, { kind: 'none' }),
  npc('scout', 40, 100, { behaviour: 'obey', unit: 'crew', keys: ['brass'] }),
  npc('cat', 100, 40, { behaviour: 'roam' }),
]);
const cellar = room(200, 200, [npc('rat', 99, 99, { behaviour: 'roam' }), door('hatch', box(0, 0, 9, 9))], {
  name: 'Cellar',
  id: 2,
});
const units = [{ name: 'crew', values: [], orders: [newOrderType('go')] }];

export const PARTY = projectWith([hall, cellar], { behaviours: [obey, roam], units });
const bytes = exported(PARTY);

export function newHost() {
  const pack = loadPack(bytes);
  return { pack, simulation: pack.scene().createSimulation({ seed: 1 }) };
}

export function newGuest(options?) {
  const pack = loadPack(bytes);
  const replica = createReplica(pack, options);
  const events = [];
  replica.listen((event) => events.push(event));
  const heard = (type) => events.filter((event) => event.type === type);
  return { pack, replica, events, heard, npc: (name) => replica.npcs.find((each) => each.name === name) };
}

/** The same for a simulation and a replica that has caught up with it. Positions travel in sixteenths. */
export const looksOf = ({ npcs }) =>
  npcs.map(({ id, name, agent, scene, state, animation, position: { x, y } }) => ({
    ...{ id, name, agent, scene, state, animation },
    at: [x, y].map((each) => Math.round(each * 16)),
  }));

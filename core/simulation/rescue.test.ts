import { expect, test } from 'vitest';
import { area, at, box, room } from '../bake/testing/scenes.ts';
import { packOf } from '../navigation/testing/play.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { newOrderType } from '../scene/npcs/behaviours.ts';
import { action, condition, not } from '../scene/npcs/calls.ts';
import { agent, behaviour, npc, projectWith, watch, waypoint, when } from './testing/play.ts';

const on = (from, to, event) => when(from, to, condition('event', { event }));
const tell = (event) => action('send', { event });

const BEHAVIOURS = [
  behaviour(
    'truck',
    { parked: [], drive: [action('goTo', { target: 'order', partial: true }), tell('at the shore')] },
    [when('parked', 'drive', condition('carries'))],
  ),
  behaviour(
    'boat',
    {
      moored: [],
      out: [action('follow', { target: 'status:drowning', distance: 8 })],
      back: [action('goTo', { target: 'home' }), tell('ashore')],
    },
    [
      when('moored', 'out', condition('carries'), condition('exists', { target: 'status:drowning' })),
      on('out', 'back', 'got one'),
      when('back', 'moored', not(condition('carries'))),
    ],
  ),
  behaviour(
    'firefighter',
    {
      ready: [],
      ride: [action('board', { vehicle: 'role:truck' })],
      launch: [
        action('leave'),
        action('board', { vehicle: 'role:boat' }),
        action('carry', { target: 'status:drowning' }),
        action('setStatus', { status: 'drowning', on: false, target: 'load' }),
        tell('got one'),
      ],
      land: [
        action('leave'),
        action('goTo', { target: 'waypoint:aid' }),
        action('drop'),
        action('setValue', { name: 'unit.saved', operation: 'add', value: 1 }),
      ],
    },
    [
      on('ready', 'ride', 'rescue'),
      on('ride', 'launch', 'at the shore'),
      on('launch', 'land', 'ashore'),
      when('land', 'launch', condition('done'), condition('exists', { target: 'status:drowning' })),
    ],
  ),
  behaviour(
    'swimmer',
    {
      struggle: { update: [action('drain', { name: 'stamina' }), action('wander', { radius: 10 })] },
      held: [],
      safe: [],
      drowned: [],
    },
    [
      on('struggle', 'held', 'carried'),
      on('held', 'safe', 'dropped'),
      when('struggle', 'drowned', condition('value', { name: 'stamina' })),
    ],
    [{ name: 'stamina', initial: 90, least: 0 }],
  ),
];

function river() {
  const crew = (name, x, y, type) => npc(name, x, y, { agent: type, behaviour: name, unit: 'crew', unitRole: name });
  const swimmer = (x, y) => npc('swimmer', x, y, { agent: 'swimmer', behaviour: 'swimmer', statuses: ['drowning'] });
  const figures = [
    area(AREA.road, box(0, 80, 260, 120)),
    area(AREA.bank, box(260, 0, 300, 300)),
    area(AREA.water, box(300, 0, 600, 300)),
    crew('truck', 40, 100, 'truck'),
    crew('boat', 315, 180, 'boat'),
    crew('firefighter', 20, 200, 'small'),
    waypoint('aid', 240, 200),
    swimmer(520, 60),
    swimmer(480, 250),
  ];
  const agents = [
    agent(4, 'truck', 10, {
      seats: 2,
      speed: 90,
      turnRate: 120,
      acceleration: 60,
      forbiddenAreas: [AREA.walkable, AREA.bank],
    }),
    agent(5, 'boat', 8, { seats: 2, turnRate: 90, acceleration: 40, surfaces: [SURFACE.water] }),
    agent(6, 'swimmer', 3, { speed: 8, surfaces: [SURFACE.water, SURFACE.land] }),
  ];
  const orders = [
    newOrderType('rescue', { areas: ['Water'], reachableBy: 'boat' }),
    newOrderType('lift', { target: 'npc', status: 'drowning' }),
    newOrderType('rest', { target: 'none' }),
  ];
  const units = [{ name: 'crew', values: [{ name: 'saved', initial: 0 }], orders }];
  const project = projectWith([room(600, 300, [...figures, area(AREA.water, box(20, 10, 60, 50))])], {
    agents,
    units,
    behaviours: BEHAVIOURS,
  });
  const game = watch(packOf(project).scene().createSimulation({ seed: 3 }));
  return {
    ...game,
    crew: game.simulation.unit('crew'),
    swimmers: game.simulation.npcs.filter(({ name }) => name === 'swimmer'),
  };
}

test('one order sends the crew by truck and boat, and both swimmers are carried ashore', () => {
  const { simulation, crew, swimmers, run, until, heard } = river();
  run(1);
  expect(crew.order('rescue', swimmers[0]).refusal).toBeNull();
  until(() => crew.values.get('saved') === 2, 90);
  run(1);
  const firefighter = simulation.npc('firefighter');
  expect(heard('boarded', firefighter).map(({ carrier }) => carrier.name)).toEqual(['truck', 'boat', 'boat']);
  for (const swimmer of swimmers) {
    expect([swimmer.state, swimmer.position.surface, swimmer.carrier]).toEqual(['safe', 'land', null]);
    expect(swimmer.values.get('stamina')).toSatisfy((left) => left > 0 && left < 80);
  }
  expect(Math.round(simulation.npc('truck').position.x)).toBe(260);
  expect([...heard('stuck'), ...heard('problem')]).toEqual([]);
});

test('with no order, the swimmers drown', () => {
  const { swimmers, run } = river();
  run(91, undefined, 10);
  expect(swimmers.map(({ state }) => state)).toEqual(['drowned', 'drowned']);
});

test('an invalid order is refused with its reason, logged, and moves nobody', () => {
  const { simulation, crew, run, heard } = river();
  const refused = [
    ['dance', undefined, 'The unit "crew" has no order "dance".'],
    ['rescue', undefined, '"rescue" needs a target.'],
    ['rescue', at(100, 100), '"rescue" needs a target on Water, not on Road.'],
    ['rescue', at(900, 100), 'The target lies outside the scene.'],
    ['rescue', at(40, 30), 'No boat can reach the target.'],
    ['lift', at(400, 100), '"lift" needs an NPC as its target.'],
    ['lift', simulation.npc('boat'), '"lift" needs a target that is drowning.'],
    ['rest', at(1, 1), '"rest" takes no target.'],
  ];
  for (const [name, target] of refused) crew.order(name, target);
  run(1);
  expect(simulation.orders.map(({ refusal }) => refusal)).toEqual(refused.map(([, , reason]) => reason));
  expect(heard('order')).toHaveLength(refused.length);
  expect(simulation.npc('firefighter').state).toBe('ready');
});

test('when a vehicle is removed, its rider is left standing there', () => {
  const { simulation, crew, swimmers, run, until } = river();
  const [firefighter, truck] = [simulation.npc('firefighter'), simulation.npc('truck')];
  crew.order('rescue', swimmers[0]);
  until(() => truck.position.x > 150, 10);
  expect(firefighter.position).toEqual(truck.position);
  simulation.remove(truck);
  run(1);
  expect([firefighter.carrier, firefighter.position]).toEqual([null, truck.position]);
});

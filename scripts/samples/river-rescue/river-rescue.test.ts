import { expect, test } from 'vitest';
import { packOf } from '../../../core/navigation/testing/play.ts';
import { gap, watch } from '../../../core/simulation/testing/play.ts';
import { buildRiverRescue } from './project.ts';

const pack = packOf(buildRiverRescue().project);
const tile = (column, row) => ({ x: 16 * column, y: 16 * row });
const RATE = 20;

function start(seed = 1) {
  const game = watch(pack.scene().createSimulation({ seed }));
  const swimmers = game.simulation.npcs.filter(({ behaviour }) => behaviour === 'swimmer');
  const crew = game.simulation.unit('crew');
  const states = () => swimmers.map(({ state }) => state);
  return { ...game, swimmers, crew, states, faults: () => [...game.heard('stuck'), ...game.heard('problem')] };
}

test('one order takes the crew by truck and boat to the swimmers, and nobody is stuck ten minutes on', () => {
  const { simulation, crew, swimmers, states, faults, run, until, heard } = start();
  const [truck, streets] = [simulation.npc('truck'), pack.scene().navigator('drone')];
  const underTruck = new Set();
  run(1);
  expect(crew.order('rescue', swimmers[0]).refusal).toBeNull();
  until(
    () => crew.values.get('saved') === 3,
    60,
    () => underTruck.add(streets.areaAt({ x: truck.position.x, y: truck.position.y })),
  );
  expect(underTruck).toEqual(new Set(['Road']));
  for (const swimmer of swimmers) expect(swimmer.values.get('stamina')).toSatisfy((left) => left > 50 && left < 99);
  run(600, undefined, 10);
  const rides = (name) => heard('boarded', simulation.npc(name)).map(({ carrier }) => carrier.name);
  expect(['rescuer 1', 'rescuer 2', 'medic'].map(rides)).toEqual([['truck', 'boat'], ['truck', 'boat'], ['truck']]);
  expect(states()).toEqual(['safe', 'safe', 'safe']);
  for (const { position } of swimmers) expect(gap(position, tile(20.5, 17.5))).toBeLessThan(48);
  expect(gap(simulation.npc('drone').position, tile(11.5, 8.5))).toBeLessThan(1);
  expect([crew.values.get('saved'), faults()]).toEqual([3, []]);
});

test.each([
  [2, 32, 1],
  [3, 40, 31],
  [4, 30, 19],
  [5, 39, 15],
])('all are saved wherever on the river the order points (seed %i, tile %i, %i)', (seed, column, row) => {
  const { crew, faults, run, until } = start(seed);
  run(5 * seed, undefined, RATE);
  expect(crew.order('rescue', tile(column, row)).refusal).toBeNull();
  until(() => crew.values.get('saved') === 3, 90, undefined, RATE);
  expect(faults()).toEqual([]);
});

test('with no order the swimmers drown, and a crew sent too late comes back with nobody', () => {
  const { crew, states, faults, run } = start();
  run(99, undefined, 10);
  expect(states()).toEqual(['adrift', 'adrift', 'adrift']);
  run(2);
  expect(states()).toEqual(['drowned', 'drowned', 'drowned']);
  crew.order('rescue', tile(35, 20));
  run(40, undefined, RATE);
  expect(crew.members.map(({ state }) => state)).toEqual([
    'parked',
    'moored',
    'docked',
    'resting',
    'resting',
    'standing by',
  ]);
  expect([crew.values.get('saved'), faults()]).toEqual([0, []]);
});

test('an order that points at dry land is refused', () => {
  expect(start().crew.order('rescue', tile(15, 15)).refusal).toBe('"rescue" needs a target on Water, not on Road.');
});

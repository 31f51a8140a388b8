import { beforeAll, describe, expect, test } from 'vitest';
import { packOf } from '../../../core/navigation/testing/play.ts';
import { gap, watch } from '../../../core/simulation/testing/play.ts';
import { buildKeep } from './project.ts';

const pack = () => packOf(project);
const { project } = buildKeep();
const start = (scene = 'Village') => watch(pack().scene(scene).createSimulation({ seed: 1 }));
const tile = (column, row) => ({ x: 16 * column, y: 16 * row });

describe('in ten minutes left to themselves', () => {
  let game: ReturnType<typeof start>;
  const of = (name, type) => game.heard(type, game.simulation.npc(name));
  beforeAll(() => {
    game = start();
    game.run(600, undefined, 10);
  });

  test('nobody is stuck, and no behaviour names what is missing', () => {
    expect([...game.heard('stuck'), ...game.heard('problem')]).toEqual([]);
  });

  test('the smith goes to forge, tavern and home, day after day', () => {
    const day = ['anvil', 'tavern door', "smith's house"];
    const visits = of('smith', 'activity').map(({ waypoint }) => waypoint);
    expect(visits.filter((place, i) => place !== visits[i - 1]).slice(0, 7)).toEqual([...day, ...day, 'anvil']);
  });

  test('the farmer reaches each of his places', () => {
    const places = new Set(of('farmer', 'activity').map(({ waypoint }) => waypoint));
    expect(places).toEqual(new Set(['crops', 'square south', 'stalls', 'tavern door', 'farmhouse']));
  });

  test('each morning the innkeeper delivers to the dungeon, round the spikes, and comes back', () => {
    const trip = ['keep door', 'stairs'];
    expect(of('innkeeper', 'teleport').map(({ teleport }) => teleport)).toEqual([...trip, ...trip, ...trip]);
    expect(of('innkeeper', 'activity').filter(({ activity }) => activity === 'deliver')).toHaveLength(3);
    expect(of('innkeeper', 'trap')).toEqual([]);
  });

  test('the gate guard chases the thief, catches him and patrols again', () => {
    const states = of('gate guard', 'state').map(({ to }) => to);
    expect(states.slice(0, 4)).toEqual(['patrol', 'chase', 'watch', 'patrol']);
    expect(of('thief', 'state').map(({ to }) => to)).toContain('caught');
  });

  test('only the jailer opens the vault, and it locks behind him', () => {
    const doors = game.heard('door');
    expect(new Set(doors.map(({ npc, door }) => `${npc.name}: ${door}`))).toEqual(new Set(['jailer: vault door']));
    expect(doors.slice(0, 4).map(({ open }) => open)).toEqual([true, false, true, false]);
  });

  test('the rat springs the trap on every round', () => {
    const rounds = of('rat', 'state').filter(({ to }) => to === 'bolt').length;
    expect(rounds).toBeGreaterThan(10);
    expect(of('rat', 'trap').length).toBeGreaterThanOrEqual(rounds);
  });
});

test('the ogre charges at a player, who is safe in the side passage', () => {
  const { simulation, until, run } = start('Dungeon');
  const ogre = simulation.npc('ogre');
  const player = simulation.spawn({ agent: 'medium', at: tile(17, 7.5), faction: 'player' });
  until(() => ogre.state === 'charge', 2);
  player.moveTo(tile(12, 7.5));
  until(() => ogre.state === 'roar', 5);
  let nearest = Infinity;
  run(8, () => {
    nearest = Math.min(nearest, gap(ogre.position, player.position));
  });
  expect(player.position).toEqual(expect.objectContaining(tile(12, 7.5)));
  expect(nearest).toBeGreaterThan(60);
});

test('an order sends the watch to search a place', () => {
  const { simulation, until } = start();
  const { members } = simulation.unit('watch');
  expect(simulation.unit('watch').order('search', tile(43, 19)).refusal).toBeNull();
  until(() => members.every(({ position }) => gap(position, tile(43, 19)) < 48), 15);
  expect(members.map(({ name }) => name)).toEqual(['gate guard', 'yard guard']);
});

test("a game reads a chest's loot, opens its lid, and draws the rat in its object type's sheet", () => {
  const dungeon = pack().scene('Dungeon');
  const chest = dungeon.layers.flatMap((layer) => layer.objects ?? []).find(({ name }) => name === 'medicine chest');
  expect(chest.values).toMatchObject({ loot: ['Potion', 'Potion', 'Key'], gold: 10 });
  const opened = [{ object: chest.id, animation: 'open', animationStart: 5 }];
  const lidAt = (seconds, actors) =>
    dungeon.sprites(undefined, seconds, actors).find(({ object }) => object === chest.id);
  expect(lidAt(9, [])).toMatchObject({ image: 'images/chest.png', source: { x: 0 }, transform: [1, 0, 0, 1, 560, 32] });
  expect([5, 5.1, 9].map((seconds) => lidAt(seconds, opened).source.x)).toEqual([0, 16, 32]);

  const { npcs } = dungeon.createSimulation();
  const people = dungeon.sprites(undefined, 0, npcs).filter(({ npc, layer }) => npc || layer === 'People');
  expect(people.map(({ image }) => image)).toEqual(['ogre', 'rat', 'guard'].map((name) => `images/${name}.png`));
});

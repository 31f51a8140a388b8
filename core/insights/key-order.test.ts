import { expect, test } from 'vitest';
import { at, box, door, item, link } from '../bake/testing/scenes.ts';
import { allStates, KEYS, randomDungeon } from '../checks/locks/testing/dungeons.ts';
import { Zones } from '../checks/locks/zones.ts';
import { level } from '../navigation/testing/play.ts';
import { LiveProject } from '../runtime/live-project.ts';
import { complete } from '../sliced.ts';
import { findKeyOrder } from './key-order.ts';

function orderFrom(project, start, keys = []) {
  const zones = new Zones(new LiveProject(project).scene(), 'small').at(start);
  return complete(
    findKeyOrder(project, { scenes: project.scenes, agent: project.agentTypes[0] }, { sceneId: 1, zones, keys }),
  );
}

const gate = (name, x, key) => door(name, box(x, 0, x + 8, 100), { key });
const summary = ({ steps }) => steps.map(({ stage, kind, name, source }) => `${stage} ${kind} ${name} (${source})`);

test('keys and locks come in the order of play, whatever their order in the scene', () => {
  const project = level(700, 100, [
    ...[gate('vault', 600, 'gold'), item('gold', 650, 50), gate('portcullis', 500, '')],
    ...[gate('inner', 400, 'iron'), item('iron', 300, 50), item('iron', 450, 50)],
    ...[gate('outer', 200, 'brass'), item('brass', 150, 50), gate('front', 100, 'pass')],
    link('shortcut', [20, 20], [450, 20], { requires: 'gold' }),
  ]);
  expect(summary(orderFrom(project, at(20, 50), ['pass']))).toEqual([
    '0 door front (start)',
    '1 key brass (level)',
    '1 door outer (level)',
    '2 key iron (level)',
    '2 door inner (level)',
    '3 door portcullis (game)',
    'null key gold (level)',
    'null door vault (level)',
    'null link shortcut (level)',
  ]);
});

test('in random dungeons it opens the locks that a search through every set of keys does, each after its key', () => {
  let opened = 0;
  for (let seed = 101; seed <= 160; seed++) {
    const dungeon = randomDungeon(seed);
    const everywhere = allStates(dungeon, 0, KEYS).map(({ cell }) => cell);
    const given = KEYS.filter((key) => !everywhere.includes(dungeon.lying.get(key)));
    const states = allStates(dungeon, 0, given);
    const passes = ({ from, key }) => key && states.some(({ cell, keys }) => cell === from && keys.includes(key));
    const steps = orderFrom(dungeon.project, at(32, 32)).steps.filter(({ stage }) => stage !== null);
    const locks = steps.filter(({ kind }) => kind !== 'key');
    expect(new Set(locks.map(({ name }) => name)), `seed ${seed}`).toEqual(
      new Set(dungeon.ways.filter(passes).map(({ name }) => name)),
    );
    for (const lock of locks.filter(({ source }) => source === 'level')) {
      expect(steps.find(({ key }) => key === lock.key).kind, `seed ${seed}`).toBe('key');
    }
    opened += locks.length;
  }
  expect(opened).toBeGreaterThan(50);
});

import { loadPack } from 'polku/runtime';
import { expect, test } from 'vitest';
import { keepBytes } from '../testing/keep.ts';

test('life in the Keep goes on through a reload every second', async () => {
  const bytes = await keepBytes();
  const pack = loadPack(bytes);
  const simulation = pack.scene().createSimulation({ seed: 1 });
  const heard = [];
  simulation.step(1);
  simulation.listen(({ type }) => heard.push(type));
  const looks = () => simulation.npcs.map(({ id, position, state, activity }) => ({ id, position, state, activity }));
  for (let second = 0; second < 20; second++) {
    const before = looks();
    pack.reload(bytes);
    simulation.step(0);
    expect(looks()).toEqual(before);
    simulation.step(1);
  }
  expect(heard).toEqual(expect.arrayContaining(['arrived', 'activity', 'state']));
  expect(heard.filter((type) => ['spawned', 'removed', 'stuck', 'problem'].includes(type))).toEqual([]);
});

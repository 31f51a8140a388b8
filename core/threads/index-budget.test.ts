import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { box, projectOf, room, seeded } from '../bake/testing/scenes.ts';
import { writePack } from '../pack/write.ts';
import { spendBudget } from './index-budget.ts';
import { indexOnThreads } from './index-on-threads.ts';

const ONE_THREAD = { most: 1 };

function yard(id, crateCount) {
  const between = seeded(id);
  const corners = Array.from({ length: crateCount }, () => [between(0, 900), between(0, 900)]);
  const crates = corners.map(([x, y]) => box(x, y, x + 20, y + 30));
  return room(1024, 1024, crates, { id, name: `Yard ${id}` });
}

const bake = (...scenes) =>
  bakeProject({ project: projectOf(...scenes), images: new Map(), warnings: [] }, { agents: { imp: 4 } });
const kindsIn = ({ scenes }) =>
  scenes.map(({ meshes, landmarks }) => [meshes[0].index && 'index', landmarks?.length && 'landmarks'].filter(Boolean));

async function spent(budget, candidates) {
  const built = [];
  await spendBudget(budget, candidates, async (batch) => {
    built.push(...batch);
    return batch.reduce((sum, { real }) => sum + real, 0);
  });
  return built;
}

test('batches choose what taking one candidate at a time would, and stay within the budget', async () => {
  const candidate = fc
    .tuple(fc.nat(100), fc.integer({ min: 1, max: 50 }), fc.nat(50))
    .map(([nodes, real, margin]) => ({ nodes, real, bytes: real + margin }));
  const holds = fc.asyncProperty(fc.nat(400), fc.array(candidate, { maxLength: 30 }), async (budget, candidates) => {
    let left = budget;
    const expected = [];
    for (const each of candidates.toSorted((a, b) => b.nodes ** 2 / b.bytes - a.nodes ** 2 / a.bytes)) {
      if (each.bytes > left) continue;
      expected.push(each);
      left -= each.real;
    }
    expect(await spent(budget, candidates)).toEqual(expected);
  });
  await fc.assert(holds, { seed: 1 });
});

test('a lone scene gets every index, and a budget of 0 gives none', async () => {
  const baked = bake(yard(1, 40));
  expect(kindsIn(await indexOnThreads(baked, ONE_THREAD))).toEqual([['index', 'landmarks']]);
  expect(kindsIn(await indexOnThreads(baked, ONE_THREAD, { indexBudget: 0 }))).toEqual([[]]);
});

test("a world's indexes do not double its pack, and only what is kept is built", async () => {
  const baked = bake(...Array.from({ length: 12 }, (_, i) => yard(i + 1, 20 + 2 * i)));
  const results = baked.scenes.map(() => ({}));
  const indexed = await indexOnThreads(baked, ONE_THREAD, { results });
  const growth = writePack(indexed).length / writePack(baked).length;
  expect([growth > 1.2, growth <= 2]).toEqual([true, true]);
  expect(kindsIn(indexed).at(0)).toEqual([]);
  expect(results.map((own) => Object.keys(own).length - 1)).toEqual(kindsIn(indexed).map(({ length }) => length));
});

test('a budget goes to the larger scene first, and to landmarks before an index', async () => {
  const baked = bake(yard(1, 20), yard(2, 60));
  const within = async (kibibytes) =>
    kindsIn(await indexOnThreads(baked, ONE_THREAD, { indexBudget: kibibytes / 1024 }));
  // A crate has 8 corners, and a landmark table takes 88 bytes for each.
  expect(await within(42)).toEqual([[], ['landmarks']]);
  expect(await within(60)).toEqual([['landmarks'], ['landmarks']]);
  expect(await within(9000)).toEqual(Array(2).fill(['index', 'landmarks']));
});

test.each([-1, Number.NaN, '4', null])('a budget of %s is refused', async (indexBudget) => {
  await expect(indexOnThreads(bake(yard(1, 0)), ONE_THREAD, { indexBudget })).rejects.toThrow(/number of MiB/);
});

import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { box, door, link, projectOf, room, SLOPE_TILE, seeded } from '../bake/testing/scenes.ts';
import { InputError } from '../errors.ts';
import { exportFiles } from '../formats/export.ts';
import { withIndexes } from '../navigation/testing/with-indexes.ts';
import { readPack } from '../pack/read.ts';
import { tileIdOf } from '../scene/tile.ts';
import { bakeAndExport } from './bake-and-export.ts';
import { bakeOnThreads } from './bake-on-threads.ts';
import { answerJob } from './job.ts';

/** Threads that clone what passes, as real ones do, and finish in another order than they began. */
function pretendThreads(most, answer = answerJob) {
  const log = { started: 0, stopped: 0, jobs: [] };
  const start = (onReport) => {
    const delay = 5 * (most - (log.started++ % most));
    const send = (job) => {
      log.jobs.push(job);
      const copy = structuredClone(job);
      setTimeout(() => answer(copy, (report) => onReport(structuredClone(report))), delay);
    };
    return { send, stop: () => log.stopped++ };
  };
  return { most, start, log };
}

/** Of 32 x 32 chunks. */
function yard(id) {
  const between = seeded(id);
  const crates = Array.from({ length: 15 }, () => [between(0, 900), between(0, 900)]);
  const figures = [
    ...crates.map(([x, y]) => box(x, y, x + 20, y + 30)),
    door('gate', box(1000, 0, 1010, 90)),
    link('leap', [1100, 50], [1200, 50]),
  ];
  return room(16384, 16384, figures, { id, name: `Yard ${id}` });
}

const bundleOf = (...scenes) => ({ project: projectOf(...scenes), images: new Map(), warnings: [] });
const LARGE = bundleOf(yard(1), yard(2));
const AGENTS = { imp: 4, ogre: 12 };

test('threads give the very bytes that one thread gives, and report each stage up to its end', async () => {
  const [threads, reports] = [pretendThreads(3), []];
  const { files } = await bakeAndExport(LARGE, 'a.pack', threads, {
    agents: AGENTS,
    indexBudget: Infinity,
    onProgress: (report) => reports.push(report),
  });
  const [alone] = exportFiles(withIndexes(bakeProject(LARGE, { agents: AGENTS })), 'a.pack').files;
  expect(Buffer.from(files[0].bytes).equals(alone.bytes)).toBe(true);
  expect(readPack(alone.bytes).readScene(1).baked.landmarks).toHaveLength(2);
  expect(threads.log).toMatchObject({ started: 6, stopped: 6 });
  expect(threads.log.jobs.map(({ kind, project }) => [kind, project.scenes.length])).toEqual([
    ...Array(4).fill(['bake', 1]),
    ...Array(8).fill([expect.stringMatching(/index|landmarks/), 1]),
  ]);
  expect([...new Set(reports.map(({ stage }) => stage))]).toEqual(['Baking', 'Indexing routes', 'Writing']);
  for (const name of ['Baking', 'Indexing routes']) {
    const shares = reports.filter(({ stage }) => stage === name).map(({ share }) => share ?? 0);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  }
});

test.each([
  ['a small project', bundleOf(room(320, 320), room(320, 320, [], { id: 2, name: 'Hall' })), AGENTS, 4],
  ['a single small mesh', bundleOf(yard(1)), { imp: 4 }, 4],
  ['a limit of one', LARGE, AGENTS, 1],
])('%s starts no thread', async (_, bundle, agents, most) => {
  const threads = pretendThreads(most);
  await bakeAndExport(bundle, 'a.pack', threads, { agents });
  expect(threads.log.started).toBe(0);
});

test('only what is exported is baked and indexed', async () => {
  const threads = pretendThreads(2);
  await bakeAndExport(LARGE, 'a.json', threads, { agents: AGENTS });
  expect(threads.log.jobs.filter(({ kind }) => kind !== 'bake')).toEqual([]);

  const [yard] = LARGE.project.scenes;
  // Baking this one would throw.
  const unbakeable = { ...yard, id: 9, name: 'Other', layers: null };
  const narrowed = { ...LARGE, project: { ...LARGE.project, scenes: [unbakeable, yard] } };
  const { files } = await bakeAndExport(narrowed, 'a.pack', threads, { agents: AGENTS, scene: yard.name });
  expect(readPack(files[0].bytes).sceneNames).toEqual([yard.name]);
});

test('bad input met on a thread keeps its class and its message, and every thread is stopped', async () => {
  const { project } = bundleOf(...[1, 2].map((id) => room(16384, 16384, [], { id, name: `${id}`, rows: ['#'] })));
  const [tileset] = project.tilesets;
  const slope = tileset.tiles[tileIdOf(SLOPE_TILE)];
  const tilesets = [{ ...tileset, tiles: { 0: { ...slope, shapes: [{ ...slope.shapes[0], x: 1e6 }] } } }];
  const threads = pretendThreads(2);
  const error = await bakeOnThreads({ ...LARGE, project: { ...project, tilesets } }, threads, { agents: AGENTS }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^A collision shape in the tileset .* lies past the limit of 512 cells/);
  expect(threads.log).toMatchObject({ started: 2, stopped: 2 });
});

test('a thread that dies, or a listener that throws, fails the bake and is not taken for bad input', async () => {
  const dying = pretendThreads(2, (_, report) =>
    report({ kind: 'failed', error: new RangeError('No memory'), isInputError: false }),
  );
  await expect(bakeOnThreads(LARGE, dying, { agents: AGENTS })).rejects.toEqual(new RangeError('No memory'));
  const onProgress = () => {
    throw new Error('Given up');
  };
  const threads = pretendThreads(2);
  await expect(bakeOnThreads(LARGE, threads, { agents: AGENTS, onProgress })).rejects.toThrow('Given up');
  expect([dying.log.stopped, threads.log.stopped]).toEqual([2, 2]);
});

import { expect, test, vi } from 'vitest';
import { flattenMesh } from '../bake/flatten.ts';
import { box, link, priced, projectOf, room, seeded } from '../bake/testing/scenes.ts';
import { buildIndex } from '../navigation/hubs/build-index.ts';
import { buildLandmarks } from '../navigation/landmarks/build-landmarks.ts';
import { AREA, newAgentType } from '../scene/defaults.ts';
import { bakeAndExport } from './bake-and-export.ts';
import { cacheKeysOf } from './cache-keys.ts';
import { MemoryCache } from './cache-store.ts';

vi.mock('../bake/flatten.ts', { spy: true });
vi.mock('../navigation/hubs/build-index.ts', { spy: true });
vi.mock('../navigation/landmarks/build-landmarks.ts', { spy: true });

function yard(id, { crates = 14 + id, rows = [] } = {}) {
  const between = seeded(id);
  const corners = Array.from({ length: crates }, () => [between(40, 460), between(40, 460)]);
  const figures = [...corners.map(([x, y]) => box(x, y, x + 9, y + 9)), link('leap', [20, 500], [90, 500])];
  return room(512, 512, figures, { id, name: `Yard ${id}`, rows });
}

const projectWith = (...scenes) => ({ ...projectOf(...scenes), agentTypes: [newAgentType(1, 'imp', 4)] });
const TOWN = projectWith(yard(1), yard(2, { rows: ['##'] }), yard(3));
const withScene = (project, scene) => ({ ...project, scenes: project.scenes.with(scene.id - 1, scene) });

/** The file, how many meshes were baked, and the scenes for which anything was built. */
async function exported(project, options, fileName = 'a.pack') {
  vi.clearAllMocks();
  const bundle = { project, images: new Map(), warnings: [] };
  const { files } = await bakeAndExport(bundle, fileName, { most: 1 }, { indexBudget: 10, ...options });
  const indexed = [
    ...buildIndex.mock.calls.map(([, scene]) => scene.id),
    ...buildLandmarks.mock.calls.map(([{ scene }]) => scene.id),
  ];
  const hex = Buffer.from(files[0].bytes).toString('hex');
  return { hex, baked: flattenMesh.mock.calls.length, indexed: [...new Set(indexed)].sort() };
}

async function filledCache(project = TOWN, options = {}) {
  const cache = new MemoryCache();
  await exported(project, { ...options, cache });
  return cache;
}

const [tileset] = TOWN.tilesets;
const NOTHING = { baked: 0, indexed: [] };
const ALL = { baked: 3, indexed: [1, 2, 3] };

test.each([
  ['nothing', TOWN, NOTHING],
  ["the project's name and source", { ...TOWN, name: 'New', source: { paths: ['a'], rules: [] } }, NOTHING],
  ['the order of scenes', { ...TOWN, scenes: TOWN.scenes.toReversed() }, NOTHING],
  ['an unused tileset', { ...TOWN, tilesets: [{ ...tileset, id: 9 }, tileset] }, NOTHING],
  ['an object', withScene(TOWN, yard(3, { crates: 20 })), { baked: 1, indexed: [3] }],
  ['a cell', withScene(TOWN, yard(2, { rows: ['###'] })), { baked: 1, indexed: [2] }],
  ['a tileset that one scene uses', { ...TOWN, tilesets: [{ ...tileset, tiles: {} }] }, { baked: 1, indexed: [2] }],
  ['a radius', { ...TOWN, agentTypes: [newAgentType(1, 'imp', 5)] }, ALL],
  ['a cost', priced(TOWN, { [AREA.walkable]: 2 }), ALL],
])(
  'after a change to %s, an export redoes only what that affects, and equals a fresh one',
  async (_, changed, work) => {
    const cache = await filledCache();
    const { hex } = await exported(changed);
    expect(await exported(changed, { cache })).toEqual({ hex, ...work });
    expect(await exported(changed, { cache })).toEqual({ hex, ...NOTHING });
  },
);

test.each([
  ['no indexes', { indexBudget: 0 }, 'a.pack', NOTHING],
  ['a smaller budget', { indexBudget: 0.03 }, 'a.pack', NOTHING],
  ['one scene', { scene: 'Yard 2' }, 'a.pack', NOTHING],
  ['another format', {}, 'a.json', NOTHING],
  ['other agent types', { agents: { imp: 6 } }, 'a.pack', ALL],
])('an export with %s is as a fresh one, whatever the cache holds', async (_, options, fileName, work) => {
  const cache = await filledCache();
  const { hex } = await exported(TOWN, options, fileName);
  expect(await exported(TOWN, { ...options, cache }, fileName)).toEqual({ hex, ...work });
});

test('under a tight budget, a change to one scene builds for at most two others', async () => {
  const world = projectWith(...Array.from({ length: 12 }, (_, i) => yard(i + 1)));
  const options = { indexBudget: 0.09, cache: new MemoryCache() };
  expect((await exported(world, options)).indexed.length).toBeGreaterThan(4);
  const { indexed } = await exported(withScene(world, yard(12, { crates: 0 })), options);
  expect(indexed.filter((id) => id !== 12).length).toBeLessThan(3);
});

test('an entry that is lost is made again', async () => {
  const [cache, keys] = [await filledCache(), await cacheKeysOf(TOWN)];
  cache.write({}, keys.slice(1));
  const { hex } = await exported(TOWN);
  expect(await exported(TOWN, { cache })).toEqual({ hex, baked: 1, indexed: [1] });
  expect(await exported(TOWN, { cache })).toEqual({ hex, ...NOTHING });
});

test('other code has other keys', async () => {
  const keys = [...(await cacheKeysOf(TOWN)), ...(await cacheKeysOf(TOWN, 'an older build'))];
  expect(new Set(keys).size).toBe(6);
});

test('an export that is stopped while it indexes keeps its bake', async () => {
  const cache = new MemoryCache();
  const onProgress = ({ stage }) => {
    if (stage === 'Indexing routes') throw new Error('Stopped');
  };
  await expect(exported(TOWN, { cache, onProgress })).rejects.toThrow('Stopped');
  expect(await exported(TOWN, { cache })).toMatchObject({ baked: 0, indexed: [1, 2, 3] });
});

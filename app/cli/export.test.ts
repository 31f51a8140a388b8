import fs from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { roomFiles, tiledMap } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { contentsOf, scratch, writeFiles } from '../testing/scratch.ts';

beforeEach(() => {
  vi.stubEnv('POLKU_HOME', scratch());
  return () => vi.unstubAllEnvs();
});

describe.each([
  ['game.tmx', 'hall.tmx'],
  ['game.tmj', 'game.world'],
  ['game.tres', 'game-hall-small.tres'],
])('an export to %s', (name, sibling) => {
  function twoMaps(present) {
    const [maps, out] = [scratch({ ...roomFiles(), 'hall.tmj': tiledMap() }), scratch(present)];
    const copies = () => Object.entries(contentsOf(out)).filter(([path]) => path.endsWith('.bak'));
    return { maps, out, copies, run: (...options) => polku('export', maps, '-o', `${out}/${name}`, ...options) };
  }

  test(`keeps a copy of a ${sibling} that no export wrote, and says so`, async () => {
    const { out, copies, run } = twoMaps({ [name]: 'named', [sibling]: 'mine' });
    const { status, stderr } = await run();
    expect(status).toBe(0);
    expect(stderr).toMatch(`That is kept as ${sibling}.bak.`);
    fs.appendFileSync(`${out}/${sibling}`, 'edited');
    await run();
    expect(Object.fromEntries(copies())).toEqual({
      [`${sibling}.bak`]: 'mine',
      [`${sibling}.2.bak`]: `${contentsOf(out)[sibling]}edited`,
    });
  });

  test('replaces what an earlier export wrote, and with --overwrite anything', async () => {
    const { maps, out, copies, run } = twoMaps({ [sibling]: 'mine' });
    await run('--overwrite');
    const first = contentsOf(out)[sibling];
    writeFiles(maps, { 'hall.tmj': tiledMap({}).replace('"width":20', '"width":30') });
    await run();
    expect(contentsOf(out)[sibling]).not.toBe(first);
    expect(copies()).toEqual([]);
  });
});

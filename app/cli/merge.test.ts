import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeProject } from '../../core/formats/native/write.ts';
import { cellAt } from '../../core/scene/cells.ts';
import { newScene, newTileset } from '../../core/scene/defaults.ts';
import { add, box, inTown, layerOf, paint, set, town, WALL } from '../../core/scene/merge/testing/town.ts';
import { makeTile } from '../../core/scene/tile.ts';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { openInput } from '../disk/open-input.ts';
import { picture } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch, writeFiles } from '../testing/scratch.ts';

const filesOf = (project, folder = '.') =>
  Object.fromEntries(
    writeProject(project).map(({ path, bytes }) => [`${folder}/${path}`, Buffer.from(bytes).toString()]),
  );
const townFile = (project) => filesOf(project)['./scenes/town.json'];

/** Runs the command as git does, on files with no telling names. */
async function merge(base, ours, theirs) {
  const root = scratch({ a: base, b: ours, c: theirs });
  const result = await polku('merge', `${root}/a`, `${root}/b`, `${root}/c`);
  return { ...result, text: fs.readFileSync(`${root}/b`, 'utf8') };
}

describe('a scene', () => {
  const [base, ours, theirs] = [town(), add(2, box(8))(town()), paint([[1, 1]], WALL)(town())].map(townFile);
  const both = townFile(add(2, box(8))(paint([[1, 1]], WALL)(town())));

  test('merges into the bytes that a save would write', async () => {
    expect(await merge(base, ours, theirs)).toEqual({ status: 0, stdout: '', stderr: '', text: both });
  });

  test('merges alike with a byte-order mark, CRLF or UTF-16', async () => {
    const saved = [`\ufeff${base}`, ours.replaceAll('\n', '\r\n'), Buffer.from(`\ufeff${theirs}`, 'utf16le')];
    expect(await merge(...saved)).toMatchObject({ status: 0, text: both });
  });

  test('keeps ours in a conflict, and prints the place and both values', async () => {
    const [our, their] = [40, 50].map((x) => townFile(set(1, { x })(town())));
    const { status, stdout, text } = await merge(base, our, their);
    expect([status, text]).toEqual([1, our]);
    expect(stdout).toBe(
      'conflict at 40,0: Both sides changed the position of the door "Gate" in "Town". ' +
        'Kept our version: (40, 0) and not (50, 0).\n',
    );
  });

  test('that both sides added keeps the objects of both', async () => {
    const other = inTown((scene) => ({ ...scene, id: 9 }))(add(2, box(8, 'Other'))(town()));
    const { status, stdout, text } = await merge('', ours, townFile(other));
    expect([status, JSON.parse(text).id, JSON.parse(text).layers[1].objects.length]).toEqual([1, 1, 5]);
    expect(stdout).toContain('Something of theirs has a new id');
  });

  test.each([
    ['is cut short', theirs.slice(0, 200), 'Their version: line'],
    ['is empty', '', 'Their version: The file is empty.'],
    ['has an unknown field', theirs.replace('"bounds"', '"wind": 1, "bounds"'), 'knows no field "wind"'],
    ['repeats an id', townFile(add(2, box(8))(town())).replace('"id": 8', '"id": 1'), 'have the id 1'],
  ])('is left alone when their side %s', async (_, damaged, cause) => {
    expect(await merge(base, ours, damaged)).toMatchObject({
      status: 2,
      text: ours,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('a main file', () => {
  const FIXTURE = `${PACKAGE_FOLDER}/core/formats/native/fixtures/version-1`;
  const released = fs.readFileSync(`${FIXTURE}/project.polku`, 'utf8');
  const changed = (text, ...changes) => {
    const json = JSON.parse(text);
    for (const change of changes) change(json);
    return JSON.stringify(json);
  };
  const addBehaviour = (name) => (json) => json.npcs.behaviours.unshift({ name, states: [{ name: 'idle' }] });
  const animateRest = ({ npcs }) => {
    npcs.behaviours.find(({ name }) => name === 'guard').states[1].animation = 'sit';
  };

  test('lists the scenes that each side added', async () => {
    const withScene = (id, name) => ({ ...town(), scenes: [...town().scenes, newScene(id, name, 4, 4)] });
    const texts = [town(), withScene(8, 'Attic'), withScene(9, 'Cave')].map((each) => filesOf(each)['./project.polku']);
    const { status, text } = await merge(...texts);
    expect([status, JSON.parse(text).scenes.slice(2)]).toEqual([0, ['scenes/attic.json', 'scenes/cave.json']]);
  });

  test('of version 1 stays version 1, and its behaviours are matched by name', async () => {
    const { status, text } = await merge(
      released,
      changed(released, addBehaviour('thief')),
      changed(released, animateRest),
    );
    expect(status).toBe(0);
    expect(JSON.parse(text)).toEqual(JSON.parse(changed(released, addBehaviour('thief'), animateRest)));
    expect((await merge(released, released, released)).text).toBe(released);
  });

  test.each(['ours', 'theirs'])('of version 1 merges with version 2 in %s, whose ids hold', async (newer) => {
    const migrated = changed(filesOf(openInput(FIXTURE).project)['./project.polku'], (json) => {
      json.npcs.behaviours[0].name = 'sentry';
    });
    const older = changed(released, addBehaviour('thief'), animateRest);
    const { status, text } = await merge(released, ...(newer === 'ours' ? [migrated, older] : [older, migrated]));
    const { polku: version, npcs } = JSON.parse(text);
    expect([status, version]).toEqual([0, 2]);
    expect(npcs.behaviours).toMatchObject([
      { name: 'thief' },
      { id: 1, name: 'sentry', states: [{ name: 'patrol' }, { id: 2, animation: 'sit' }] },
    ]);
  });

  test('from a newer Polku is left alone', async () => {
    const { status, stderr, text } = await merge(released, released, released.replace('"polku": 1', '"polku": 99'));
    expect([status, text]).toEqual([2, released]);
    expect(stderr).toContain('Their version: A newer version of Polku');
  });
});

test("a source's record stays ours", async () => {
  const [base, ours, theirs] = [1, 2, 3].map((hash) => JSON.stringify({ polkuSource: 1, hash }));
  expect(await merge(base, ours, theirs)).toMatchObject({ status: 0, text: ours });
});

test("another program's file gets git's text merge", async () => {
  const lines = (first, last) => `{\n"layers": ${first},\n"b": 0,\n"c": 0,\n"scenes": ${last}\n}\n`;
  expect(await merge(lines(0, 0), lines(1, 0), lines(0, 2))).toMatchObject({ status: 0, text: lines(1, 2) });
  const contested = await merge(lines(0, 0), lines(1, 0), lines(2, 0));
  expect(contested).toMatchObject({ status: 1, text: expect.stringContaining('<<<<<<< ours') });
});

test('whole folders merge with tiles that follow their tileset, and its image', async () => {
  const drawn = (name, column) => {
    const tileset = { ...newTileset(2, name, 16), image: { path: `images/${name}.png`, width: 16, height: 16 } };
    return paint([[column, 0]], makeTile(2, 0))({ ...town(), tilesets: [...town().tilesets, tileset] });
  };
  const root = scratch({
    ...filesOf(town(), 'a'),
    ...filesOf(drawn('rocks', 0), 'b'),
    ...filesOf(drawn('trees', 1), 'c'),
  });
  writeFiles(root, { 'b/images/rocks.png': picture(1), 'c/images/trees.png': picture(2) });
  expect((await polku('merge', `${root}/a`, `${root}/b`, `${root}/c`)).status).toBe(1);
  const { project, warnings } = openInput(`${root}/b`);
  const trees = project.tilesets.find(({ name }) => name === 'trees');
  expect([cellAt(layerOf(project.scenes[0], 1).cells, 1, 0), warnings]).toEqual([makeTile(trees.id, 0), []]);
});

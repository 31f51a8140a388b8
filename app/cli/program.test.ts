import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPack } from '../../core/pack/read.ts';
import { thisInstallation } from '../disk/installation.ts';
import { openInput } from '../disk/open-input.ts';
import { boxObject, roomFiles, tiledMap } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { contentsOf, editFile, scratch, writeFiles } from '../testing/scratch.ts';

const KEEP = `${thisInstallation().samples}/keep`;
/** An export writes its cache into the project's folder. */
function copyOfKeep() {
  const folder = scratch();
  fs.cpSync(KEEP, folder, { recursive: true, filter: (path) => !path.endsWith('cache') });
  return folder;
}
const packed = (file) => readPack(fs.readFileSync(file));

/** Runs a line of arguments in which `@` stands for `root`. */
const run = (root, line) => polku(...line.split(' ').map((argument) => argument.replace('@', root)));

test.each([
  ['bake @/room.tmj', "unknown command 'bake'"],
  ['export @/room.tmj', "'-o, --output <file>' not specified"],
  ['export @/gone.tmj -o @/old.pack', 'gone.tmj: There is no such file.'],
  ['export @/gone.tmj -o @/old.pack --watch', 'gone.tmj: There is no such file.'],
  ['export @/cut.tmj -o @/old.pack', 'cut.tmj: line 1, column 100'],
  ['export @/sheet.png -o @/old.pack', 'sheet.png: This is not a map that Polku can import.'],
  ['export @/room.tmj -o @/old.zip', 'old.zip: The extension picks the format, and must be one of .pack'],
  ['export @/room.tmj -o @/room.tmj', 'would overwrite a file that it is made from'],
  ['export @/room.tmj -o @/old.pack/new.pack', 'A file is in the way of a folder.'],
  ['export @/room.tmj -o @/old.pack --scene attic', 'Unknown scene "attic". Known: "room".'],
  ['export @/room.tmj -o @/old.pack --agent imp', 'Write it as in imp=6.'],
  ['export @/room.tmj -o @/old.pack --agent imp=-1', 'A radius is a number'],
  ['export @/room.tmj -o @/old.pack --agent imp=6,5', 'A radius is a number'],
  ['export @/room.tmj -o @/old.pack --agent imp=1e9', 'must be a number from 0 to 8192'],
  ['export @/room.tmj -o @/old.pack --agent imp=1 --agent imp=2', '"imp" is given twice.'],
  ['export @/room.tmj -o @/old.pack --area Pond', 'Write it as in layer:Pond=Water.'],
  ['export @/room.tmj -o @/old.pack --not-solid rocks --solid layer:Rocks', '"layer:Rocks" is given two different'],
  ['import @/cut.tmj -o @/level', 'cut.tmj: line 1, column 100'],
  ['import @/room.tmj -o @', 'This folder holds other files.'],
  ['import @/room.tmj -o @/old.pack', 'This is a file. Choose a folder.'],
  ['edit @/cut.tmj --no-open', 'cut.tmj: line 1, column 100'],
  ['edit --port 70000', 'A port is from 0 to 65535.'],
])('polku %s exits with 2, says why and changes nothing', async (line, message) => {
  const root = scratch({ ...roomFiles(), 'cut.tmj': tiledMap().slice(0, 99), 'old.pack': 'old' });
  const before = contentsOf(root);
  const { status, stdout, stderr } = await run(root, line);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
  expect(contentsOf(root)).toEqual(before);
});

test("Polku's own files, given in place of a project, say what to open instead", async () => {
  const root = scratch({ 'copy.polku': fs.readFileSync(`${KEEP}/project.polku`), 'keep.pack': 'PLKU' });
  expect((await polku('check', `${KEEP}/scenes/village.json`)).stderr).toContain('This is one scene of a project.');
  expect((await run(root, 'check @/copy.polku')).stderr).toContain('must be called project.polku.');
  expect((await run(root, 'check @/keep.pack')).stderr).toContain('A pack is only for games.');
});

test('help and the version succeed', async () => {
  expect(await polku('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('export') });
  expect(await polku('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});

test('a name from a file cannot drive the terminal', async () => {
  const root = scratch(roomFiles({ '\x1b[2JRocks': [boxObject(1, 0, 0, 9, 9)] }));
  const { stderr } = await polku('import', `${root}/room.tmj`, '-o', `${root}/level`, '--solid', '\x1b[2JRocks');
  expect(stderr).toContain('[2JRocks');
  expect(stderr).not.toContain('\x1b');
});

describe('export', () => {
  test('a map, and the project made from it, give the same pack', async () => {
    const root = scratch(roomFiles());
    for (const line of [
      'import @/room.tmj -o @/level',
      'export @/level -o @/a.pack',
      'export @/room.tmj -o @/b.PACK',
    ]) {
      expect((await run(root, line)).status).toBe(0);
    }
    expect(fs.readFileSync(`${root}/a.pack`).equals(fs.readFileSync(`${root}/b.PACK`))).toBe(true);
  });

  test('--scene and --agent narrow what is written', async () => {
    const [file, { name }] = [`${scratch()}/new/keep.pack`, openInput(KEEP).project.scenes[1]];
    const { stderr } = await polku(
      'export',
      copyOfKeep(),
      '-o',
      file,
      '--scene',
      name,
      '--agent',
      'imp=6.5',
      '--agent',
      'a=b=0',
    );
    expect(stderr).toBe(`Wrote ${file}: 1 scene, 2 agent types.\n`);
    expect(packed(file)).toMatchObject({
      sceneNames: [name],
      project: {
        agentTypes: [
          { name: 'imp', radius: 6.5 },
          { name: 'a=b', radius: 0 },
        ],
      },
    });
  });

  test('--no-indexes and --index-budget choose what a pack holds besides its meshes', async () => {
    const project = copyOfKeep();
    const hasIndex = async (...options) => {
      await polku('export', project, '-o', `${project}/a.pack`, ...options);
      return packed(`${project}/a.pack`)
        .readScene(0)
        .baked.meshes.some(({ index }) => index);
    };
    expect([await hasIndex('--index-budget', '9'), await hasIndex('--no-indexes')]).toEqual([true, false]);
    const refused = await polku('export', project, '-o', `${project}/a.pack`, '--index-budget', '9MB');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('a number of MiB') });
  });

  test("a project's cache is filled, and changes no byte when it is whole, damaged or cannot be made", async () => {
    const [project, file] = [copyOfKeep(), `${scratch()}/a.pack`];
    const cache = `${project}/.polku/cache`;
    const exported = async () => {
      fs.rmSync(file, { force: true });
      await polku('export', project, '-o', file);
      return fs.readFileSync(file, 'base64');
    };
    const fresh = await exported();
    expect(fs.readdirSync(cache)).toHaveLength(packed(file).sceneNames.length);
    expect(await exported()).toBe(fresh);
    for (const name of fs.readdirSync(cache)) fs.truncateSync(`${cache}/${name}`, 100);
    expect(await exported()).toBe(fresh);
    fs.rmSync(`${project}/.polku`, { recursive: true });
    fs.writeFileSync(`${project}/.polku`, 'A file in the way.');
    expect(await exported()).toBe(fresh);
  });

  test('a terminal is shown progress, which is then wiped', async () => {
    const { isTTY } = process.stderr;
    onTestFinished(() => void Object.assign(process.stderr, { isTTY }));
    process.stderr.isTTY = true;
    const { stderr } = await polku('export', copyOfKeep(), '-o', `${scratch()}/keep.pack`);
    expect(stderr).toContain('Baking... 100%');
    expect(stderr.split('\r\x1b[K').at(-1)).toMatch(/^Wrote /);
  });
});

describe('import', () => {
  const layers = (x) => ({ Rocks: [boxObject(1, x, 0, 9, 9)], Pond: [boxObject(2, 20, 20, 9, 9)] });
  const objectsIn = (folder) => openInput(folder).project.scenes[0].layers.flatMap(({ objects }) => objects);

  test('with nothing solid it warns, and lists the choices', async () => {
    const { status, stderr } = await run(scratch(roomFiles(layers(0))), 'import @/room.tmj -o @/level');
    expect(status).toBe(0);
    expect(stderr).toContain('warning: Nothing in room.tmj was taken as solid.');
    expect(stderr).toContain('--solid "layer:Rocks"');
  });

  test('--update remembers the choices and keeps the agent types', async () => {
    const root = scratch(roomFiles(layers(0)));
    await run(root, 'import @/room.tmj -o @/level --solid rocks --area layer:Pond=Water');
    editFile(`${root}/level/project.polku`, '"small"', '"imp"');
    writeFiles(root, roomFiles(layers(50)));
    expect((await run(root, 'import @/room.tmj -o @/level')).stderr).toContain('--update');

    expect((await run(root, 'import @/room.tmj -o @/level --update')).status).toBe(0);
    expect(objectsIn(`${root}/level`)).toMatchObject([
      { x: 50, role: { kind: 'collider' } },
      { role: { kind: 'area' } },
    ]);
    expect(openInput(`${root}/level`).project.agentTypes[0].name).toBe('imp');
    await run(root, 'import @/room.tmj -o @/level --update --not-solid Rocks');
    expect(objectsIn(`${root}/level`)[0].role.kind).not.toBe('collider');
  });
});

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { writeProject } from '../../core/formats/native/write.ts';
import { cellAt } from '../../core/scene/cells.ts';
import { newScene } from '../../core/scene/defaults.ts';
import { add, box, inTown, layerOf, paint, set, town, WALL } from '../../core/scene/merge/testing/town.ts';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { openInput } from '../disk/open-input.ts';
import { succeed } from '../testing/processes.ts';
import { scratch, writeFiles } from '../testing/scratch.ts';

const CLI = `"${process.execPath}" "${PACKAGE_FOLDER}/dist/node/cli.js"`.replaceAll('\\', '/');
const withScene = (id, name) => (project) => ({ ...project, scenes: [...project.scenes, newScene(id, name, 4, 4)] });

/** Commits each side's edits on a branch, and merges them with the driver that the manual sets up. */
function mergeBranches(ourEdits, theirEdits) {
  const cwd = scratch();
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  const git = (...args) => succeed('git', [...identity, ...args], { cwd });
  const commit = (edits) => {
    fs.rmSync(`${cwd}/scenes`, { recursive: true, force: true });
    const files = writeProject(edits.reduce((project, edit) => edit(project), town()));
    writeFiles(cwd, Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
    git('add', '-A');
    git('commit', '-m', 'Draw');
  };
  const manual = fs.readFileSync(`${PACKAGE_FOLDER}/docs/teamwork.md`, 'utf8');
  const [, key, driver] = /^git config (\S+) "npx polku (.*)"/m.exec(manual);
  const [, attributes] = /^printf '(.*)' >> \.gitattributes/m.exec(manual);
  git('init', '-b', 'ours');
  git('config', key, `${CLI} ${driver}`);
  writeFiles(cwd, { '.gitattributes': attributes.replaceAll('\\n', '\n') });
  commit([]);
  git('checkout', '-b', 'theirs');
  commit(theirEdits);
  git('checkout', 'ours');
  commit(ourEdits);
  const { status, stdout } = spawnSync('git', [...identity, 'merge', 'theirs', '-m', 'Merge'], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, project: openInput(cwd).project };
}

test('git merges edits to one row of cells, one list of objects and the list of scenes, across a rename', () => {
  const { status, project } = mergeBranches(
    [paint([[0, 0]], WALL), add(2, box(8)), withScene(8, 'Attic'), inTown((scene) => ({ ...scene, name: 'City' }))],
    [paint([[1, 0]], WALL), add(2, box(9)), withScene(9, 'Cave')],
  );
  const [city] = project.scenes;
  expect([status, project.scenes.map(({ name }) => name)]).toEqual([0, ['City', 'Cellar', 'Attic', 'Cave']]);
  expect([0, 1].map((column) => cellAt(layerOf(city, 1).cells, column, 0))).toEqual([WALL, WALL]);
  expect(layerOf(city, 2).objects.map(({ id }) => id)).toEqual([1, 2, 3, 8, 9]);
});

test('git stops at a conflict, prints it, and leaves a project that opens', () => {
  const { status, stdout, project } = mergeBranches(
    [set(1, { name: 'Door' }), withScene(8, 'Cave')],
    [set(1, { name: 'Hatch', x: 99 }), withScene(9, 'Cave')],
  );
  expect(status).toBe(1);
  expect(stdout).toContain('Kept our version: "Door" and not "Hatch".');
  expect(stdout).toContain('"Cave" is a different scene on each side.');
  expect(layerOf(project.scenes[0], 2).objects[0]).toMatchObject({ name: 'Door', x: 99 });
});

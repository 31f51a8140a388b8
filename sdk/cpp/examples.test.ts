import { expect } from 'vitest';
import { box } from '../../core/bake/testing/scenes.ts';
import { level } from '../../core/navigation/testing/play.ts';
import { keepBytes } from '../testing/keep.ts';
import { bytesOf, cppTest, fileOf, run } from './testing/programs.ts';

const walled = () => fileOf(bytesOf(level(400, 300, [box(200, 0, 260, 300)])));

cppTest('polku-route answers each line with a status and a cost', () => {
  const input = '20 20 50 60\r\n\n20 20 300 20\n  20\t20 230 150';
  expect(run('polku-route', [walled(), 'small'], input)).toMatchObject({
    status: 0,
    stdout: 'complete 50.0000\nunreachable 0.0000\noff-mesh 0.0000\n',
  });
});

cppTest.each([
  ['no arguments', () => [], '', /^Usage/],
  ['a missing file', () => ['nowhere.pack', 'small'], '', /^nowhere.pack: The file cannot be read: No such file/],
  ['a folder', () => ['.', 'small'], '', /^\.: The file cannot be read/],
  ['an empty file', () => [fileOf(''), 'small'], '', /\.pack: The pack is empty/],
  ['an unknown agent type', () => [walled(), 'imp'], '', /Unknown agent type "imp". Known: "small"/],
  ['an unknown scene', () => [walled(), 'small', 'Attic'], '', /Unknown scene "Attic"/],
  ['a short line', () => [walled(), 'small'], '9 9 9 9\n1 2 3\n', /^Line 2 is not four numbers/],
  ['a long line', () => [walled(), 'small'], '1 2 3 4 5\n', /^Line 1 is not four numbers/],
])('polku-route refuses %s with exit code 2', (_, args, input, message) => {
  expect(run('polku-route', args(), input)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

cppTest('the tour runs on the Keep', async () => {
  const { status, stdout, stderr } = run('polku-tour', [fileOf(await keepBytes())]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(
    /^complete, costing [\d.]+\n456, 256\n.*584, 104\nwith the gate shut: guard in, partial\n300 tiles\n/s,
  );
  expect(stdout).toMatch(/smith starts with \d+ health\n.*\n[1-9]\d* solids\n$/s);
});

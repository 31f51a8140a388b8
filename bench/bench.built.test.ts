import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratch } from '../app/testing/scratch.ts';
import { inRoot } from '../scripts/run.mjs';

const bench = (...args) => spawnSync(process.execPath, [inRoot('bench/run.mjs'), ...args], { encoding: 'utf8' });
const QUICKLY = '--markdown --rounds 1 --queries 10 --npcs 10 --scenes 6 --size 64 --largest 100'.split(' ');

/** By title: each table's lines, as objects keyed by its columns. */
function tablesIn(markdown) {
  const tables = markdown
    .split('### ')
    .slice(1)
    .map((section) => {
      const [title, , head, , ...body] = section.trim().split('\n');
      const cellsOf = (line) => line.slice(2, -2).split(' | ');
      return [title, body.map((line) => Object.fromEntries(cellsOf(line).map((cell, i) => [cellsOf(head)[i], cell])))];
    });
  return Object.fromEntries(tables);
}

test('every row is measured on generated maps, and the pathfinders agree', { timeout: 300_000 }, () => {
  const { stdout, stderr, status } = bench(...QUICKLY);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).not.toMatch(/NaN|∞|Infinity|undefined/);
  const { Targets: targets, ...tables } = tablesIn(stdout);
  expect(Object.keys(tables)).toHaveLength(17);
  expect([...new Set(targets.map(({ work }) => work))]).toEqual(Object.keys(tables));
  expect(targets.filter(({ target }) => target.startsWith('no route')).map(({ met }) => met)).toEqual(
    Array(6).fill('yes'),
  );

  const routes = tables['Routes on a bare floor'];
  const pathfinders = ['Polku', 'Detour', 'navcat', 'PathFinding.js'];
  expect(routes.map(({ pathfinder }) => pathfinder)).toEqual([...pathfinders, ...pathfinders, ...pathfinders]);
  const routeLines = Object.values(tables)
    .flat()
    .filter((line) => line.found);
  expect(routeLines).toHaveLength(5 * 3 * 4);
  for (const line of routeLines) {
    expect(line.found).toMatch(/^([1-9]\d*)\/\1$/);
    expect(Number(line['least clearance'])).toBeGreaterThan(3.9);
  }
  for (const line of tables['A step of a crowd']) expect(Number(line['units moved'])).toBeGreaterThan(50);
});

const MAP = `type octile\nheight 3\nwidth 5\nmap\n.....\n..@..\n.....\n`;
const scenario = (cells) => `version 1\n0\ta.map\t5\t3\t${cells}\t4\n`;

test('a map is given the queries of its scenario, and a flag picks the rows', () => {
  const root = scratch({ 'a.map': MAP, 'a.map.scen': scenario('0\t0\t4\t0') });
  const { Targets: _, ...tables } = tablesIn(
    bench(`${root}/a.map`, '--rows', 'routes', '--recast-only', ...QUICKLY).stdout,
  );
  // Along the top row, both are straight.
  const straight = { map: 'a', "length over Polku's": '+0.00%', found: '10/10' };
  expect(tables).toMatchObject({ 'Routes on a bare floor': [straight, straight] });
  expect(Object.keys(tables)).toHaveLength(1);
});

test.each([
  [{}, /a\.map: There is no such file/],
  [{ 'a.map': `${MAP}..` }, /a\.map: .* rows of equal length/],
  [{ 'a.map': MAP, 'a.map.scen': scenario('0\t0\t2\t1') }, /a\.map\.scen: line 2: 2, 1 is not a free cell/],
])('bad input %# is refused by name', (files, message) => {
  expect(bench(`${scratch(files)}/a.map`)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

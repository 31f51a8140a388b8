import { expect, test } from 'vitest';
import { boxObject, roomFiles, WALL_WITH_GAP as WALL } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch } from '../testing/scratch.ts';

const DOOR = boxObject(3, 150, 150, 10, 20, {
  name: 'gate',
  type: 'door',
  properties: [{ name: 'key', type: 'string', value: 'brass' }],
});

const across = (objects, ...args) =>
  polku(
    'path',
    `${scratch(roomFiles({ Colliders: objects }))}/room.tmj`,
    '--from',
    '50,160',
    '--to',
    '250,160',
    ...args,
  );

test('a route is printed as text or as a Path', async () => {
  expect(await across(WALL)).toMatchObject({ status: 0, stdout: 'length 200, cost 200\n50,160\n250,160\n' });
  const { status, stdout } = await across(WALL, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'complete',
    length: 200,
    cost: 200,
    points: [{ x: 50 }, { x: 250 }],
  });
});

test('with no route it exits with 1, and says why and where', async () => {
  const text = await across(WALL, '--agent', 'large');
  expect(text).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^unreachable at 1[4-6]\d[\d.]*,160: .*20 wide/),
  });
  const json = await across(WALL, '--agent', 'large', '--json');
  expect([json.status, JSON.parse(json.stdout).status]).toEqual([1, 'unreachable']);
  expect(json.stderr).toContain(text.stdout);
});

test('an end may have negative coordinates, and lie off the mesh', async () => {
  expect(await across(WALL, '--from', '-500,-20.5')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^off-mesh/),
  });
});

test('a key opens its door', async () => {
  expect(await across([...WALL, DOOR])).toMatchObject({ status: 1, stdout: expect.stringContaining('gate') });
  expect((await across([...WALL, DOOR], '--key', 'brass', '--key', 'iron')).status).toBe(0);
});

test.each([
  [['--agent', 'giant'], 'Unknown agent type "giant". Known: "small", "medium", "large".'],
  [['--scene', 'attic'], 'Unknown scene "attic".'],
  [['--to', '1,5,2'], 'Write two numbers'],
  [['--to', '12,'], 'Write two numbers'],
])('%j is bad usage', async (args, message) => {
  expect(await across(WALL, ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

import { expect, test } from 'vitest';
import { roomFiles, WALL_WITH_GAP } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch } from '../testing/scratch.ts';

function checkRouteOf(agent, ...args) {
  const polyline = [0, 200].map((x) => ({ x, y: 0 }));
  const properties = [{ name: 'agent', type: 'string', value: agent }];
  const route = { id: 9, name: 'to the well', type: 'route', x: 50, y: 160, polyline, properties };
  return polku('check', `${scratch(roomFiles({ Colliders: WALL_WITH_GAP, Checks: [route] }))}/room.tmj`, ...args);
}

test('a level with no errors exits with 0', async () => {
  expect(await checkRouteOf('small')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^0 errors, /m) });
});

test('a failed route check exits with 1, and is named and placed', async () => {
  const text = await checkRouteOf('large');
  expect(text).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^error: room at [\d.]+,160: .*to the well/m),
  });
  const json = await checkRouteOf('large', '--json');
  expect(json.status).toBe(1);
  expect(JSON.parse(json.stdout).problems).toContainEqual({
    severity: 'error',
    message: expect.stringContaining('to the well'),
    scene: 'room',
    x: expect.closeTo(155, -1.1),
    y: expect.closeTo(160, 0),
  });
});

import { expect, test } from 'vitest';
import { box, item, projectOf, room } from '../../core/bake/testing/scenes.ts';
import { checkProject } from '../../core/checks/check-project.ts';
import { dismissKind, dismissProblems } from '../../core/checks/dismiss.ts';
import { writeProject } from '../../core/formats/native/write.ts';
import { roomFiles, WALL_WITH_GAP } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch } from '../testing/scratch.ts';

const FAULTY = [box(20, 20, 60, 60), item('gem', 40, 40), item('gold', 50, 300)];
const twoScenes = () => projectOf(...['Yard', 'Hall'].map((name, at) => room(200, 200, FAULTY, { name, id: at + 1 })));
const saved = (project) => scratch(Object.fromEntries(writeProject(project).map(({ path, bytes }) => [path, bytes])));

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
    kind: 'failed-route',
    severity: 'error',
    message: expect.stringContaining('to the well'),
    scene: 'room',
    x: expect.closeTo(155, -1.1),
    y: expect.closeTo(160, 0),
  });
});

test('problems come by kind and then by scene, and stdout holds only their lines and the total', async () => {
  const { stdout, stderr, status } = await polku('check', saved(twoScenes()));
  expect(stdout.trimEnd().split('\n')).toEqual([
    'error: Yard at 50,300: The item "gold" lies outside the scene.',
    'error: Hall at 50,300: The item "gold" lies outside the scene.',
    'error: Yard at 40,40: The item "gem" is inside a solid.',
    'error: Hall at 40,40: The item "gem" is inside a solid.',
    '4 errors, 0 warnings.',
  ]);
  expect(stderr).toContain('Outside the scene (outside-scene): 2 in 2 scenes');
  expect(status).toBe(1);
});

test('what the project dismisses is left out of the lines, the total and the exit status', async () => {
  const project = dismissKind(twoScenes(), 'outside-scene');
  const [first, second] = checkProject(project);
  const oneLeft = await polku('check', saved(dismissProblems(project, [first])), '--json');
  expect(oneLeft.status).toBe(1);
  expect(JSON.parse(oneLeft.stdout)).toMatchObject({
    problems: [{ kind: 'inside-solid', scene: 'Hall' }],
    dismissed: { length: 3 },
  });
  expect(await polku('check', saved(dismissProblems(project, [first, second])))).toMatchObject({
    status: 0,
    stdout: '0 errors, 0 warnings.\n',
    stderr: expect.stringContaining('4 dismissed problems'),
  });
});

import { expect, test } from 'vitest';
import {
  area,
  at,
  border,
  box,
  door,
  item,
  link,
  projectOf,
  room,
  routeCheck,
  spawn,
  spot,
  teleport,
} from '../bake/testing/scenes.ts';
import { level, withBody } from '../navigation/testing/play.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { checkProject } from './check-project.ts';

const hall = (...figures) => level(400, 200, figures);
const errorsIn = (project) => checkProject(project).filter(({ severity }) => severity === 'error');
const messagesOf = (...figures) => errorsIn(hall(...figures)).map(({ message }) => message);
const closet = box(300, 0, 310, 200);
const landing = { ...spot(300, 100), name: 'landing', role: { kind: 'none' } };
const toPoint = (place) => ({
  ...teleport('hatch', 50, 50, '', ''),
  role: { kind: 'teleport', scene: '', target: '', ...place },
});
const neck = [box(200, 0, 210, 100), box(200, 124, 210, 200)];

test('a sound level has no problems', () => {
  const figures = [
    door('gate', closet),
    item('chest', 350, 50),
    item('lamp', 100, 50),
    box(100, 40, 120, 60),
    spawn('guard', 30, 30, 'large'),
    teleport('hatch', 60, 160, '', 'chest'),
    link('rope', [20, 100], [200, 100], { enabled: false }),
    routeCheck('locked in', [350, 50], [50, 50], 'small', 'unreachable'),
    routeCheck('patrol', [50, 50], [250, 150], ''),
  ];
  expect(checkProject(hall(...figures))).toEqual([]);
});

test('a route check that fails is named, explained, and placed at its bottleneck', () => {
  expect(errorsIn(hall(...neck, routeCheck('to the arena', [50, 50], [350, 50], 'large')))).toMatchObject([
    {
      kind: 'failed-route',
      severity: 'error',
      message: 'The route "to the arena" fails for large. This gap is 24 wide and the body needs 32.',
      scene: 'Room',
      x: expect.closeTo(205, 0),
      y: expect.closeTo(112, 1),
    },
  ]);
});

test('so is one that should be closed and is not', () => {
  const [problem] = errorsIn(hall(...neck, routeCheck('no cheating', [50, 50], [350, 50], 'small', 'unreachable')));
  expect(problem).toMatchObject({
    message: 'The route "no cheating" should be closed to small, but it gets through.',
    y: expect.closeTo(112, 1),
  });
});

test.each([
  [
    [routeCheck('walk', [9, 9], [50, 50], 'ogre')],
    'The route "walk" is for the agent type "ogre", which does not exist.',
  ],
  [[spawn('boss', 50, 50, 'ogre')], 'The spawn "boss" is for the agent type "ogre", which does not exist.'],
  [[closet, spawn('guard', 305, 50, 'small')], 'The spawn "guard" is inside a solid.'],
  [[closet, item('', 305, 50)], 'This item is inside a solid.'],
  [[closet, item('well', 9, 9), teleport('hatch', 305, 50, '', 'well')], 'The teleport "hatch" is inside a solid.'],
  [[item('moon', 50, -5)], 'The item "moon" lies outside the scene.'],
  [
    [area(AREA.water, box(250, 0, 400, 200)), item('buoy', 350, 50)],
    'The item "buoy" is on the surface "water", which no agent type uses.',
  ],
  [[closet, item('chest', 350, 50)], 'The item "chest" is cut off from the rest of the scene for any agent type'],
  [
    [box(300, 0, 310, 100), box(300, 120, 310, 200), spawn('boss', 350, 50, 'large')],
    'The spawn "boss" is cut off from the rest of the scene for large',
  ],
  [[closet, item('well', 9, 9), teleport('hatch', 350, 50, '', 'well')], 'The teleport "hatch" is cut off'],
  [[teleport('hatch', 50, 50, '', '')], 'The teleport "hatch" has no target.'],
  [[teleport('hatch', 50, 50, 'Attic', 'x')], 'The teleport "hatch" leads to the scene "Attic", which does not exist.'],
  [
    [teleport('hatch', 50, 50, '', 'well')],
    'The teleport "hatch" leads to "well", but the scene "Room" has no object of that name.',
  ],
  [
    [box(200, 0, 400, 200), landing, teleport('hatch', 50, 50, '', 'landing')],
    'A teleport leads to "landing", which has no ground near it.',
  ],
  [
    [box(200, 0, 400, 200), toPoint({ x: 300, y: 100 })],
    'A teleport in "Room" leads to this point, which has no ground',
  ],
  [[toPoint({ x: 300 })], 'The teleport "hatch" has no target.'],
  [[link('rope', [50, 50], [900, 50])], 'The link "rope" lands off the mesh.'],
  [[link('rope', [-900, 50], [50, 50])], 'The link "rope" starts off the mesh.'],
])('error %# is reported once, in a plain sentence', (figures, message) => {
  expect(messagesOf(...figures)).toEqual([expect.stringContaining(message)]);
});

test('a link that lands off the mesh is placed at that end', () => {
  expect(errorsIn(hall(link('rope', [50, 50], [900, 50])))[0]).toMatchObject(at(900, 50));
});

test('a link that falls short, or that nobody can take, is a warning at the end that is at fault', () => {
  const linkProblems = (...figures) =>
    checkProject(hall(...figures))
      .filter(({ kind }) => kind.includes('link'))
      .map(({ severity, message, x }) => [severity, message, x]);
  const [wall, lake] = [box(200, 0, 260, 150), area(AREA.water, box(200, 0, 260, 150))];
  const short = 'so a body comes out on the near side.';
  expect(linkProblems(wall, link('leap', [150, 50], [206, 50]))).toEqual([
    ['warning', `The link "leap" lands inside a solid, ${short}`, 206],
  ]);
  expect(linkProblems(lake, link('leap', [254, 50], [300, 50]))).toEqual([
    ['warning', `The link "leap" starts in Water, ${short}`, 254],
  ]);
  expect(linkProblems(lake, link('leap', [210, 50], [250, 50]))).toEqual([
    ['warning', 'The link "leap" is of no use: no agent type can stand on the ground under both its ends.', 210],
  ]);
  for (const end of [198, 254, 280]) expect(linkProblems(wall, link('leap', [150, 50], [end, 50]))).toEqual([]);
  expect(linkProblems(lake, link('leap', [200, 50], [260, 50]))).toEqual([]);
});

test('an item in a pit below a one-way drop is not cut off, but a spawn there is', () => {
  const pit = [closet, link('drop', [290, 50], [320, 50], { oneWay: true })];
  expect(checkProject(hall(...pit, item('bones', 350, 50)))).toMatchObject([{ kind: 'dead-end-drop' }]);
  expect(messagesOf(...pit, spawn('rat', 350, 50, 'small'))).toEqual([expect.stringContaining('cut off')]);
});

test('a vault that another scene’s teleport leads to is not sealed', () => {
  const vault = room(400, 200, [closet, item('gold', 350, 50)], { name: 'Vault', id: 2 });
  expect(checkProject(projectOf(room(100, 100, [teleport('hatch', 50, 50, 'Vault', 'gold')]), vault))).toEqual([]);
});

test('a flier may spawn over a solid', () => {
  expect(checkProject(withBody(hall(closet, spawn('drone', 305, 50, 'body')), 4, { surfaces: [SURFACE.air] }))).toEqual(
    [],
  );
});

test('a sealed pocket, an empty mesh and an idle border are warnings', () => {
  const warningsIn = (project) =>
    checkProject(project).map(({ severity, message, x }) => [severity, message, Math.round(x)]);
  expect(warningsIn(hall(closet))).toEqual([
    ['warning', 'This pocket of land (6 x 13 tiles) is sealed and empty.', 355],
  ]);
  expect(warningsIn(hall(box(0, 0, 400, 200)))).toEqual([['warning', 'No agent type has anywhere to stand.', 200]]);
  expect(warningsIn(level(400, 30, []))).toEqual([['warning', 'The agent type "large" has nowhere to stand.', 200]]);
  expect(warningsIn(hall(border('shore', box(0, 0, 100, 100), AREA.shore, AREA.water, 16)))).toEqual([
    ['warning', 'The border "shore" makes no links: its two area types do not meet inside it.', 50],
  ]);
});

import { expect, test } from 'vitest';
import {
  area,
  border,
  box,
  door,
  item,
  line,
  link,
  objectsOf,
  projectOf,
  room,
  spawn,
  spot,
  teleport,
} from '../../bake/testing/scenes.ts';
import { level } from '../../navigation/testing/play.ts';
import { AREA, newAgentType, SURFACE } from '../../scene/defaults.ts';
import { addObjects } from '../../scene/edits/objects.ts';
import { changeScene } from '../../scene/edits/scenes.ts';
import { complete } from '../../sliced.ts';
import { checkProject } from '../check-project.ts';
import { dismissProblems } from '../dismiss.ts';
import { checkLocks, levelsToCheck } from './lock-checks.ts';
import { allStates, KEYS, randomDungeon } from './testing/dungeons.ts';

const messagesOf = (project) => complete(checkLocks(project)).map(({ message }) => message);
const corridor = (...figures) => level(600, 100, figures);
const hero = spawn('hero', 20, 50, 'small');
const gate = (x, key, name = '') => door(name, box(x, 0, x + 8, 100), { key });
const cliff = (x, more = {}) => [
  line([x, 0], [x, 100]),
  link('ledge', [x - 20, 20], [x + 20, 20], { oneWay: true, ...more }),
];
const marker = (name, x, y) => ({ ...spot(x, y), name, role: { kind: 'none' } });
const withRole = (figure, more) => ({ ...figure, role: { ...figure.role, ...more } });
const BEHIND = 'The key "brass" lies behind a door that needs it.';
const STUCK = 'The one-way link "ledge" leads to ground with no way on and no way back.';

test('a key behind its own door is a warning at the key, which can be dismissed', () => {
  const project = corridor(hero, gate(300, 'brass', 'vault'), item('brass', 400, 50));
  const problems = checkProject(project);
  expect(problems).toMatchObject([
    {
      kind: 'locked-key',
      severity: 'warning',
      x: 400,
      message: 'The key "brass" lies behind the door "vault", which needs it.',
    },
  ]);
  expect(checkProject(dismissProblems(project, problems))).toEqual([]);
});

test.each([
  ['is an item with that tag', [item('chest', 400, 50, 'loot', 'brass')], [BEHIND]],
  ['lies against the far side of the door', [item('brass', 309, 50)], [BEHIND]],
  ['has a guard beside it', [item('brass', 400, 50), spawn('guard', 420, 50, 'small')], [BEHIND]],
  ['lies before the door', [item('brass', 200, 50)], []],
  ['lies against the near side of the door', [item('brass', 299, 50)], []],
  ['has a copy before the door', [item('brass', 400, 50), item('brass', 200, 50)], []],
  ['can be fetched by a link', [item('brass', 400, 50), link('', [200, 50], [350, 50])], []],
  ['lies nowhere, and so is for the game to give', [], []],
])('a key that %s', (_, figures, expected) => {
  expect(messagesOf(corridor(hero, gate(300, 'brass'), ...figures))).toEqual(expected);
});

test('a key that the start holds, or whose door stands open, is no fault', () => {
  const key = item('brass', 400, 50);
  expect(messagesOf(corridor(withRole(hero, { keys: ['brass'] }), gate(300, 'brass'), key))).toEqual([]);
  expect(messagesOf(corridor(hero, withRole(gate(300, 'brass'), { open: true }), key))).toEqual([]);
});

test('a link for a body with another ability is no way to the key', () => {
  const project = corridor(
    hero,
    gate(300, 'brass'),
    item('brass', 400, 50),
    link('', [200, 50], [350, 50], { requires: 'climb' }),
  );
  const spider = { ...newAgentType(9, 'spider', 2), abilities: ['climb'] };
  expect(messagesOf({ ...project, agentTypes: [...project.agentTypes, spider] })).toEqual([BEHIND]);
});

test('a circle of keys is one warning, and a key that is merely behind it is none', () => {
  const [left, right] = [
    [gate(200, 'red'), item('blue', 150, 50)],
    [gate(400, 'blue'), item('red', 450, 50)],
  ];
  expect(
    messagesOf(
      corridor(spawn('hero', 300, 50, 'small'), ...left, ...right, gate(100, 'green'), item('green', 160, 50)),
    ),
  ).toEqual(['The keys "blue" and "red" lock each other in: none can be fetched without another of them.']);
});

test('the start is an object named so, or else any spawn of the first scene, and with neither no key is blamed', () => {
  const vault = [gate(300, 'brass'), item('brass', 400, 50)];
  const guard = spawn('guard', 420, 50, 'small');
  expect(messagesOf(corridor(...vault, guard, marker('Player start', 20, 50)))).toEqual([BEHIND]);
  expect(messagesOf(corridor(...vault, spawn('Anna', 20, 50, 'small')))).toEqual([BEHIND]);
  expect(messagesOf(corridor(...vault, spawn('Anna', 20, 50, 'small'), guard))).toEqual([]);
  expect(messagesOf(corridor(...vault))).toEqual([]);
});

test('an object of a type called Player is a start too', () => {
  const project = corridor(gate(300, 'brass'), item('brass', 400, 50));
  const [player] = objectsOf([marker('', 20, 50)], 90);
  const typed = changeScene(project, 1, (scene) => addObjects(scene, 2, [{ ...player, type: 7 }]));
  expect(messagesOf({ ...typed, objectTypes: [{ id: 7, name: 'Player', fields: [] }] })).toEqual([BEHIND]);
});

test('a key is followed through a teleport that a door covers, and the verdict follows an edit of the other scene', () => {
  const stairs = [teleport('stairs', 300, 50, 2, 'foot'), door('', box(280, 30, 320, 70), { key: 'brass' })];
  const cellar = room(100, 100, [marker('foot', 20, 50), item('brass', 80, 50)], { id: 2, name: 'Cellar' });
  const project = projectOf(room(600, 100, [hero, ...stairs]), cellar);
  expect(complete(checkLocks(project))).toMatchObject([{ scene: 'Cellar', message: BEHIND }]);
  const hatch = objectsOf([teleport('hatch', 100, 50, 2, '')], 90).map((each) => withRole(each, { x: 50, y: 20 }));
  expect(messagesOf(changeScene(project, 1, (scene) => addObjects(scene, 2, hatch)))).toEqual([]);
});

test('scenes that nothing connects are levels of their own, and one with no key or drop is not studied', () => {
  const second = room(600, 100, [hero, gate(300, 'brass'), item('brass', 400, 50)], { id: 2, name: 'Second' });
  const project = projectOf(room(600, 100, [hero, gate(300, 'iron')]), second);
  expect(messagesOf(project)).toEqual([BEHIND]);
  expect(levelsToCheck(project).map(({ scenes }) => scenes)).toEqual([[second]]);
});

test.each([
  ['nothing', [], [STUCK]],
  ['only treasure', [item('gold', 500, 50)], [STUCK]],
  ['a ladder back', [link('', [450, 80], [350, 80], { oneWay: true })], []],
  ['a ladder that the game lowers', [link('', [450, 80], [350, 80], { enabled: false })], []],
  ['a teleport back', [teleport('', 500, 50, '', 'hero')], []],
  ['a teleport to the next scene', [teleport('', 500, 50, 'Next', '')], []],
  ['the goal', [marker('Exit', 500, 50)], []],
  ['a ladder and its key', [link('', [450, 80], [350, 80], { requires: 'rope' }), item('rope', 500, 50)], []],
  [
    'a ladder whose key lies above',
    [link('', [450, 80], [350, 80], { requires: 'rope' }), item('rope', 100, 50)],
    ['The one-way link "ledge" can be taken without the key "rope", and there is then no way on or back.'],
  ],
  [
    'a ladder whose key is needed to get to the drop',
    [link('', [450, 80], [350, 80], { requires: 'rope' }), item('rope', 100, 50), gate(200, 'rope')],
    [],
  ],
  ['a further drop, which alone is blamed', cliff(500), [STUCK]],
])('a drop to %s', (_, figures, expected) => {
  expect(messagesOf(corridor(hero, ...cliff(400), ...figures))).toEqual(expected);
});

test('a drop from the start into the level is its way in, and a pit is found even with no start', () => {
  expect(messagesOf(corridor(hero, ...cliff(80)))).toEqual([]);
  expect(messagesOf(corridor(...cliff(400)))).toEqual([STUCK]);
});

test('a one-way border is one warning, however many links it makes', () => {
  const bank = border('bank', box(380, 0, 420, 100), AREA.walkable, AREA.water, 16, { oneWay: true });
  const project = corridor(hero, area(AREA.water, box(400, 0, 600, 100)), bank);
  const swimmer = { ...project.agentTypes[0], surfaces: [SURFACE.land, SURFACE.water] };
  expect(messagesOf({ ...project, agentTypes: [swimmer] })).toEqual([STUCK.replace('link "ledge"', 'border "bank"')]);
});

test('in random dungeons it blames what a search through every set of keys does', () => {
  const counts = { keys: 0, drops: 0, clean: 0 };
  for (let seed = 1; seed <= 80; seed++) {
    const dungeon = randomDungeon(seed);
    const { ways, lying } = dungeon;
    const roomsFrom = (cell, keys) => new Set(allStates(dungeon, cell, keys).map((state) => state.cell));
    const given = KEYS.filter((key) => !roomsFrom(0, KEYS).has(lying.get(key)));
    const problems = complete(checkLocks(dungeon.project));
    const named = (kind) =>
      problems
        .filter((each) => each.kind === kind)
        .map(({ message }) => [...message.matchAll(/"(.+?)"/g)].map(([, name]) => name));

    // A set is a deadlock if none of it can be had with all other keys, and no smaller set within it is one.
    const isLocked = (keys) =>
      keys.every(
        (key) =>
          !roomsFrom(
            0,
            KEYS.filter((other) => !keys.includes(other)),
          ).has(lying.get(key)),
      );
    const subsets = KEYS.filter((key) => !given.includes(key)).reduce(
      (sets, key) => sets.flatMap((set) => [set, [...set, key]]),
      [[]],
    );
    const locked = subsets.filter((set) => set.length && isLocked(set));
    const deadlocks = locked.filter(
      (set) => !locked.some((other) => other !== set && other.every((key) => set.includes(key))),
    );
    const blamed = named('locked-key').map((names) => names.filter((name) => KEYS.includes(name)));
    expect(deadlocks, `seed ${seed}`).toEqual(expect.arrayContaining(blamed));
    expect(
      deadlocks.filter((set) => !set.some((key) => blamed.flat().includes(key))),
      `seed ${seed}`,
    ).toEqual([]);

    const stuck = named('dead-end-drop').map(([name]) => name);
    const drops = ways.filter(({ isDrop }) => isDrop);
    const deadEnds = drops.filter(({ name, from, to }) => {
      const beyond = roomsFrom(to, KEYS);
      const further = drops.filter((drop) => beyond.has(drop.from) && !roomsFrom(drop.to, KEYS).has(to));
      const targets = [
        from,
        ...further.map((drop) => drop.to),
        ...ways.filter(({ isExit }) => isExit).map((way) => way.from),
      ];
      const isStuck = ({ keys }) => !targets.some((cell) => roomsFrom(to, keys).has(cell));
      const share = beyond.has(from) ? 0 : beyond.size / roomsFrom(from, KEYS).size;
      // At three quarters of the rooms, the few units that walls take from them decide.
      const isWayIn = share === 0.75 ? !stuck.includes(name) : share > 0.75;
      return !isWayIn && allStates(dungeon, 0, given).some((state) => state.cell === from && isStuck(state));
    });
    expect(stuck.sort(), `seed ${seed}`).toEqual(deadEnds.map(({ name }) => name).sort());
    counts.keys += blamed.length;
    counts.drops += deadEnds.length;
    counts.clean += Number(!problems.length);
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(10);
});

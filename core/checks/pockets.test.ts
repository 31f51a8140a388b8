import { expect, test } from 'vitest';
import { area, box, item, line, routeCheck, spawn, spot, teleport } from '../bake/testing/scenes.ts';
import { level } from '../navigation/testing/play.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { checkProject } from './check-project.ts';

const messagesOf = (project) => checkProject(project).map(({ message }) => message);
const field = (...figures) => messagesOf(level(480, 480, figures));
const walls = (left, top, right, bottom) =>
  line([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
const entity = (name, x, y) => ({ ...spot(x, y), name, role: { kind: 'none' } });
/** Under half as large as the ground round it, and a fiftieth. */
const [dungeon, house] = [walls(112, 112, 368, 368), walls(208, 208, 272, 272)];

test('the larger void round a walled-in level is neither its main ground nor a pocket', () => {
  expect(field(dungeon)).toEqual([]);
  expect(field(dungeon, spawn('hero', 240, 240, 'large'))).toEqual([]);
  expect(field(dungeon, house, spawn('hero', 150, 150, 'small'))).toEqual([
    'This pocket of land (4 x 4 tiles) is sealed and empty.',
  ]);
});

test('a house in a field is a pocket, and what is locked in it is cut off', () => {
  expect(field(house)).toEqual(['This pocket of land (4 x 4 tiles) is sealed and empty.']);
  expect(field(house, spawn('hero', 240, 240, 'small'))).toEqual([expect.stringContaining('"hero" is cut off')]);
  expect(field(house, item('gold', 230, 240), item('gem', 250, 240))).toEqual([
    expect.stringContaining('"gold" is cut off'),
    expect.stringContaining('"gem" is cut off'),
  ]);
});

test('however small, the room that is in use is the level, and so is the only one with a floor', () => {
  expect(field(house, spawn('hero', 230, 240, 'small'), item('gold', 250, 240))).toEqual([]);
  expect(field(house, routeCheck('pace', [230, 240], [250, 240], 'small'))).toEqual([]);
  expect(field(house, entity('Player', 230, 240), entity('Chest', 250, 240))).toEqual([]);
  const tiled = (side, ...figures) => {
    const wall = ` ${'#'.repeat(side + 2)}`;
    const rows = [' '.repeat(side + 3), wall, ...new Array(side).fill(` #${'.'.repeat(side)}#`), wall];
    return messagesOf(level(480, 480, figures, { rows }));
  };
  expect(tiled(5, spawn('hero', 56, 56, 'small'))).toEqual([]);
  expect(tiled(3)).toEqual(['This pocket of land (3 x 3 tiles) is sealed and empty.']);
});

test('a larger cave that nothing uses is the pocket, and not the cave with the spawn', () => {
  expect(field(box(160, 0, 176, 480), spawn('hero', 50, 50, 'small'), item('gold', 50, 400))).toEqual([
    'This pocket of land (19 x 30 tiles) is sealed and empty.',
  ]);
});

test('large bodies shut into one room of the level are cut off, however many they are', () => {
  const cell = [box(160, 0, 176, 200), box(160, 220, 176, 480)];
  expect(field(...cell, spawn('ogre', 50, 50, 'large'), spawn('troll', 50, 400, 'large'))).toEqual([
    expect.stringContaining('"ogre" is cut off'),
    expect.stringContaining('"troll" is cut off'),
  ]);
});

test('a pocket says which of the game’s objects are in it, even outside the walls', () => {
  const hero = spawn('hero', 150, 150, 'small');
  expect(field(house, hero, entity('Chest', 230, 240), entity('Key', 250, 240))).toEqual([
    'This pocket of land (4 x 4 tiles) is sealed, but holds "Chest" and 1 more.',
  ]);
  expect(field(dungeon, hero, item('gold', 300, 300), entity('Exit', 20, 20))).toEqual([
    'This pocket of land (30 x 30 tiles) is sealed, but holds "Exit".',
  ]);
});

test('a route check that should be closed says that a pocket is meant', () => {
  expect(field(house, routeCheck('no way in', [50, 50], [240, 240], 'small', 'unreachable'))).toEqual([]);
});

const strip = (widths) => {
  const row = widths.map((width) => '.'.repeat(width)).join('#');
  return messagesOf(level(16 * row.length, 64, [], { rows: [row, row, row, row] }));
};

test('countless empty pockets get a short list', () => {
  expect(strip([4, 8, 3, 60, 6, 7, 5])).toEqual([
    ...[8, 7, 6].map((width) => `This pocket of land (${width} x 4 tiles) is sealed and empty.`),
    '3 more pockets are sealed. This is the largest of them.',
  ]);
});

test('an empty nook is no problem, but one with a chest in it is', () => {
  const nook = walls(96, 96, 128, 128);
  expect(field(nook)).toEqual([]);
  expect(field(nook, entity('Chest', 112, 112))).toEqual([expect.stringContaining('holds "Chest"')]);
});

test('the margin behind a wall along the scene’s edge is no problem, even with the game’s scripts in it', () => {
  const wall = (top) => box(0, top, 480, top + 16);
  expect(field(wall(32), entity('Play Music', 8, 8))).toEqual([]);
  expect(field(wall(32), routeCheck('along', [50, 16], [200, 16], 'small'), spawn('hero', 50, 300, 'small'))).toEqual([
    expect.stringContaining('holds "along"'),
  ]);
  expect(field(wall(96))).toEqual(['This pocket of land (30 x 6 tiles) is sealed and empty.']);
});

test('a boat needs no water in a scene of land, and its ponds need not be joined', () => {
  const withBoat = (...figures) => {
    const project = level(480, 480, figures);
    const boat = { ...project.agentTypes[1], id: 9, name: 'boat', surfaces: [SURFACE.water] };
    return messagesOf({ ...project, agentTypes: [...project.agentTypes, boat] });
  };
  expect(withBoat()).toEqual([]);
  expect(withBoat(area(AREA.water, box(100, 100, 110, 110)))).toEqual([]);
  expect(withBoat(area(AREA.water, box(64, 64, 200, 200)), area(AREA.water, box(300, 300, 400, 400)))).toEqual([]);
  expect(withBoat(spawn('ferry', 50, 50, 'boat'))).toEqual(['The spawn "ferry" has no ground near it for boat.']);
});

test('an island is sealed, and a teleport in the sea is an error, until an agent type swims', () => {
  const moat = [area(AREA.water, box(48, 48, 432, 432)), area(AREA.walkable, box(192, 192, 288, 288))];
  const shore = [spawn('hero', 20, 20, 'small'), teleport('ferry', 120, 120, '', 'hero')];
  const project = level(480, 480, [...moat, ...shore]);
  expect(checkProject(project).map(({ kind }) => kind)).toEqual(['unused-surface', 'empty-pocket']);
  const swimmer = { ...project.agentTypes[0], id: 9, name: 'swimmer', surfaces: [9] };
  const surf = { id: 9, name: 'surf', areas: [...project.surfaces[0].areas, AREA.water], overSolids: false };
  const withSwimmer = (each) => ({
    ...each,
    surfaces: [...each.surfaces, surf],
    agentTypes: [...each.agentTypes, swimmer],
  });
  expect(messagesOf(withSwimmer(project))).toEqual([]);
  expect(messagesOf(withSwimmer(level(480, 480, [house])))).toEqual([
    'This pocket of surf (4 x 4 tiles) is sealed and empty.',
  ]);
});

test('a teleport in a pocket is reported once: as cut off, or as leading to a scene that is missing', () => {
  const hero = spawn('hero', 50, 50, 'small');
  expect(field(house, hero, teleport('hatch', 240, 240, '', 'hero'))).toEqual([expect.stringContaining('is cut off')]);
  expect(field(house, hero, teleport('hatch', 240, 240, 'Cellar', 'stairs'))).toEqual([
    expect.stringContaining('the scene "Cellar", which does not exist'),
  ]);
});

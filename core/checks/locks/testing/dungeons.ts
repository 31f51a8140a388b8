// Random dungeons of square rooms in two joined scenes, and a search of them that tries every set of keys.
import {
  box,
  door,
  item,
  line,
  link,
  pick,
  projectOf,
  room,
  seeded,
  spawn,
  teleport,
} from '../../../bake/testing/scenes.ts';

const [SIDE, COLUMNS, ROWS] = [64, 4, 2];
export const KEYS = ['a', 'b', 'c', 'd'];

const columnOf = (cell) => cell % COLUMNS;
const sceneOf = (cell) => (columnOf(cell) < COLUMNS / 2 ? 0 : 1);
const middleOf = (cell) => [((columnOf(cell) % (COLUMNS / 2)) + 0.5) * SIDE, (Math.floor(cell / COLUMNS) + 0.5) * SIDE];

/** `ways` are between rooms, and `lying` has the room of each key. The hero is in room 0. */
export function randomDungeon(seed) {
  const between = seeded(seed);
  const anyRoom = () => Math.floor(between(0, COLUMNS * ROWS));
  const figures = [[spawn('hero', ...middleOf(0), 'small')], []];
  const ways = [];
  for (let from = 0; from < COLUMNS * ROWS; from++) {
    for (const to of [columnOf(from) < COLUMNS - 1 && from + 1, from < COLUMNS * (ROWS - 1) && from + COLUMNS].filter(
      Boolean,
    )) {
      const [own, [x, y], name, key] = [figures[sceneOf(from)], middleOf(from), `${from}-${to}`, pick(between, KEYS)];
      const ends = [to === from + 1 ? [x + 32, y - 32] : [x - 32, y + 32], [x + 32, y + 32]];
      const isInner = sceneOf(from) === sceneOf(to);
      const kind = pick(between, ['wall', 'open', 'door', 'door', ...(isInner ? ['drop', 'drop', 'rope'] : [])]);
      if (kind === 'door') own.push(door(name, box(ends[0][0] - 2, ends[0][1] - 2, x + 34, y + 34), { key }));
      else if (kind !== 'open') own.push(line(...ends));
      if (kind === 'rope') own.push(link(name, [x, y], middleOf(to), { requires: key }));
      if (kind === 'drop') {
        const [top, foot] = pick(between, [
          [from, to],
          [to, from],
        ]);
        own.push(link(name, middleOf(top), middleOf(foot), { oneWay: true }));
        ways.push({ name, from: top, to: foot, isDrop: true });
      } else if (kind !== 'wall') {
        const way = { name, key: kind === 'open' ? undefined : key };
        ways.push({ ...way, from, to }, { ...way, from: to, to: from });
      }
    }
  }
  if (between(0, 1) < 0.4) {
    const [from, to] = [anyRoom(), anyRoom()];
    const portal = teleport('portal', ...middleOf(from), sceneOf(to) + 1, '');
    figures[sceneOf(from)].push({ ...portal, role: { ...portal.role, x: middleOf(to)[0], y: middleOf(to)[1] } });
    ways.push({ from, to, isExit: sceneOf(from) !== sceneOf(to) });
  }
  const lying = new Map(KEYS.map((key) => [key, anyRoom()]));
  for (const [key, cell] of lying) figures[sceneOf(cell)].push(item(key, ...middleOf(cell)));
  const width = (COLUMNS / 2) * SIDE;
  const scenes = figures.map((own, index) => ({
    ...room(width, ROWS * SIDE, own, { id: index + 1, name: `Half ${index}` }),
    worldPosition: { world: '', x: index * width, y: 0, depth: 0 },
    joins: [2 - index],
  }));
  return { project: projectOf(...scenes), ways, lying };
}

/** Every room and set of keys that a player can come to, who may leave any key lying. */
export function allStates({ ways, lying }, start, held) {
  const states = new Map();
  const add = (cell, keys) => states.set(`${cell} ${keys.toSorted()}`, { cell, keys });
  add(start, held);
  for (const { cell, keys } of states.values()) {
    for (const { from, to, key } of ways) if (from === cell && (!key || keys.includes(key))) add(to, keys);
    for (const [key, where] of lying) if (where === cell && !keys.includes(key)) add(cell, [...keys, key]);
  }
  return [...states.values()];
}

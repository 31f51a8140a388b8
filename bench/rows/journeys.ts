import fs from 'node:fs';
import path from 'node:path';
import { loadPack } from 'polku/runtime';
import { boxAbout } from '../../core/geometry/box.ts';
import { seededRandom } from '../../core/random.ts';
import { TILE } from '../maps/grid.ts';
import { rectangle, writeObjectMap } from '../maps/tiled-map.ts';
import { Laps, timed } from '../measure/timing.ts';
import { packOf } from '../polku.ts';
import { figure } from '../report.ts';
import type { Row } from './row.ts';

const SIDE = 32;
const WIDTH = SIDE * TILE;
const HOUSES = 8;
const JOURNEYS = 20;
const TARGET_MILLISECONDS = 5;
const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

interface Layout {
  name: string;
  /** For that many scenes. */
  columns(scenes: number): number;
  ways: 'teleports' | 'joins';
}

const squarish = (scenes: number) => Math.ceil(Math.sqrt(1.25 * scenes));
const LAYOUTS: Layout[] = [
  { name: 'a grid, by teleports', columns: squarish, ways: 'teleports' },
  { name: 'a grid, by gates in joined edges', columns: squarish, ways: 'joins' },
  { name: 'one row, by teleports', columns: (scenes) => scenes, ways: 'teleports' },
];

/** A wall round the scene, with a gate four tiles wide in the middle of each side. */
function wallsWithGates(): object[] {
  const parts = [0, WIDTH / 2 + 2 * TILE].map((start) => [start, start + WIDTH / 2 - 2 * TILE]);
  return [0, WIDTH - TILE].flatMap((rim) =>
    parts.flatMap(([start, end]) => [
      rectangle('collider', { left: start, top: rim, right: end, bottom: rim + TILE }),
      rectangle('collider', { left: rim, top: start, right: rim + TILE, bottom: end }),
    ]),
  );
}

function writeWorld(folder: string, count: number, layout: Layout): string {
  const [columns, random] = [layout.columns(count), seededRandom(5)];
  const inside = () => TILE * (6 + Math.floor(random() * (SIDE - 12)));
  const maps = Array.from({ length: count }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const neighbours = DIRECTIONS.map(({ x, y }) => ({ x, y, next: index + x + y * columns })).filter(
      ({ x, next }) => column + x >= 0 && column + x < columns && next >= 0 && next < count,
    );
    const teleports = neighbours.map(({ x, y, next }) => {
      const reach = WIDTH / 2 - 2 * TILE;
      const at = boxAbout({ x: WIDTH / 2 + x * reach, y: WIDTH / 2 + y * reach }, TILE / 2);
      return rectangle('teleport', at, { scene: `s${next}`, toX: WIDTH / 2 - x * reach, toY: WIDTH / 2 - y * reach });
    });
    const houses = Array.from({ length: HOUSES }, () =>
      rectangle('collider', boxAbout({ x: inside(), y: inside() }, 2 * TILE)),
    );
    const [objects, fileName] = [[...wallsWithGates(), ...houses], `s${index}.tmj`];
    const polkuJoins = JSON.stringify(neighbours.map(({ next }) => `s${next}`));
    if (layout.ways === 'joins') writeObjectMap(path.join(folder, fileName), SIDE, objects, { polkuJoins });
    else writeObjectMap(path.join(folder, fileName), SIDE, [...objects, ...teleports]);
    return { fileName, x: column * WIDTH, y: row * WIDTH, width: WIDTH, height: WIDTH };
  });
  const file = path.join(folder, 'journeys.world');
  fs.writeFileSync(file, JSON.stringify({ type: 'world', maps }));
  return file;
}

export const journeys: Row = {
  title: 'A journey from the first scene to the last',
  async measure({ scenes, clock, rounds, folder }) {
    const [lines, means]: [string[][], number[]] = [[], []];
    for (const layout of LAYOUTS) {
      const pack = loadPack(await packOf(writeWorld(folder, scenes, layout)));
      const random = seededRandom(6);
      // The houses leave a lane free along the walls.
      const place = (scene: number) => ({ scene: `s${scene}`, x: TILE * (2 + random() * (SIDE - 4)), y: 2 * TILE });
      const travel = () => {
        const journey = pack.findJourney('body', place(0), place(scenes - 1));
        if (journey.status !== 'complete') throw new Error(`A journey through ${layout.name} is ${journey.status}.`);
        return journey;
      };
      const first = await timed(clock, travel);
      const laps = new Laps(clock);
      for (let round = 0; round < rounds; round++) laps.run(new Array(JOURNEYS).fill(0), travel);
      lines.push([layout.name, ...[first.result.legs.length, first.time, laps.mean].map(figure)]);
      means.push(laps.mean);
    }
    const worst = Math.max(...means);
    return {
      columns: [`${figure(scenes)} scenes`, 'legs', 'first, ms', 'once warm, ms'],
      lines,
      verdicts: [
        {
          target: `under ${TARGET_MILLISECONDS} ms once warm`,
          measured: `${figure(worst)} ms`,
          met: worst < TARGET_MILLISECONDS,
        },
      ],
    };
  },
};

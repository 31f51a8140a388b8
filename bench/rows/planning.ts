import path from 'node:path';
import { loadPack } from 'polku/runtime';
import { boxAbout } from '../../core/geometry/box.ts';
import { seededRandom } from '../../core/random.ts';
import { TILE } from '../maps/grid.ts';
import { rectangle, writeObjectMap } from '../maps/tiled-map.ts';
import { Laps, percentile } from '../measure/timing.ts';
import { packOf } from '../polku.ts';
import { figure } from '../report.ts';
import type { Row } from './row.ts';

const FRAME = 1 / 60;
const NPCS = 50;
const STEPS = 600;
/** From half-way on, an obstacle drops on a route once in this many steps. */
const OBSTACLE_EVERY = 30;
const TILES_A_TREE = 105;
const TARGET_MILLISECONDS = 8;

/** Two across and two down. */
function roads(width: number): object[] {
  const road = { area: 'Road', cost: 0.5 };
  return [0.3 * width, 0.7 * width].flatMap((start) => [
    rectangle('area', { left: 0, top: start, right: width, bottom: start + 3 * TILE }, road),
    rectangle('area', { left: start, top: 0, right: start + 3 * TILE, bottom: width }, road),
  ]);
}

function trees(width: number): object[] {
  const random = seededRandom(8);
  const inside = () => 12 * TILE + random() * (width - 24 * TILE);
  return Array.from({ length: Math.round((width / TILE) ** 2 / TILES_A_TREE) }, () => ({
    ...rectangle('collider', boxAbout({ x: inside(), y: inside() }, 6 + 8 * random())),
    ellipse: true,
  }));
}

/** Sends NPCs from one side of a freshly loaded scene to the other. Returns the steps until all had routes. */
function play(pack: Uint8Array, width: number, laps: Laps): number {
  const scene = loadPack(pack).scene();
  const simulation = scene.createSimulation({ seed: 1 });
  const npcs = Array.from({ length: NPCS }, (_, i) => {
    const npc = simulation.spawn({ at: { x: 6 * TILE, y: 6 * TILE + 12 * i } });
    npc.moveTo({ x: width - 6 * TILE, y: 0.85 * width - 12 * i });
    return npc;
  });
  const isPlanning = laps.run([...new Array(STEPS).keys()], (step) => {
    const route = step >= STEPS / 2 && step % OBSTACLE_EVERY === 0 ? npcs[(step / OBSTACLE_EVERY) % NPCS].route : [];
    if (route.length) scene.addObstacle({ ...route[route.length >> 1], radius: 10 });
    simulation.step(FRAME);
    return npcs.some(({ progress }) => progress === 'planning');
  });
  return isPlanning.lastIndexOf(true) + 2;
}

export const planning: Row = {
  title: 'A step while NPCs plan',
  async measure({ largest, rounds, clock, folder }) {
    const side = Math.max(64, Math.round(largest / 4));
    const [lines, slowest]: [string[][], number[]] = [[], []];
    for (const [name, objectsOf] of Object.entries({ roads, trees })) {
      const pack = await packOf(writeObjectMap(path.join(folder, `${name}.tmj`), side, objectsOf(side * TILE)));
      const laps = new Laps(clock);
      const waits = Array.from({ length: rounds }, () => play(pack, side * TILE, laps));
      lines.push([name, ...[laps.mean, laps.percentile99, percentile(waits, 50)].map(figure)]);
      slowest.push(laps.percentile99);
    }
    const worst = Math.max(...slowest);
    return {
      columns: [`${side} x ${side} tiles`, 'mean, ms', '99th percentile, ms', `steps until ${NPCS} have routes`],
      lines,
      verdicts: [
        {
          target: `${TARGET_MILLISECONDS} ms at the 99th percentile`,
          measured: `${figure(worst)} ms`,
          met: worst <= TARGET_MILLISECONDS,
        },
      ],
    };
  },
};

// Bakes one map in a process of its own, so that the peak of memory is that bake's: bake-alone.js MAP ROUNDS CLOCK
import { openProject } from 'polku';
import { bakeOneBody } from '../polku.ts';
import { processorClock, quickest, timed, wallClock } from './timing.ts';

export interface LoneBake {
  milliseconds: number;
  polygons: number;
  /** Of the whole process. */
  peakBytes: number;
  /** Over what Node and the library took before the map was opened. */
  addedBytes: number;
}

const [file, rounds, clockName] = process.argv.slice(2);
const clock = clockName === 'processor' ? processorClock : wallClock;
const before = process.memoryUsage.rss();
const project = await openProject(file);
const first = await timed(clock, async () => (await bakeOneBody(project)).polygonCount);
const peakBytes = 1024 * process.resourceUsage().maxRSS;
const [later] = await quickest(clock, Number(rounds) - 1, [() => bakeOneBody(project)]);
const figures: LoneBake = {
  milliseconds: Math.min(first.time, later),
  polygons: first.result,
  peakBytes,
  addedBytes: peakBytes - before,
};
console.log(JSON.stringify(figures));

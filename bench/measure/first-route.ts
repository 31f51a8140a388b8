// Times routes across a pack's scene in a process of its own, so that the first is on cold code: first-route.js PACK
import fs from 'node:fs';
import { loadPack } from 'polku/runtime';
import { seededRandom } from '../../core/random.ts';
import { mean } from './timing.ts';

export interface FirstRoute {
  /** In milliseconds. The first includes reading the mesh from the pack. */
  first: number;
  later: number;
}

const LATER_ROUTES = 20;

const scene = loadPack(fs.readFileSync(process.argv[2])).scene();
const random = seededRandom(6);
const near = (share: number) => scene.bounds.right * (share + 0.05 * random());
const [first, ...later] = Array.from({ length: 1 + LATER_ROUTES }, () => {
  const start = performance.now();
  const { status } = scene.navigator().findPath({ x: near(0.1), y: near(0.1) }, { x: near(0.85), y: near(0.8) });
  if (status !== 'complete') throw new Error(`A route across the scene is ${status}.`);
  return performance.now() - start;
});
const figures: FirstRoute = { first, later: mean(later) };
console.log(JSON.stringify(figures));

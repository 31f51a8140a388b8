// What a pack saves over baking. After `npm run build`: node bench/pack-speed.mjs MAP...
import path from 'node:path';
import { bakeProject, openProject, writePack } from 'polku';
import { loadPack } from 'polku/runtime';

const RUNS = 7;

async function quickest(work) {
  let [least, result] = [Infinity, null];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    result = await work();
    least = Math.min(least, performance.now() - start);
  }
  return { time: least.toFixed(0), result };
}

/** A query for each agent type, so that no mesh is left to be prepared later. */
function loadForPlay(bytes) {
  const pack = loadPack(bytes);
  return pack.agentTypes.map(({ name }) => pack.scene().navigator(name).areaAt({ x: 0, y: 0 }));
}

console.log('| map | polygons | pack, MB | bake, ms | write, ms | load, ms | load and first queries, ms |');
console.log('|---|---|---|---|---|---|---|');
for (const file of process.argv.slice(2)) {
  const project = await openProject(file);
  const bake = await quickest(() => bakeProject(project));
  const write = await quickest(() => writePack(bake.result));
  const load = await quickest(() => loadPack(write.result));
  const play = await quickest(() => loadForPlay(write.result));
  const sizes = [bake.result.polygonCount.toLocaleString('en-US'), (write.result.length / 1e6).toFixed(1)];
  console.log(`| ${[path.parse(file).name, ...sizes, bake.time, write.time, load.time, play.time].join(' | ')} |`);
}

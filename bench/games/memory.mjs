// Prints the bytes that a loaded pack holds on to, in the heap and in array buffers. It needs --expose-gc.
import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadPack } from 'polku/runtime';

const ROUTES = 20;

async function bytesInUse() {
  // Array buffers are freed a little after the collection that finds them.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await nextTurn();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Finds routes across the scene, so that it holds what a game's would. */
function use(scene) {
  const { left, top, right, bottom } = scene.bounds;
  const navigator = scene.navigator();
  for (let route = 0; route < ROUTES; route++) {
    const share = (route + 0.5) / ROUTES;
    const from = { x: left + share * (right - left), y: (2 * top + bottom) / 3 };
    navigator.findPath(from, { x: right - share * (right - left), y: (top + 2 * bottom) / 3 });
  }
}

const load = () => loadPack(fs.readFileSync(process.argv[2]));
const before = await bytesInUse();
const pack = load();
const loaded = (await bytesInUse()) - before;
use(pack.scene());
const oneScene = (await bytesInUse()) - before;
for (const name of pack.sceneNames) use(pack.scene(name));
const allScenes = (await bytesInUse()) - before;
for (const name of pack.sceneNames.slice(1)) pack.unloadScene(name);
const unloaded = (await bytesInUse()) - before;
// Reading the pack here keeps it alive through the last measurement.
console.log(JSON.stringify({ name: pack.name, loaded, oneScene, allScenes, unloaded }));

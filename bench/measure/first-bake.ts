// Prints the milliseconds of a process's first bake: first-bake.js MAP polku|recast CLOCK
// Loading the code and reading the map are left out for both, and so is compiling Recast's WebAssembly module.
import { readGrid } from '../maps/bench-map.ts';
import { processorClock, timed, wallClock } from './timing.ts';

const [file, baker, clockName] = process.argv.slice(2);

async function prepare(): Promise<() => unknown> {
  if (baker === 'recast') {
    const [{ RecastMesh }, grid] = [await import('../peers/recast.ts'), readGrid(file)];
    return () => new RecastMesh({ grid });
  }
  const [{ openProject }, { bakeOneBody }] = [await import('polku'), await import('../polku.ts')];
  const project = await openProject(file);
  return () => bakeOneBody(project);
}

console.log((await timed(clockName === 'processor' ? processorClock : wallClock, await prepare())).time);

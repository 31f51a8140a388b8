// Measures whole games: the pack's size, the time to export it, and the memory to load it.
// npm run bench:games -- GAME... [--cpu] [--no-editor]   A GAME is a folder of maps or a Tiled world.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fail, readJson } from '../../scripts/run.mjs';
import { artistSaves, copyOf } from './artist.mjs';
import { timeExportOnSave } from './editor.mjs';
import { memoryOf, timePolku } from './processes.mjs';
import { withWatch } from './watch.mjs';

const ROUNDS = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cpu: { type: 'boolean' }, 'no-editor': { type: 'boolean' } },
});
const clock = values.cpu ? 'cpu' : 'wall';

const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const quickest = (runs) => runs.toSorted((a, b) => a[clock] - b[clock])[0];
const sumOf = (a, b) => ({ wall: a.wall + b.wall, cpu: a.cpu + b.cpu });
const seconds = (time) => `${time[clock].toFixed(1)} s`;

/** Without the cache, and without the record of what was imported. */
function projectBytes(project) {
  const names = fs.readdirSync(project, { recursive: true }).filter((name) => !/^(\.|sources[\\/])/.test(name));
  const files = names.map((name) => fs.statSync(path.join(project, name))).filter((stats) => stats.isFile());
  return files.reduce((sum, { size }) => sum + size, 0);
}

function changeJson(file, change) {
  const json = JSON.parse(fs.readFileSync(file, 'utf8'));
  change(json);
  fs.writeFileSync(file, JSON.stringify(json));
  return json;
}

async function measure(game, folder, usesEditor) {
  const [project, pack] = ['project', 'game.pack'].map((name) => path.join(folder, name));
  const maps = copyOf(game, folder);
  timePolku('import', maps, '-o', project);
  const folderBytes = projectBytes(project);
  const timeExport = (...options) => timePolku('export', project, '-o', pack, '--threads', '1', ...options);
  const packSize = () => {
    const { size } = fs.statSync(pack);
    return `${mebibytes(size)}, ${(size / folderBytes).toFixed(2)}x`;
  };

  // The largest scene is the one that is changed and loaded. It goes first, so that the editor opens it.
  const sizeOf = (scene) => fs.statSync(path.join(project, scene)).size;
  const { scenes } = changeJson(path.join(project, 'project.polku'), (settings) => {
    settings.scenes.sort((a, b) => sizeOf(b) - sizeOf(a));
    settings.exportOnSave = '../game.pack';
  });
  const widenLargest = () =>
    changeJson(path.join(project, scenes[0]), (scene) => {
      scene.bounds.right += scene.tileWidth;
    });

  const figures = { scenes: scenes.length, 'project folder': mebibytes(folderBytes) };
  const first = timeExport();
  figures.pack = packSize();
  const memory = memoryOf(pack);
  timeExport('--no-indexes');
  figures['pack with `--no-indexes`'] = packSize();
  figures['first export'] = seconds(first);
  const later = Array.from({ length: ROUNDS }, () => {
    widenLargest();
    return timeExport();
  });
  figures['export after a change to one map'] = seconds(quickest(later));
  const artistSave = artistSaves(path.resolve(project, readJson(path.join(project, scenes[0])).source.path));
  const update = () => {
    artistSave();
    return timePolku('import', maps, '-o', project, '--update');
  };
  const updated = Array.from({ length: ROUNDS }, () => sumOf(update(), timeExport()));
  figures["an artist's save, through `import --update` and `export`"] = seconds(quickest(updated));
  await withWatch(project, pack, async (timeUntilExported) => {
    const times = { saves: [], updates: [] };
    for (let round = 0; round < ROUNDS; round++) {
      times.saves.push(await timeUntilExported(widenLargest));
      times.updates.push(await timeUntilExported(update));
    }
    figures['`export --watch`, from a save to the pack'] = seconds(quickest(times.saves));
    figures["an artist's save, through `import --update` and `--watch`"] = seconds(quickest(times.updates));
  });
  if (usesEditor) {
    const [firstSave, ...laterSaves] = await timeExportOnSave(project, pack, 1 + ROUNDS);
    figures['in the editor, from the first Save to the pack'] = seconds(firstSave);
    figures['from a later Save to the pack'] = seconds(quickest(laterSaves));
  }
  figures['memory of the loaded pack'] = mebibytes(memory.loaded);
  figures['with one scene in use'] = mebibytes(memory.oneScene);
  figures['with every scene in use'] = mebibytes(memory.allScenes);
  figures['with all but one unloaded again'] = mebibytes(memory.unloaded);
  return figures;
}

// npm runs scripts in the project's root, but the games are named from where it was called.
const games = positionals.map((game) => path.resolve(process.env.INIT_CWD ?? '.', game));
if (!games.length) fail('Name a folder of maps or a Tiled world: npm run bench:games -- GAME...');

const load = os.loadavg()[0].toFixed(1);
console.log(`Node ${process.version}, ${os.cpus()[0].model}, ${os.availableParallelism()} cores, load ${load}\n`);
const columns = [];
for (const game of games) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-bench-'));
  try {
    columns.push(await measure(game, folder, !values['no-editor']));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
printRow(['', ...games.map((game) => game.split(path.sep).slice(-2).join('/'))]);
console.log(`|---|${'--:|'.repeat(games.length)}`);
for (const name of Object.keys(columns[0])) printRow([name, ...columns.map((figures) => figures[name])]);

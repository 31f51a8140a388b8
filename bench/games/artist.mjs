// Stands in for an artist who works on the game's maps in Tiled.
import fs from 'node:fs';
import path from 'node:path';
import { readJson } from '../../scripts/run.mjs';
import { timePolku } from './processes.mjs';

/** Copies every file that an import of the game reads, so that one can be changed. Returns the game's new path. */
export function copyOf(game, folder) {
  const trial = path.join(folder, 'trial');
  timePolku('import', game, '-o', trial);
  const moved = (file) => path.join(folder, 'art', path.relative(path.parse(file).root, file));
  const read = Object.keys(readJson(path.join(trial, 'sources/index.json')).files);
  for (const file of read.map((each) => path.resolve(trial, each)).filter(fs.existsSync)) fs.cpSync(file, moved(file));
  return moved(game);
}

/** Returns a function that saves the .tmx map with one more collider. */
export function artistSaves(map) {
  let id = 1_000_000;
  return () => {
    const collider = `<object id="${++id}" type="collider" x="${40 * (id % 100)}" y="64" width="32" height="32"/>`;
    const text = fs.readFileSync(map, 'utf8');
    if (!text.includes('</objectgroup>')) throw new Error(`${map} must be a .tmx map with an object layer.`);
    fs.writeFileSync(map, text.replace('</objectgroup>', `${collider}</objectgroup>`));
  };
}

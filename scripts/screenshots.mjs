// `npm run screenshots`: draws docs/images and the start screen's cards anew, by running the browser tests that take them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fail, inRoot, toolOf, tryNode } from './run.mjs';

/** Each version of a picture stays in the repository's history. */
const MOST_BYTES = 2_700_000;

const taken = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-screenshots-'));
process.on('exit', () => fs.rmSync(taken, { recursive: true, force: true }));

const env = { ...process.env, POLKU_SCREENSHOTS: taken };
const passed =
  tryNode(inRoot('scripts/build.mjs'), []) &&
  tryNode(toolOf('@playwright/test', 'playwright'), ['test', '--grep', '@docs'], { env });
if (!passed) fail('The pictures could not be taken. docs/images is as it was.');

const names = fs.readdirSync(taken);
const bytes = names.reduce((sum, name) => sum + fs.statSync(path.join(taken, name)).size, 0);
if (bytes > MOST_BYTES) fail(`The pictures take ${bytes} bytes, and may take ${MOST_BYTES}. docs/images is as it was.`);
const folderOf = (name) => (name.endsWith('.webp') ? 'renderer/shell' : 'docs/images');
for (const name of names) fs.copyFileSync(path.join(taken, name), inRoot(`${folderOf(name)}/${name}`));
console.log(`Wrote ${names.join(', ')} : ${Math.round(bytes / 1000)} kB.`);

// `npm run screenshots`: draws every picture in docs/images anew, by running the browser tests that take them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fail, inRoot, toolOf, tryNode } from './run.mjs';

/** Each version of a picture stays in the repository's history. */
const MOST_BYTES = 1_500_000;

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
fs.cpSync(taken, inRoot('docs/images'), { recursive: true });
console.log(`Wrote ${names.join(', ')} to docs/images: ${Math.round(bytes / 1000)} kB.`);

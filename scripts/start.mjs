// `npm start`: installs, builds and opens the editor. Arguments go to `polku edit`, as in `npm start -- --browser`.
import fs from 'node:fs';
import path from 'node:path';
import { ensureInstalled, fail, inRoot, tryNode } from './run.mjs';

ensureInstalled();
console.log('Building...');
if (!tryNode(inRoot('scripts/build.mjs'), [])) fail('The build failed.');

const args = process.argv.slice(2);
const namesInput = args.some((argument, i) => !argument.startsWith('-') && args[i - 1] !== '--port');
const samples = inRoot('resources/samples');
const sample = namesInput ? [] : [path.join(samples, fs.readdirSync(samples).sort()[0])];
const cwd = process.env.INIT_CWD ?? process.cwd();
process.exitCode = tryNode(inRoot('dist/node/cli.js'), ['edit', ...sample, ...args], { cwd }) ? 0 : 1;

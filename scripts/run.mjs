// Shared by the scripts, which run on a bare clone and on any system: Node's own modules only, and no shell.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const inRoot = (...names) => path.join(ROOT, ...names);
export const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The entries of `table` that the script's arguments name, or all of them. */
export function chosenFrom(table, noun) {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !Object.hasOwn(table, name));
  if (unknown) fail(`There is no ${noun} "${unknown}". There are: ${Object.keys(table).join(', ')}.`);
  return Object.entries(table).filter(([name]) => !wanted.length || wanted.includes(name));
}

/** Runs a Node program, and tells whether it succeeded. */
export function tryNode(program, args, options) {
  return spawnSync(process.execPath, [program, ...args], { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** The program behind a command that an installed package offers. */
export function toolOf(packageName, command = packageName) {
  const { bin } = readJson(inRoot('node_modules', packageName, 'package.json'));
  return inRoot('node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}

function tryNpm(...args) {
  const npm = process.env.npm_execpath;
  if (!npm) fail('Run this through npm, as `npm start` or `npm test`.');
  return tryNode(npm, args);
}

/** Installs the locked packages, unless each that package.json names is there at its version. */
export function ensureInstalled() {
  const { dependencies, devDependencies } = readJson(inRoot('package.json'));
  const isInstalled = ([name, version]) => {
    const manifest = inRoot('node_modules', name, 'package.json');
    return fs.existsSync(manifest) && readJson(manifest).version === version;
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.log('Installing packages...');
  // No package needs its install script, and skipping ours saves building twice.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!tryNpm('ci', ...flags)) fail('The packages could not be installed.');
}

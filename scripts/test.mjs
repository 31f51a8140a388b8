// `npm test`: installs what is missing, then runs every check, or only those named: npm test -- lint unit
import { findChromium } from './chromium.mjs';
import { chosenFrom, ensureInstalled, fail, inRoot, toolOf, tryNode } from './run.mjs';

const NO_BROWSER = `The browser tests need Chromium, Chrome or Edge, and none was found or could be downloaded.
Install one (Debian: sudo apt install chromium; macOS: brew install --cask google-chrome),
or set CHROMIUM to the path of its program.`;

const playwright = (...args) => tryNode(toolOf('@playwright/test', 'playwright'), args);
const vitest = (project) => tryNode(toolOf('vitest'), ['run', '--project', project]);

let isBuilt;
/** Once a run, and only for the steps that need it. */
function build() {
  isBuilt ??= tryNode(inRoot('scripts/build.mjs'), []);
  return isBuilt;
}

/** Tells the tests which browser to use, through CHROMIUM. */
async function provideBrowser() {
  const given = process.env.CHROMIUM;
  if (!given && !(await findChromium())) playwright('install', '--no-shell', 'chromium');
  const browser = await findChromium();
  if (browser) process.env.CHROMIUM = browser;
  else console.error(given ? `CHROMIUM names ${given}, and there is no such file.` : NO_BROWSER);
  return Boolean(browser);
}

const STEPS = {
  lint: () => tryNode(inRoot('scripts/lint.mjs'), []),
  types: () => tryNode(inRoot('scripts/typecheck.mjs'), []),
  build,
  unit: () => vitest('unit'),
  built: () => build() && vitest('built'),
  cpp: () => vitest('cpp'),
  e2e: async () => build() && (await provideBrowser()) && playwright('test'),
};

const steps = chosenFrom(STEPS, 'step');
ensureInstalled();
const failed = [];
for (const [name, run] of steps) {
  console.log(`\n== ${name}`);
  if (!(await run())) failed.push(name);
}
if (failed.length) fail(`Failed: ${failed.join(', ')}. To run again: npm test -- ${failed.join(' ')}`);
console.log(`\nPassed: ${steps.map(([name]) => name).join(', ')}.`);

// Compiles the library and its programs before the tests. The folder is kept, so that the next run is quick.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('.', import.meta.url));
const BUILD = fileURLToPath(new URL('../build', import.meta.url));

function cmake(...args) {
  const { status, stdout, stderr, error } = spawnSync('cmake', args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`cmake ${args.join(' ')} failed.\n${error?.message ?? stdout + stderr}`);
}

export default function compile({ provide }) {
  const isRequired = Boolean(process.env.CI);
  const missing = ['cmake', 'flatc'].filter((program) => spawnSync(program, ['--version']).error);
  if (missing.length && !isRequired) {
    console.warn(`The C++ tests are skipped: they need ${missing.join(' and ')}.`);
    provide('cppBuild', '');
    return;
  }
  cmake('-S', SOURCE, '-B', BUILD, `-DREQUIRE_SANITIZERS=${isRequired ? 'ON' : 'OFF'}`);
  cmake('--build', BUILD);
  provide('cppBuild', BUILD);
}

// `npm run bench`. The benchmark is bundled and run by plain Node, since a module runner would slow what it times.
import { spawnSync } from 'node:child_process';
import { build } from 'vite';
import { inRoot, ROOT } from '../scripts/run.mjs';

const OUTPUT = inRoot('bench/built');

await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    target: 'es2023',
    outDir: OUTPUT,
    rolldownOptions: {
      input: {
        main: 'bench/main.ts',
        'first-route': 'bench/measure/first-route.ts',
        'first-bake': 'bench/measure/first-bake.ts',
        'bake-alone': 'bench/measure/bake-alone.ts',
      },
      external: ['polku', 'polku/runtime'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
// npm runs scripts in the project's root, but the maps are named from where it was called.
const options = { cwd: process.env.INIT_CWD, stdio: 'inherit' };
process.exitCode = spawnSync(process.execPath, [`${OUTPUT}/main.js`, ...process.argv.slice(2)], options).status ?? 1;

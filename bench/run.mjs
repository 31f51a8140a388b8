// `npm run bench`. The benchmark is bundled and run by plain Node, since a module runner would slow what it times.
import { build } from 'vite';
import { inRoot, ROOT, tryNode } from '../scripts/run.mjs';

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
      input: { main: 'bench/main.ts', 'bake-alone': 'bench/measure/bake-alone.ts' },
      external: ['polku', 'polku/runtime'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
process.exitCode = tryNode(`${OUTPUT}/main.js`, process.argv.slice(2)) ? 0 : 1;

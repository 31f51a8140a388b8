// Builds everything into dist/, or only the parts named: node scripts/build.mjs editor
import fs from 'node:fs';
import { build } from 'vite';
import { codeHashDefinition } from './code-hash.mjs';
import { chosenFrom, fail, inRoot, ROOT, readJson, toolOf, tryNode } from './run.mjs';

const QUIET = { root: ROOT, configFile: false, logLevel: 'warn', publicDir: false, define: codeHashDefinition() };

const INSTALLED = Object.keys(readJson(inRoot('package.json')).dependencies);

/**
 * Libraries are bundled, since Node takes 0.2 s to load their many files, most of which a bundle leaves out. Only those
 * that need files of their own are installed with ours, unless the bundle must stand alone in the desktop app.
 */
function bundle(folder, input, { standalone = false, format = 'es', emptyOutDir = true } = {}) {
  const fileName = `[name].${format === 'cjs' ? 'cjs' : 'js'}`;
  return build({
    ...QUIET,
    ssr: { noExternal: true, external: standalone ? ['electron'] : INSTALLED },
    build: {
      ssr: true,
      target: 'es2023',
      outDir: inRoot('dist', folder),
      emptyOutDir,
      license: emptyOutDir && { fileName: 'licenses.md' },
      rolldownOptions: { input, output: { format, entryFileNames: fileName, chunkFileNames: '[name]-[hash].js' } },
    },
  });
}

const PARTS = {
  async node() {
    await bundle('node', {
      cli: 'app/cli/main.ts',
      library: 'app/library/index.ts',
      'job-thread': 'app/threads/job-thread.ts',
    });
    fs.chmodSync(inRoot('dist/node/cli.js'), 0o755);
  },
  // One file with no imports, which a page or a worker can load as it is.
  runtime: () =>
    build({
      ...QUIET,
      build: {
        target: 'es2023',
        outDir: inRoot('dist/runtime'),
        sourcemap: true,
        rolldownOptions: { output: { minify: true } },
        license: { fileName: 'licenses.md' },
        lib: { entry: inRoot('core/index.ts'), formats: ['es'], fileName: 'index' },
      },
    }),
  types() {
    fs.rmSync(inRoot('dist/types'), { recursive: true, force: true });
    if (!tryNode(toolOf('typescript', 'tsc'), ['-p', 'app/library/tsconfig.types.json'])) {
      fail('The type declarations could not be written.');
    }
  },
  async desktop() {
    await bundle('desktop', { main: 'app/desktop/main.ts' }, { standalone: true });
    // A sandboxed preload must be CommonJS.
    await bundle(
      'desktop',
      { preload: 'app/desktop/preload.ts' },
      { standalone: true, format: 'cjs', emptyOutDir: false },
    );
  },
  editor: () => build({ configFile: inRoot('renderer/vite.config.ts'), logLevel: 'warn', define: QUIET.define }),
};

for (const [, buildPart] of chosenFrom(PARTS, 'part')) await buildPart();

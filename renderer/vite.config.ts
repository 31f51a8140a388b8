import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Paths are from the repository's root, where the build runs.
export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: 'es2023',
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    // The editor is read from disk, never over a network.
    chunkSizeWarningLimit: 4000,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // A directive in a dependency, such as "use no memo", is for other tools than this build.
      onLog: (level, log, report) => {
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
});

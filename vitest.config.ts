import os from 'node:os';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { codeHashDefinition } from './scripts/code-hash.mjs';

/** These try what `npm run build` has made, as a user gets it. */
const BUILT = '{app,scripts,sdk,bench}/**/*.built.test.ts';
/** These drive the C++ runtime, which their setup compiles once. */
const CPP = 'sdk/cpp/*.test.ts';
const UNIT = '{core,app,renderer,scripts,sdk,bench}/**/*.test.{ts,tsx}';

export default defineConfig({
  define: codeHashDefinition(),
  test: {
    // No test asserts speed, so these only have to catch a hang on a slow machine.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The default leaves one core free, which on a two-core machine is half.
    maxWorkers: '100%',
    // An export notes its files in Polku's home folder, which must not be the user's own.
    env: { POLKU_HOME: path.join(os.tmpdir(), 'polku-test-home') },
    projects: [
      { extends: true, test: { name: 'unit', include: [UNIT], exclude: [BUILT, CPP, '**/node_modules'] } },
      { extends: true, test: { name: 'built', include: [BUILT] } },
      { extends: true, test: { name: 'cpp', include: [CPP], globalSetup: 'sdk/cpp/testing/compile.ts' } },
    ],
  },
});

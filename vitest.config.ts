import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,app,renderer,scripts}/**/*.test.{ts,tsx}'],
    // No test asserts speed, so this only has to catch a hang on a slow machine.
    testTimeout: 120_000,
  },
});

import { inRoot, toolOf, tryNode } from './run.mjs';

const results = [
  tryNode(toolOf('@biomejs/biome', 'biome'), ['check', '--error-on-warnings', '.']),
  tryNode(inRoot('scripts/run-typescript.mjs'), ['scripts/check-imports.ts']),
];
process.exitCode = results.every(Boolean) ? 0 : 1;

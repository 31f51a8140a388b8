// Runs a TypeScript script, which Node 20 cannot do by itself: node scripts/run-typescript.mjs SCRIPT
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

await runnerImport(resolve(process.argv[2]), { configFile: false });

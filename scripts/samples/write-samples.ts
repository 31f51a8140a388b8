// Draws the sample projects into resources/samples, replacing what is there.
// Run with: node scripts/run-typescript.mjs scripts/samples/write-samples.ts
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SAMPLES, sampleFiles } from './sample-files.ts';

for (const [name, build] of Object.entries(SAMPLES)) {
  const folder = fileURLToPath(new URL(`../../resources/samples/${name}`, import.meta.url));
  const files = sampleFiles(build());
  rmSync(folder, { recursive: true, force: true });
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

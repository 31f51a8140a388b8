// Freezes the current version of the pack format: its schema and three packs. Those already there are left alone.
// Run with: node scripts/run-typescript.mjs scripts/freeze-pack-fixture.ts
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { PACK_VERSION } from '../core/pack/header.ts';
import { bakedYard } from '../core/pack/testing/baked-yard.ts';
import { everyFeature } from '../core/pack/testing/every-feature.ts';
import { indexedMaze } from '../core/pack/testing/indexed-maze.ts';
import { writePack } from '../core/pack/write.ts';

const FIXTURES = {
  '.fbs': () => readFileSync(new URL('../resources/schemas/pack.fbs', import.meta.url)),
  '.pack': () => writePack(bakedYard()),
  '-fields.pack': () => writePack(everyFeature()),
  '-indexes.pack': () => writePack(indexedMaze()),
};

for (const [ending, bytes] of Object.entries(FIXTURES)) {
  const name = `version-${PACK_VERSION}${ending}`;
  const file = new URL(`../core/pack/fixtures/${name}`, import.meta.url);
  const isFrozen = existsSync(file);
  if (!isFrozen) writeFileSync(file, bytes());
  console.log(isFrozen ? `${name} is frozen already.` : `Wrote ${name}.`);
}

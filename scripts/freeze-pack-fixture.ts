// Writes the current format version's fixtures. Once a version is released, they are never written again.
// Run with: node scripts/run-typescript.mjs scripts/freeze-pack-fixture.ts
import { writeFileSync } from 'node:fs';
import { PACK_VERSION } from '../core/formats/pack/header.ts';
import { bakedYard } from '../core/formats/pack/testing/baked-yard.ts';
import { everyFeature } from '../core/formats/pack/testing/every-feature.ts';
import { indexedMaze } from '../core/formats/pack/testing/indexed-maze.ts';
import { writePack } from '../core/formats/pack/write.ts';

const fixture = (name: string) => new URL(`../core/formats/pack/fixtures/${name}.pack`, import.meta.url);
writeFileSync(fixture(`version-${PACK_VERSION}`), writePack(bakedYard()));
writeFileSync(fixture(`version-${PACK_VERSION}-fields`), writePack(everyFeature()));
writeFileSync(fixture(`version-${PACK_VERSION}-indexes`), writePack(indexedMaze()));

// Writes the current format version's fixture. Once a version is released, its fixture is never written again.
// Run with: node scripts/run-typescript.mjs scripts/freeze-pack-fixture.ts
import { writeFileSync } from 'node:fs';
import { PACK_VERSION } from '../core/formats/pack/header.ts';
import { everyFeature } from '../core/formats/pack/testing/every-feature.ts';
import { writePack } from '../core/formats/pack/write.ts';

const fixture = new URL(`../core/formats/pack/fixtures/version-${PACK_VERSION}.pack`, import.meta.url);
writeFileSync(fixture, writePack(everyFeature()));

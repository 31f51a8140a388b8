// These files were written by a released version, and stand for what its users have stored. They never change.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SHA_256 = {
  'core/formats/native/fixtures/version-1/project.polku':
    '1a39bbf7240179919223ad424313a24280d2b9d97b0544fbbc4206f474f68f2e',
  'core/formats/native/fixtures/version-1/project.schema.json':
    '6a6e56cb9e19cfad58bb5240ca32337d3c9690ef0c02dba5cc7a8dc06e750dc4',
  'core/formats/native/fixtures/version-1/project-scene.schema.json':
    'c8977d095dab1dd9598ba8d2e7385a356f4a330a3bc90dd22e47ee914caeabdc',
  'core/formats/native/fixtures/version-1/scenes/cellar.json':
    '51fc748b0ccb850223afa6741844c221a49154fbfbafacaaa4ab51e5150fe4c4',
  'core/formats/native/fixtures/version-1/scenes/yard.json':
    '64779c51b1a51ca8aac5889e622e3cad5675f79b56778becd5a2ee1394d22f7e',
  'core/pack/fixtures/version-1-fields.pack': '6040936c327ac37b11e4cb4b9c5bb54a2fcdb1565c5018b60c55596d49f27a6e',
  'core/pack/fixtures/version-1-indexes.pack': '1f96c0957f34c1554d543db7b8f565b30c93b9d975bdd79f8476676a9f32b1f0',
  'core/pack/fixtures/version-1.fbs': 'f5a889f9a1351fce1aef9454864c19d3e7267e6e27f9d8ecc869c610f1787dc4',
  'core/pack/fixtures/version-1.pack': 'a519972b6d81a9d3fa2d662c969677f5b53ac92fb9b2c1034895aca0fc2950d8',
};

test.each(Object.entries(SHA_256))('%s is as it was released', (path, hash) => {
  const bytes = readFileSync(new URL(`../../${path}`, import.meta.url));
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(hash);
});

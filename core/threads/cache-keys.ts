import { encodeMessage } from '../protocol/message.ts';
import type { Project } from '../scene/project.ts';
import { usedTilesetIds } from '../scene/used-tilesets.ts';

/** The build sets it: see scripts/code-hash.mjs. */
declare const POLKU_CODE_HASH: string;
/** Changes with any change to Polku's own code. */
export const CODE_HASH = POLKU_CODE_HASH;

/**
 * Whether a field is part of every scene's key. It must be if a bake or an index reads it, or the cache would give old
 * results. A new field of `Project` does not compile until it is listed here.
 */
const IS_IN_EVERY_KEY: Record<keyof Project, boolean> = {
  areaTypes: true,
  linkArea: true,
  surfaces: true,
  agentTypes: true,
  // A key has only its own scene, and the tilesets that this uses.
  scenes: false,
  tilesets: false,
  name: false,
  tileRuleSets: false,
  homeSurface: false,
  npcs: false,
  prefabs: false,
  stamps: false,
  objectTypes: false,
  enums: false,
  replacements: false,
  exportOnSave: false,
  source: false,
  dismissed: false,
  properties: false,
  foreign: false,
};

async function hashOf(value: object): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', encodeMessage(value)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The document is never changed in place, so the next export of an editor or of `--watch` hashes only what is new. */
const knownHashes = new WeakMap<object, Promise<string>>();

function hashOfPart(part: object): Promise<string> {
  const hash = knownHashes.get(part) ?? hashOf(part);
  knownHashes.set(part, hash);
  return hash;
}

/** For each scene, a hash of all that its meshes and indexes are made from, Polku's own code included. */
export async function cacheKeysOf(project: Project, code = CODE_HASH): Promise<string[]> {
  const fields = Object.keys(IS_IN_EVERY_KEY) as (keyof Project)[];
  const settings = await hashOf([code, ...fields.filter((name) => IS_IN_EVERY_KEY[name]).map((name) => project[name])]);
  // Each reading of a project copies its scenes and tilesets to set their links, and shares only their large parts.
  const tilesets = await Promise.all(
    project.tilesets.map(async ({ source: _, tiles, ...rest }) => ({
      id: rest.id,
      hash: await hashOf([rest, await hashOfPart(tiles)]),
    })),
  );
  return Promise.all(
    project.scenes.map(async (scene) => {
      const { source: _, instances: _instances, prefabBases: _bases, layers, ...rest } = scene;
      const used = tilesets.filter(({ id }) => usedTilesetIds(scene).has(id));
      return hashOf([settings, rest, await hashOfPart(layers), used]);
    }),
  );
}

import { encodeMessage } from '../protocol/message.ts';
import type { Project } from '../scene/project.ts';
import { usedTilesetIds } from '../scene/used-tilesets.ts';

/** The build sets it: see scripts/code-hash.mjs. */
declare const POLKU_CODE_HASH: string;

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
  homeSurface: false,
  npcs: false,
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

/** For each scene, a hash of all that its meshes and indexes are made from, Polku's own code included. */
export async function cacheKeysOf(project: Project, code = POLKU_CODE_HASH): Promise<string[]> {
  const fields = Object.keys(IS_IN_EVERY_KEY) as (keyof Project)[];
  const settings = await hashOf([code, ...fields.filter((name) => IS_IN_EVERY_KEY[name]).map((name) => project[name])]);
  const tilesetHashes = await Promise.all(project.tilesets.map(hashOf));
  return Promise.all(
    project.scenes.map((scene) => {
      const used = usedTilesetIds(scene);
      return hashOf([settings, tilesetHashes.filter((_, i) => used.has(project.tilesets[i].id)), scene]);
    }),
  );
}

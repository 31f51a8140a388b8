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

/** The document is never changed in place, so the editor's next export need only read what is new. */
function remembered<Part extends object, Result>(work: (part: Part) => Result): (part: Part) => Result {
  const results = new WeakMap<Part, Result>();
  return (part) => {
    const result = results.get(part) ?? work(part);
    results.set(part, result);
    return result;
  };
}

const hashOfPart = remembered(hashOf);
const tilesetIdsOf = remembered(usedTilesetIds);

/** For each scene, a hash of all that its meshes and indexes are made from, Polku's own code included. */
export async function cacheKeysOf(project: Project, code = POLKU_CODE_HASH): Promise<string[]> {
  const fields = Object.keys(IS_IN_EVERY_KEY) as (keyof Project)[];
  const settings = await hashOf([code, ...fields.filter((name) => IS_IN_EVERY_KEY[name]).map((name) => project[name])]);
  return Promise.all(
    project.scenes.map(async (scene) => {
      const tilesets = project.tilesets.filter(({ id }) => tilesetIdsOf(scene).has(id));
      return hashOf([settings, ...(await Promise.all([scene, ...tilesets].map(hashOfPart)))]);
    }),
  );
}

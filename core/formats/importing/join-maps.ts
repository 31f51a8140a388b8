// Each file is read with ids and names of its own. Here they become those of one project.
import { InputError } from '../../errors.ts';
import { freeName } from '../../scene/edits/names.ts';
import { withTilesetIds } from '../../scene/edits/tileset-ids.ts';
import type { Scene } from '../../scene/project.ts';
import { MAX_TILESET_ID } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { MapContent } from './context.ts';

/** `rank` orders the scenes. Of two with one name, the later is numbered. */
export function joinMaps(contents: readonly MapContent[], rank: (scene: Scene) => number): MapContent {
  const tilesets: Tileset[] = [];
  const unordered = contents.flatMap((content) => {
    const first = Math.max(0, ...tilesets.map(({ id }) => id));
    const ids = new Map(content.tilesets.map(({ id }) => [id, first + id]));
    tilesets.push(...content.tilesets.map((tileset) => ({ ...tileset, id: first + tileset.id })));
    if (tilesets.some(({ id }) => id > MAX_TILESET_ID)) {
      throw new InputError(`Together, the maps are past the limit of ${MAX_TILESET_ID} tilesets.`);
    }
    return content.scenes.map((scene) => withTilesetIds(scene, ids));
  });
  const scenes: Scene[] = [];
  const names = new Set<string>();
  for (const scene of unordered.sort((a, b) => rank(a) - rank(b))) {
    const name = names.has(scene.name) ? freeName(scenes, scene.name) : scene.name;
    names.add(name);
    scenes.push({ ...scene, id: scenes.length + 1, name });
  }
  return { ...contents[0], scenes, tilesets };
}

// Each file is read with ids and names of its own. Here they become those of one project.

import { InputError } from '../../errors.ts';
import { ruleSetsWithTilesetIds, withRuleSetIds } from '../../scene/auto-tiles/references.ts';
import type { TileRuleSet } from '../../scene/auto-tiles/tile-rules.ts';
import { freeName } from '../../scene/edits/names.ts';
import { tileMover, withTilesetIds } from '../../scene/edits/tileset-ids.ts';
import { spareId } from '../../scene/merge/spare-id.ts';
import type { Definitions } from '../../scene/object-types/object-type.ts';
import { mapPictures } from '../../scene/object-types/pictures.ts';
import type { Scene } from '../../scene/project.ts';
import { MAX_TILESET_ID } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { MapContent } from './context.ts';
import { joinDefinitions } from './object-types.ts';

/** Returns the ids that they get. A copy of an LDtk project has the ids and names of the original. */
function addRuleSets(all: TileRuleSet[], added: readonly TileRuleSet[] = []): Map<number, number> {
  const taken = new Set(all.map(({ id }) => id));
  const ids = new Map<number, number>();
  for (const ruleSet of added) {
    const id = taken.has(ruleSet.id) ? spareId(ruleSet, taken) : ruleSet.id;
    ids.set(ruleSet.id, id);
    all.push({ ...ruleSet, id, name: freeName(all, ruleSet.name) });
  }
  return ids;
}

/** `rank` orders the scenes. Of two with one name, the later is numbered. The `known` types outweigh the files'. */
export function joinMaps(
  contents: readonly MapContent[],
  rank: (scene: Scene) => number,
  known: Definitions,
): MapContent {
  const tilesets: Tileset[] = [];
  const definitions = [known];
  const tileRuleSets: TileRuleSet[] = [];
  const unordered = contents.flatMap((content) => {
    const first = Math.max(0, ...tilesets.map(({ id }) => id));
    const ids = new Map(content.tilesets.map(({ id }) => [id, first + id]));
    tilesets.push(...content.tilesets.map((tileset) => ({ ...tileset, id: first + tileset.id })));
    if (tilesets.some(({ id }) => id > MAX_TILESET_ID)) {
      throw new InputError(`Together, the maps are past the limit of ${MAX_TILESET_ID} tilesets.`);
    }
    definitions.push(mapPictures(content, tileMover(ids)));
    const ruleSetIds = addRuleSets(tileRuleSets, ruleSetsWithTilesetIds(content.tileRuleSets, ids));
    return content.scenes.map((scene) => withRuleSetIds(withTilesetIds(scene, ids), ruleSetIds));
  });
  const scenes: Scene[] = [];
  const names = new Set<string>();
  for (const scene of unordered.sort((a, b) => rank(a) - rank(b))) {
    const name = names.has(scene.name) ? freeName(scenes, scene.name) : scene.name;
    names.add(name);
    scenes.push({ ...scene, id: scenes.length + 1, name });
  }
  const { objectTypes: _, enums: __, ...first } = contents.at(0) ?? {};
  return {
    ...first,
    ...joinDefinitions(definitions),
    scenes,
    tilesets,
    ...(tileRuleSets.length > 0 && { tileRuleSets }),
  };
}

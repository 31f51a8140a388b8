// Git merges one file at a time, so a scene may use a value or a rule set that another branch has deleted.
import { CHUNK_CELLS, chunkRange } from '../cells.ts';
import { layersOfKind, type TileLayer } from '../layers.ts';
import type { Project, Scene } from '../project.ts';
import { tileIdOf, tilesetIdOf } from '../tile.ts';
import type { Tileset } from '../tilesets.ts';
import { ruleLayersOf } from './rule-layers.ts';

/** The column and row of one such cell. */
function cellOfLostValue({ cells }: TileLayer, { id, values }: Tileset): string | undefined {
  const sound = new Set([0]);
  let last = 0;
  for (const [key, chunk] of Object.entries(cells)) {
    for (let index = 0; index < chunk.length; index++) {
      if (chunk[index] === last) continue;
      last = chunk[index];
      if (sound.has(last)) continue;
      if (tilesetIdOf(last) === id && !values?.[tileIdOf(last)]) {
        const { left, top } = chunkRange(key);
        return `column ${left + (index % CHUNK_CELLS)}, row ${top + Math.floor(index / CHUNK_CELLS)}`;
      }
      sound.add(last);
    }
  }
  return undefined;
}

export function autoTileWarnings({ tilesets, tileRuleSets }: Project, scene: Scene): string[] {
  const title = ({ name }: { name: string }) => `The layer "${name}" of "${scene.name}"`;
  const ofValues = layersOfKind(scene.layers, 'tiles').flatMap(({ layer }) => {
    const valueSet = layer.values === undefined ? undefined : tilesets.find(({ id }) => id === layer.values);
    const cell = valueSet?.values && cellOfLostValue(layer, valueSet);
    return cell ? `${title(layer)} has a value that was deleted, as at ${cell}. Paint over it or erase it.` : [];
  });
  const ofRules = ruleLayersOf(scene.layers)
    .filter(({ autoTiles }) => !tileRuleSets?.some(({ id }) => id === autoTiles.ruleSet))
    .map(
      (layer) => `${title(layer)} keeps its tiles, but its rule set was deleted. Make the layer plain, or delete it.`,
    );
  return [...ofValues, ...ofRules];
}

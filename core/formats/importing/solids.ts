import { layersOfKind, type TileLayer } from '../../scene/layers.ts';
import { objectSolids } from '../../scene/placement.ts';
import type { Project } from '../../scene/project.ts';
import { makeTile, type Tile, withoutFlips } from '../../scene/tile.ts';
import { counted } from '../text.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { blocks } from './rules/tile-meanings.ts';

function blockingTiles({ tilesets }: Project): Set<Tile> {
  const tiles = tilesets.flatMap(({ id, tiles }) =>
    Object.entries(tiles)
      .filter(([, info]) => blocks(info))
      .map(([tileId]) => makeTile(id, Number(tileId))),
  );
  return new Set(tiles);
}

function countSolidCells(layer: TileLayer, blocking: Set<Tile>): number {
  if (!layer.solid && !blocking.size) return 0;
  let count = 0;
  for (const chunk of Object.values(layer.cells)) {
    for (let i = 0; i < chunk.length; i++) {
      if (chunk[i] && (layer.solid || blocking.has(withoutFlips(chunk[i])))) count++;
    }
  }
  return count;
}

export interface LayerSolids {
  layer: string;
  noun: 'tile' | 'object';
  count: number;
}

/** Counted on the finished project, so it is what the bake sees. Layers of one name count as one. */
export function solidsByLayer(project: Project): LayerSolids[] {
  const blocking = blockingTiles(project);
  const tiles = new Map<string, number>();
  const objects = new Map<string, number>();
  const add = (tally: Map<string, number>, layer: string, count: number) => {
    if (count) tally.set(layer, count + (tally.get(layer) ?? 0));
  };
  for (const { layers } of project.scenes) {
    for (const { layer } of layersOfKind(layers, 'tiles')) add(tiles, layer.name, countSolidCells(layer, blocking));
    for (const { layer, offset } of layersOfKind(layers, 'objects')) {
      const solid = layer.objects.filter((object) => objectSolids({ object, offset }, project.tilesets).length);
      add(objects, layer.name, solid.length);
    }
  }
  const rows = (tally: Map<string, number>, noun: LayerSolids['noun']) =>
    [...tally].map(([layer, count]) => ({ layer, noun, count }));
  return [...rows(tiles, 'tile'), ...rows(objects, 'object')];
}

/** Such as `120 tiles on "Walls"`. */
export function describeSolids({ layer, noun, count }: LayerSolids): string {
  return `${counted(count, noun)} on "${layer}"`;
}

/** A sentence for each layer that the user called not solid, but that holds things which block wherever they lie. */
export function stillSolid(solids: readonly LayerSolids[], rules: RuleSet): string[] {
  return solids
    .filter(({ layer }) => {
      const { rule } = rules.foresee({ kind: 'layer', layer }) ?? {};
      return rule?.kind === 'none' && rule.source.keepOwn;
    })
    .map((row) => `Still solid, by tile or by type rather than by layer: ${describeSolids(row)}.`);
}

const NOTHING_SOLID = 'was taken as solid. Choose the layers or tiles that block.';

export const nothingSolidWarning = (fileName: string) => `Nothing in ${fileName} ${NOTHING_SOLID}`;
export const isNothingSolidWarning = (warning: string) => warning.endsWith(NOTHING_SOLID);

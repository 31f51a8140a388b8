import { layersOfKind, type TileLayer } from '../../scene/layers.ts';
import { objectSolids } from '../../scene/placement.ts';
import type { Project } from '../../scene/project.ts';
import { makeTile, type Tile, withoutFlips } from '../../scene/tile.ts';
import { counted } from '../text.ts';

function blockingTiles({ tilesets }: Project): Set<Tile> {
  const tiles = tilesets.flatMap(({ id, tiles }) =>
    Object.entries(tiles)
      .filter(([, info]) => info.solid || info.shapes.some(({ role }) => role.kind === 'collider'))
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

/** What blocks, such as `120 tiles on "Walls"`. It is counted on the finished project, so it is what the bake sees. */
export function describeSolids(project: Project): string[] {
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
  const phrases = (tally: Map<string, number>, noun: string) =>
    [...tally].map(([layer, count]) => `${counted(count, noun)} on "${layer}"`);
  return [...phrases(tiles, 'tile'), ...phrases(objects, 'object')];
}

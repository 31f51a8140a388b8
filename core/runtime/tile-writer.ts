import type { World } from '../navigation/world/world.ts';
import { type CellGrid, chunkKeyAt, withCells } from '../scene/cells.ts';
import type { Layer, TileLayer } from '../scene/layers.ts';
import type { Tile } from '../scene/tile.ts';

/**
 * Changes tiles one at a time, each in a time that does not grow with the scene. Copying a layer's table of chunks
 * takes longer than a rebake, so a copy that nobody else has seen is written to again.
 */
export class TileWriter {
  private unseen = new WeakMap<CellGrid, Record<string, Uint32Array>>();

  constructor(private readonly world: World) {}

  /** To be called before the layers are handed out, so that what a caller holds never changes. */
  share(): void {
    this.unseen = new WeakMap();
  }

  write(target: TileLayer, column: number, row: number, value: Tile): void {
    const { project, scene, sources } = this.world;
    const key = chunkKeyAt(column, row);
    const before: Uint32Array | undefined = target.cells[key];
    const after: Uint32Array | undefined = withCells(before ? { [key]: before } : {}, [{ column, row, value }])[key];
    if (after === before) return;

    const cells = this.unseen.get(target.cells) ?? { ...target.cells };
    this.unseen.set(cells, cells);
    if (after) cells[key] = after;
    else delete cells[key];
    if (cells === target.cells) sources.noteReplacedChunk(cells, key, before);
    const replace = (layer: Layer): Layer => {
      if (layer === target) return { ...target, cells };
      return layer.kind === 'group' ? { ...layer, layers: layer.layers.map(replace) } : layer;
    };
    this.world.update(project, { ...scene, layers: scene.layers.map(replace) });
  }
}

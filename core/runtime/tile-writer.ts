import type { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { type CellGrid, cellAt, chunkKeyAt, withCells } from '../scene/cells.ts';
import { type Layer, layersOfKind, type TileLayer } from '../scene/layers.ts';
import type { Tile } from '../scene/tile.ts';
import { tilesetOf } from '../scene/tilesets.ts';

interface TileChange {
  layerId: number;
  column: number;
  row: number;
  exported: Tile;
  value: Tile;
}

/**
 * Changes tiles one at a time, each in a time that does not grow with the scene. Copying a layer's table of chunks
 * takes longer than a rebake, so a copy that nobody else has seen is written to again.
 */
export class TileWriter {
  private unseen = new WeakMap<CellGrid, Record<string, Uint32Array>>();
  /** One for each cell that the game has written to. */
  private readonly changes = new Map<string, TileChange>();

  constructor(private readonly navScene: NavScene) {}

  /** To be called before the layers are handed out, so that what a caller holds never changes. */
  share(): void {
    this.unseen = new WeakMap();
  }

  /** A writer for a reloaded nav scene, with these changes made again in the cells that the designer has left alone. */
  repeatedIn(navScene: NavScene): TileWriter {
    const writer = new TileWriter(navScene);
    for (const { layerId, column, row, exported, value } of this.changes.values()) {
      const layer = layersOfKind(navScene.scene.layers, 'tiles').find((each) => each.layer.id === layerId)?.layer;
      const exists = value === 0 || tilesetOf(navScene.project.tilesets, value);
      if (layer && exists && cellAt(layer.cells, column, row) === exported) writer.write(layer, column, row, value);
    }
    return writer;
  }

  write(target: TileLayer, column: number, row: number, value: Tile): void {
    const { project, scene, sources } = this.navScene;
    const key = chunkKeyAt(column, row);
    const before: Uint32Array | undefined = target.cells[key];
    const after: Uint32Array | undefined = withCells(before ? { [key]: before } : {}, [{ column, row, value }])[key];
    if (after === before) return;
    const place = `${target.id} ${column} ${row}`;
    const exported = this.changes.get(place)?.exported ?? cellAt(target.cells, column, row);
    this.changes.set(place, { layerId: target.id, column, row, exported, value });

    const cells = this.unseen.get(target.cells) ?? { ...target.cells };
    this.unseen.set(cells, cells);
    if (after) cells[key] = after;
    else delete cells[key];
    if (cells === target.cells) sources.noteReplacedChunk(cells, key, before);
    const replace = (layer: Layer): Layer => {
      if (layer === target) return { ...target, cells };
      return layer.kind === 'group' ? { ...layer, layers: layer.layers.map(replace) } : layer;
    };
    this.navScene.update(project, { ...scene, layers: scene.layers.map(replace) });
  }
}

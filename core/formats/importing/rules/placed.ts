// The subjects that lie in an imported project.
import type { CellGrid } from '../../../scene/cells.ts';
import { flattenLayers, type ObjectLayer, type PlacedLayer, type TileLayer } from '../../../scene/layers.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import type { Scene } from '../../../scene/project.ts';
import { type Tile, tileIdOf, withoutFlips } from '../../../scene/tile.ts';
import { type Tileset, tilesetOf } from '../../../scene/tilesets.ts';
import { allProperties, ldtkNotes, objectProperties, type Subject, type TileFacts, tileFacts } from './subjects.ts';

export interface SourceLayer<L extends TileLayer | ObjectLayer = TileLayer | ObjectLayer> extends PlacedLayer<L> {
  /** In the source editor. One of LDtk's layers may have become several. */
  name: string;
  /** An IntGrid layer has its values, and may have tiles that show them. */
  intGrid?: 'values' | 'tiles';
}

export function sourceLayers({ layers }: Scene): SourceLayer[] {
  return flattenLayers(layers).flatMap((placed) => {
    const { layer, groups } = placed;
    if (layer.kind !== 'tiles' && layer.kind !== 'objects') return [];
    const source = groups.find(ldtkNotes) ?? layer;
    const isIntGrid = String(ldtkNotes(source)?.__type).trim().toLowerCase() === 'intgrid';
    const intGrid = isIntGrid ? (layer.name === source.name ? 'values' : 'tiles') : undefined;
    return { ...placed, layer, name: source.name, intGrid };
  });
}

/** How many cells hold each tile, whatever its flips. */
export function countTiles(cells: CellGrid): Map<Tile, number> {
  const counts = new Map<Tile, number>();
  for (const chunk of Object.values(cells)) {
    for (let start = 0, end = 0; start < chunk.length; start = end) {
      while (end < chunk.length && chunk[end] === chunk[start]) end++;
      const tile = withoutFlips(chunk[start]);
      if (tile) counts.set(tile, (counts.get(tile) ?? 0) + end - start);
    }
  }
  return counts;
}

/** Describes the tiles and objects of one project as subjects. */
export class SubjectFinder {
  private readonly tiles = new Map<Tile, TileFacts | undefined>();

  constructor(private readonly tilesets: readonly Tileset[]) {}

  private factsOf(tile: Tile): TileFacts | undefined {
    if (!this.tiles.has(tile)) {
      const tileset = tilesetOf(this.tilesets, tile);
      this.tiles.set(tile, tileset && tileFacts(tileset, tileIdOf(tile)));
    }
    return this.tiles.get(tile);
  }

  /** With no layer, it is the tile as its tileset has it. */
  ofTile(tile: Tile, layer?: SourceLayer): Subject {
    const facts = this.factsOf(tile);
    const place = { layer: layer?.name ?? facts?.intGrid?.layer, showsIntGrid: layer?.intGrid === 'tiles' };
    return { kind: 'tile', ...place, className: facts?.className, tile: facts };
  }

  ofObject(object: SceneObject, layer: SourceLayer): Subject {
    const { shape, role } = object;
    const tile = shape.kind === 'prop' ? this.factsOf(withoutFlips(shape.tile)) : undefined;
    const className = object.className || (tile?.className ?? '');
    const properties = objectProperties(allProperties(object), tile);
    const hasOwnRole = !['none', 'collider', 'area'].includes(role.kind);
    return {
      kind: 'object',
      layer: layer.name,
      className,
      properties,
      tile,
      hasOwnRole,
      showsIntGrid: !!layer.intGrid,
    };
  }
}

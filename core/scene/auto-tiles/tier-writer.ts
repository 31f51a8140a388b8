// Writes tiles into the layers that a rule layer consists of.
import { rangeHolds } from '../cell-runs.ts';
import { type CellRange, CHUNK_CELLS, chunkKeyAt, withChunks } from '../cells.ts';
import { newObjectLayer, newTileLayer } from '../defaults.ts';
import { placeIdMaker } from '../ids.ts';
import { flattenLayers, type Layer, type ObjectLayer, placedObjects, type TileLayer } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { SceneObject, Size } from '../objects.ts';
import type { Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import { type RuleLayer, tiersOf, withTiers } from './rule-layers.ts';
import { cellAndShift, dealOut, type LooseTile, propOf, type TierKind } from './tiers.ts';

type TierLayer = TileLayer | ObjectLayer;

const kindOf = ({ kind, opacity, offset }: TierLayer): TierKind => ({
  opacity,
  shift: offset,
  asProps: kind === 'objects',
});

/** A tier while it is written. */
interface Draft {
  layer: TierLayer;
  chunks: Map<string, Uint32Array>;
  props: SceneObject[];
}

/** Ids depend on the place, so that the same values and rules give the same bytes. */
export class TierWriter {
  private readonly drafts: Draft[];
  /** The ranges that have been written, by their chunk's key. */
  private readonly written = new Map<string, CellRange>();
  private layerIdAt?: (...place: number[]) => number;

  /** `fromScratch` starts with no tiers, so that only those that are needed are left. */
  constructor(
    private readonly scene: Scene,
    private readonly layer: RuleLayer,
    private readonly size: Size,
    private readonly fromScratch: boolean,
  ) {
    this.drafts = fromScratch ? [] : tiersOf(layer).map((tier) => ({ layer: tier, chunks: new Map(), props: [] }));
  }

  private newLayerId(index: number): number {
    this.layerIdAt ??= placeIdMaker(flattenLayers(this.scene.layers).map(({ layer }) => layer));
    return this.layerIdAt(this.layer.id, index);
  }

  /** It blocks, gives an area type and hides bodies as the other tiers do. */
  private newTier({ opacity, shift, asProps }: TierKind): TierLayer {
    const { scene, layer, size, drafts } = this;
    const tiers = tiersOf(layer);
    const former = layer.kind === 'group' ? tiers.at(drafts.length) : undefined;
    enforceLimit('layers', flattenLayers(scene.layers).length + drafts.length + 1 - tiers.length);
    const id = former?.kind === (asProps ? 'objects' : 'tiles') ? former.id : this.newLayerId(drafts.length);
    const name = drafts.length ? `${layer.name} ${drafts.length + 1}` : layer.name;
    if (asProps) return { ...newObjectLayer(id, name), opacity };
    const { solid = false, area, overhead } = tiers.find((tier) => tier.kind === 'tiles') ?? {};
    const isSceneGrid = size.width === scene.tileWidth && size.height === scene.tileHeight;
    const cellSize = isSceneGrid ? undefined : { width: size.width, height: size.height };
    return withFields(newTileLayer(id, name), { opacity, offset: shift, solid, area, overhead, cellSize });
  }

  /**
   * Replaces what lies in `range`, which must be within one chunk, and the only range in it. `tiles` are bottom first.
   * Those outside the range are left out, but still decide what lies on top.
   */
  write(range: CellRange, tiles: readonly LooseTile[]): void {
    const key = chunkKeyAt(range.left, range.top);
    this.written.set(key, range);
    const indexOf = (column: number, row: number) =>
      (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS + (column & (CHUNK_CELLS - 1));
    const kinds = this.drafts.map(({ layer }) => kindOf(layer));
    dealOut(tiles, kinds).forEach((tier, index) => {
      this.drafts[index] ??= { layer: this.newTier(tier), chunks: new Map(), props: [] };
      const { layer, chunks, props } = this.drafts[index];
      const own = tier.tiles.filter(({ column, row }) => rangeHolds(range, column, row));
      if (layer.kind === 'objects') {
        for (const loose of own) props.push(propOf(loose, 0, this.size, { kind: 'none' }));
        return;
      }
      if (!own.length && !layer.cells[key]) return;
      const chunk = layer.cells[key]?.slice() ?? new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
      for (let row = range.top; row < range.bottom; row++) {
        chunk.fill(0, indexOf(range.left, row), indexOf(range.right - 1, row) + 1);
      }
      for (const { column, row, tile } of own) chunk[indexOf(column, row)] = tile;
      if (!isEqual(chunk, layer.cells[key])) chunks.set(key, chunk);
    });
  }

  /** A prop that is drawn again stays the same object. New ones take the role that the layer's props have. */
  private withProps(layer: ObjectLayer, props: SceneObject[], idAt: () => (...place: number[]) => number): ObjectLayer {
    const isRedrawn = ({ x, y }: SceneObject) => {
      const { column, row } = cellAndShift(x, y, this.size);
      const range = this.written.get(chunkKeyAt(column, row));
      return range !== undefined && rangeHolds(range, column, row);
    };
    const lookOf = ({ x, y, shape }: SceneObject) => `${x} ${y} ${shape.kind === 'prop' && shape.tile}`;
    const wanted = new Map(props.map((prop) => [lookOf(prop), prop]));
    const kept = layer.objects.filter((object) => !isRedrawn(object) || wanted.delete(lookOf(object)));
    if (kept.length === layer.objects.length && !wanted.size) return layer;
    const role = placedObjects([this.layer]).at(0)?.object.role ?? { kind: 'none' };
    const added = [...wanted.values()].map((prop) => ({ ...prop, role, id: idAt()(layer.id, prop.x, prop.y) }));
    return { ...layer, objects: [...kept, ...added] };
  }

  finish(): RuleLayer {
    const { scene, layer: ruleLayer, fromScratch } = this;
    const ownIds = new Set(fromScratch ? tiersOf(ruleLayer).map(({ id }) => id) : []);
    const others = () => flattenLayers(scene.layers).flatMap(({ layer }) => objectsUnless(layer, ownIds));
    let idAt: ((...place: number[]) => number) | undefined;
    const tiers = this.drafts.map(({ layer, chunks, props }) =>
      layer.kind === 'tiles'
        ? withFields(layer, { cells: withChunks(layer.cells, chunks) })
        : this.withProps(layer, props, () => (idAt ??= placeIdMaker(others()))),
    );
    const drawn = withTiers(ruleLayer, tiers.length ? tiers : [this.newTier(PLAIN)], () => this.newLayerId(0));
    if (idAt) enforceLimit('objects', countObjects(scene.layers) - countObjects([ruleLayer]) + countObjects([drawn]));
    return drawn;
  }
}

const PLAIN: TierKind = { opacity: 1, shift: { x: 0, y: 0 }, asProps: false };

function objectsUnless(layer: Layer, leftOut: ReadonlySet<number>): SceneObject[] {
  return layer.kind === 'objects' && !leftOut.has(layer.id) ? layer.objects : [];
}

function countObjects(layers: readonly Layer[]): number {
  return flattenLayers(layers).reduce(
    (sum, { layer }) => sum + (layer.kind === 'objects' ? layer.objects.length : 0),
    0,
  );
}

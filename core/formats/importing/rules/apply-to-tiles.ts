// The rules' work on tiles. It waits until the maps are read, since all of them share the tilesets.
import { mapRuleTiles } from '../../../scene/auto-tiles/references.ts';
import { ruleLayerAround } from '../../../scene/auto-tiles/rule-layers.ts';
import type { TileRuleSet } from '../../../scene/auto-tiles/tile-rules.ts';
import { type CellGrid, CHUNK_CELLS, chunkRange } from '../../../scene/cells.ts';
import { newObject, newObjectLayer } from '../../../scene/defaults.ts';
import { placeIdMaker } from '../../../scene/ids.ts';
import {
  flattenLayers,
  type Layer,
  mapLayers,
  type ObjectLayer,
  placedObjects,
  type TileLayer,
} from '../../../scene/layers.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import { cellSizeOf } from '../../../scene/placement.ts';
import type { Scene } from '../../../scene/project.ts';
import { flipsOf, makeTile, type Tile, withoutFlips } from '../../../scene/tile.ts';
import { type Tileset, tileInfoOf } from '../../../scene/tilesets.ts';
import type { ImportContext, MapContent } from '../context.ts';
import { countTiles, type SourceLayer, SubjectFinder, sourceLayers } from './placed.ts';
import type { Match } from './rule.ts';
import { withoutStrayRotation } from './stray-teleports.ts';
import {
  allTileIds,
  layerWithMeaning,
  type Meaning,
  meaningOf,
  TilesetVariants,
  tileWithMeaning,
} from './tile-meanings.ts';

/** The other kinds need an object. */
const fitsOnTile = ({ rule }: Match) => ['collider', 'none', 'area'].includes(rule.kind);

function replaceTiles(cells: CellGrid, twins: ReadonlyMap<Tile, Tile>): CellGrid {
  if (!twins.size) return cells;
  const replace = (tile: Tile) => (twins.get(withoutFlips(tile)) ?? withoutFlips(tile)) + flipsOf(tile);
  return Object.fromEntries(Object.entries(cells).map(([key, chunk]) => [key, chunk.map(replace)]));
}

class TileRuling {
  readonly tilesets: Tileset[];
  private readonly subjects: SubjectFinder;
  private readonly variants: TilesetVariants;
  /** One tile layer of each rule set, by the set's id. */
  private readonly drawnLayers = new Map<number, { source: SourceLayer; ruled: TileLayer }>();

  constructor(
    tilesets: readonly Tileset[],
    private readonly context: ImportContext,
  ) {
    this.subjects = new SubjectFinder(tilesets);
    this.tilesets = tilesets.map((tileset) => this.ruleTileset(tileset));
    this.variants = new TilesetVariants(this.tilesets, (meaning) =>
      String(context.project.areaTypes.find(({ id }) => id === meaning)?.name ?? meaning),
    );
  }

  private meaningIn(match: Match): Meaning {
    if (!fitsOnTile(match)) return 'nothing';
    const warn = (warning: string) =>
      this.context.warn(`${match.subject.tile?.name ?? match.subject.layer}: ${warning}`);
    const role = this.context.rules.roleOf(match, 'rectangle', warn);
    return role.kind === 'area' ? role.area : role.kind === 'collider' ? 'solid' : 'nothing';
  }

  /** Unused tiles too, so that a tileset comes out the same whichever maps are read with it. */
  private ruleTileset(tileset: Tileset): Tileset {
    const { rules } = this.context;
    const namesTiles = rules.rules.some(({ source }) => source.tile !== undefined);
    const tiles = { ...tileset.tiles };
    for (const tileId of namesTiles ? allTileIds(tileset) : Object.keys(tiles).map(Number)) {
      const match = rules.foresee(this.subjects.ofTile(makeTile(tileset.id, tileId)));
      if (match) tiles[tileId] = tileWithMeaning(tiles[tileId], this.meaningIn(match));
    }
    return { ...tileset, tiles };
  }

  private meaningOn(layer: TileLayer, tile: Tile, match: Match | undefined): Meaning {
    const info = tileInfoOf(this.tilesets, tile);
    if (!match) return meaningOf(info, layer);
    const meaning = this.meaningIn(match);
    return match.rule.source.keepOwn ? meaningOf(tileWithMeaning(info, meaning), layer) : meaning;
  }

  /** So that the tiles which it draws after an edit mean what the imported ones do. */
  ruleRuleSet(ruleSet: TileRuleSet): TileRuleSet {
    const drawn = this.drawnLayers.get(ruleSet.id);
    if (!drawn) return ruleSet;
    return mapRuleTiles(ruleSet, (tile) => {
      const match = this.context.rules.foresee(this.subjects.ofTile(tile, drawn.source));
      return match ? this.variants.tileThatMeans(tile, this.meaningOn(drawn.ruled, tile, match), drawn.ruled) : tile;
    });
  }

  private ruleCells(source: SourceLayer, read: TileLayer, matches: ReadonlyMap<Tile, Match | undefined>): TileLayer {
    const ofLayer = this.context.rules.decide({ kind: 'layer', layer: source.name });
    const layer = ofLayer && !source.intGrid ? layerWithMeaning(read, this.meaningIn(ofLayer)) : read;
    const wanted = [...matches].map(([tile, match]) => ({ tile, meaning: this.meaningOn(layer, tile, match) }));
    const isOverruled = wanted.some(({ meaning }) => (layer.solid ? meaning !== 'solid' : meaning === 'nothing'));
    const fitted = isOverruled ? layerWithMeaning(layer, 'nothing') : layer;
    const twins = wanted.map(
      ({ tile, meaning }) => [tile, this.variants.tileThatMeans(tile, meaning, fitted)] as const,
    );
    return { ...fitted, cells: replaceTiles(layer.cells, new Map(twins.filter(([tile, twin]) => twin !== tile))) };
  }

  /** A prop with no role would still block by its tile. */
  private freeProp(object: SceneObject): SceneObject {
    const { shape } = object;
    if (shape.kind !== 'prop' || meaningOf(tileInfoOf(this.tilesets, shape.tile)) !== 'solid') return object;
    return { ...object, shape: { ...shape, tile: this.variants.tileThatMeans(shape.tile, 'nothing') } };
  }

  /** The readers have given the objects their roles. This does what needs the tilesets or the scene. */
  private ruleObjects(scene: Scene, source: SourceLayer, layer: ObjectLayer): ObjectLayer {
    const { rules, warn } = this.context;
    rules.decide({ kind: 'layer', layer: source.name });
    const objects = layer.objects.map((object) => {
      const { shape, role, rotation } = object;
      if (shape.kind !== 'prop' && !rotation) return object;
      // A rule that matches only props' tiles has had an effect too.
      if (shape.kind === 'prop') rules.decide(this.subjects.ofTile(withoutFlips(shape.tile), source));
      const { rule } = rules.foresee(this.subjects.ofObject(object, source)) ?? {};
      if (rule?.kind !== role.kind || rule.source.keepOwn) return object;
      if (role.kind === 'teleport') return withoutStrayRotation({ object, offset: source.offset }, scene, warn);
      return role.kind === 'none' ? this.freeProp(object) : object;
    });
    return { ...layer, objects };
  }

  /** A rectangle for each cell that a rule calls a door, a trap or the like. */
  private cellObjects(
    scene: Scene,
    layer: TileLayer,
    matches: ReadonlyMap<Tile, Match | undefined>,
    idAt: (...place: number[]) => number,
  ): SceneObject[] {
    const size = cellSizeOf(scene, layer);
    const objects: SceneObject[] = [];
    for (const [key, chunk] of Object.entries(layer.cells)) {
      const { left, top } = chunkRange(key);
      chunk.forEach((tile, index) => {
        const match = matches.get(withoutFlips(tile));
        if (!match || fitsOnTile(match)) return;
        const [column, row] = [left + (index % CHUNK_CELLS), top + Math.floor(index / CHUNK_CELLS)];
        const warn = (warning: string) => this.context.warn(`${match.subject.tile?.name}: ${warning}`);
        const shape = { kind: 'rectangle', ...size } as const;
        const figure = { x: column * size.width, y: row * size.height, rotation: 0, shape };
        const role = this.context.rules.roleOf(match, shape.kind, warn);
        enforceLimit('objects', objects.push(newObject(idAt(layer.id, column, row), figure, role)));
      });
    }
    return objects;
  }

  ruleScene(scene: Scene): Scene {
    const layerIdAt = placeIdMaker(flattenLayers(scene.layers).map(({ layer }) => layer));
    const objectIdAt = placeIdMaker(placedObjects(scene.layers).map(({ object }) => object));
    const ruled = new Map<Layer, Layer>();
    const added: Layer[] = [];
    for (const source of sourceLayers(scene)) {
      const { layer, name, offset } = source;
      if (layer.kind === 'objects') {
        ruled.set(layer, this.ruleObjects(scene, source, layer));
        continue;
      }
      const decide = (tile: Tile) => [tile, this.context.rules.decide(this.subjects.ofTile(tile, source))] as const;
      const matches = new Map([...countTiles(layer.cells).keys()].map(decide));
      const cells = this.ruleCells(source, layer, matches);
      ruled.set(layer, cells);
      const ruleSetId = ruleLayerAround(source)?.autoTiles.ruleSet;
      if (ruleSetId && matches.size) this.drawnLayers.set(ruleSetId, { source, ruled: cells });
      if ([...matches.values()].every((match) => !match || fitsOnTile(match))) continue;
      const objects = this.cellObjects(scene, layer, matches, objectIdAt);
      added.push({ ...newObjectLayer(layerIdAt(layer.id), `${name} objects`), offset, objects });
    }
    const layers = [...mapLayers(scene.layers, (layer) => ruled.get(layer) ?? layer), ...added];
    enforceLimit('layers', flattenLayers(layers).length);
    enforceLimit('objects', placedObjects(layers).length);
    return { ...scene, layers };
  }
}

export function applyRulesToTiles(content: MapContent, context: ImportContext): MapContent {
  if (!context.rules.rules.length) return content;
  const ruling = new TileRuling(content.tilesets, context);
  const scenes = content.scenes.map((scene) => ruling.ruleScene(scene));
  const tileRuleSets = content.tileRuleSets?.map((ruleSet) => ruling.ruleRuleSet(ruleSet));
  return { ...content, scenes, tilesets: ruling.tilesets, ...(tileRuleSets && { tileRuleSets }) };
}

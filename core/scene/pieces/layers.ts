// The layers of a piece, and the layers of a scene that take their contents.
import { isRuleLayer, ruleLayerAround, tiersOf } from '../auto-tiles/rule-layers.ts';
import { newTileLayer } from '../defaults.ts';
import { addLayer, changeSiblings, freeLayerName } from '../edits/layers.ts';
import { flattenLayers, type Layer, type ObjectLayer, type PlacedLayer, type TileLayer } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import { isEqual } from '../merge/plain-data.ts';
import { spareId } from '../merge/spare-id.ts';
import type { Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import type { Piece } from './piece.ts';

/** Those whose cells or objects a designer has placed, and not rules. Bottom first. */
export function contentLayers(layers: readonly Layer[]) {
  return flattenLayers(layers).filter(
    (placed): placed is PlacedLayer<TileLayer | ObjectLayer> =>
      (placed.layer.kind === 'tiles' || placed.layer.kind === 'objects') && !ruleLayerAround(placed),
  );
}

export const valueSetOf = (layer: Layer) => (layer.kind === 'tiles' ? layer.values : undefined);

/** A rule layer is drawn anew wherever its values are put, so a piece needs only its settings. */
function blank(layer: Layer): Layer {
  if (!isRuleLayer(layer)) return layer;
  const { id, name, opacity, tint, autoTiles } = layer;
  const tier = layer.kind === 'tiles' ? layer : tiersOf(layer).find((each) => each.kind === 'tiles');
  const { solid = false, area, overhead } = tier ?? {};
  return withFields(newTileLayer(id, name), { opacity, tint, autoTiles, solid, area, overhead });
}

/** The layers that a piece can hold, out of their groups. How they were shown while they were edited does not count. */
export function flatLayers(layers: readonly Layer[]): Layer[] {
  return flattenLayers(layers).flatMap(({ layer: given, groups, offset }) => {
    const layer = blank(given);
    if (layer.kind === 'group' || layer.kind === 'image' || groups.some(isRuleLayer)) return [];
    const visible = valueSetOf(layer) === undefined || layer.visible;
    return withFields<Layer>(layer, { offset, visible, locked: false, properties: [], foreign: undefined });
  });
}

const gridOf = (layer: Layer) => (layer.kind === 'tiles' ? [layer.cellSize, layer.values] : null);

/**
 * The scene's layer for one of a piece's: the one of its kind and name. Of several, the one with its id, or else the
 * topmost. Values also take a layer of their value set that has another name.
 */
export function matchingLayer(scene: Scene, wanted: Layer): PlacedLayer | undefined {
  const alike = contentLayers(scene.layers).filter(({ layer }) => isEqual(gridOf(layer), gridOf(wanted)));
  const named = alike.filter(({ layer }) => layer.name.toLowerCase() === wanted.name.toLowerCase());
  const found = named.length || valueSetOf(wanted) === undefined ? named : alike;
  return found.find(({ layer }) => layer.id === wanted.id) ?? found.at(-1);
}

/** Its id depends on its name alone, so that two branches which add it agree. */
function emptyCopy(scene: Scene, layer: Layer): Layer {
  const ids = new Set(flattenLayers(scene.layers).map((each) => each.layer.id));
  enforceLimit('layers', ids.size + 1);
  const own = { id: spareId({ id: 0, name: layer.name }, ids), name: freeLayerName(scene, layer.name) };
  if (layer.kind === 'objects') return { ...layer, ...own, objects: [] };
  return layer.kind === 'tiles' ? { ...layer, ...own, cells: {} } : { ...layer, ...own };
}

/** Adds an empty layer like one of a piece's, in the piece's order. A value layer brings the rule layers that read it. */
export function withLayerLike(scene: Scene, piece: Piece, wanted: Layer): { scene: Scene; id: number } {
  const [layer, all] = [emptyCopy(scene, wanted), flatLayers(piece.layers)];
  const index = all.findIndex(({ id }) => id === wanted.id);
  const matches = (layers: Layer[]) => layers.flatMap((each) => matchingLayer(scene, each)?.layer.id ?? []);
  const [lower, above] = [matches(all.slice(0, index)).at(-1), matches(all.slice(index + 1)).at(0)];
  // What stands on values must lie above the tiles that are drawn from them.
  const below = flattenLayers(scene.layers).findLast((each) => each.layer.autoTiles?.source === lower)?.layer.id;
  let grown =
    lower === undefined && above !== undefined
      ? changeSiblings(scene, above, (siblings, at) => siblings.toSpliced(at, 0, layer))
      : addLayer(scene, layer, lower === undefined ? lower : (below ?? lower));
  for (const { autoTiles, ...drawn } of all.toReversed()) {
    if (autoTiles?.source !== wanted.id) continue;
    const [mask] = matches(all.filter(({ id }) => id === autoTiles.mask));
    const copy = { ...emptyCopy(grown, drawn), autoTiles: withFields(autoTiles, { source: layer.id, mask }) };
    grown = addLayer(grown, copy, layer.id);
  }
  return { scene: grown, id: layer.id };
}

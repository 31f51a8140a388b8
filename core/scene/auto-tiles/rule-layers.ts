// What a rule layer consists of.
import { sameItems } from '../../same-items.ts';
import { newTileLayer } from '../defaults.ts';
import {
  flattenLayers,
  type GroupLayer,
  type Layer,
  type ObjectLayer,
  type PlacedLayer,
  type TileLayer,
} from '../layers.ts';
import { withFields } from '../sharing.ts';
import { isShifted } from './tiers.ts';
import type { AutoTiles } from './tile-rules.ts';

export type RuleLayer = (TileLayer | GroupLayer) & { autoTiles: AutoTiles };

export function isRuleLayer(layer: Layer): layer is RuleLayer {
  return layer.autoTiles !== undefined && (layer.kind === 'tiles' || layer.kind === 'group');
}

export function ruleLayersOf(layers: readonly Layer[]): RuleLayer[] {
  return flattenLayers(layers).flatMap(({ layer }) => (isRuleLayer(layer) ? [layer] : []));
}

/** The rule layer that this layer is, or is a tier of. */
export function ruleLayerAround({ layer, groups }: PlacedLayer): RuleLayer | undefined {
  return [...groups, layer].find(isRuleLayer);
}

/** Bottom first. A rule layer that is a tile layer is its own only tier, but keeps its opacity and offset to itself. */
export function tiersOf(layer: TileLayer | GroupLayer): (TileLayer | ObjectLayer)[] {
  if (layer.kind === 'group') return layer.layers.filter((tier) => tier.kind === 'tiles' || tier.kind === 'objects');
  const { id, name, cells, solid, area, overhead, cellSize } = layer;
  return [withFields(newTileLayer(id, name), { cells, solid, area, overhead, cellSize })];
}

/** The tiles that it holds, and nothing else. */
export function outputOf(layer: Layer): object[] {
  if (layer.kind === 'group') return layer.layers.flatMap(outputOf);
  return layer.kind === 'image' ? [] : [layer.kind === 'tiles' ? layer.cells : layer.objects];
}

export function isBlank(layer: RuleLayer): boolean {
  return outputOf(layer).every((part) => !Object.keys(part).length);
}

/** A tile layer becomes a group when it needs to. A group stays one, since a game may look for it. */
export function withTiers(layer: RuleLayer, tiers: (TileLayer | ObjectLayer)[], spareId: () => number): RuleLayer {
  if (layer.kind === 'group') {
    return sameItems(tiers, layer.layers) ? layer : { ...layer, layers: tiers };
  }
  const [first] = tiers;
  if (tiers.length === 1 && first.kind === 'tiles' && first.opacity === 1 && !isShifted({ shift: first.offset })) {
    return withFields(layer, { cells: first.cells, cellSize: first.cellSize });
  }
  const renumbered = tiers.map((tier) => (tier.id === layer.id ? { ...tier, id: spareId() } : tier));
  return asGroup(layer, renumbered);
}

/** The rule layer as a group of these tiers. */
export function asGroup(layer: RuleLayer, tiers: Layer[]): RuleLayer {
  if (layer.kind === 'group') return { ...layer, layers: tiers };
  const { cells: _cells, solid: _solid, area: _area, overhead: _overhead, cellSize: _cellSize, ...own } = layer;
  return { ...own, kind: 'group', layers: tiers };
}

// An instance's cells are lifted off a scene to be read, changed or moved, and then laid down again.
import type { Box } from '../../geometry/box.ts';
import { blocksOf, cellFrom, forEachCell, orientedValue } from '../pieces/cell-layers.ts';
import type { SceneDraft } from '../pieces/draft.ts';
import type { InstanceLayer, PrefabInstance } from '../pieces/instance.ts';
import { inverted, orientedCell } from '../pieces/orientation.ts';
import type { Piece } from '../pieces/piece.ts';
import { hasCells } from '../pieces/placer.ts';
import type { PlacedInstance } from './instances.ts';

/** A cell in which an instance differs from its prefab, as the prefab would hold it. */
export interface CellOverride {
  /** The layer's id in the prefab. */
  layer: number;
  column: number;
  row: number;
  /** Null where what lies under the instance shows. */
  value: number | null;
}

/** Gives the scene back what lay under the instance. */
export function liftCells(draft: SceneDraft, { instance, base }: Omit<PlacedInstance, 'box'>): CellOverride[] {
  const overrides: CellOverride[] = [];
  const back = inverted(instance);
  for (const block of blocksOf(base, instance)) {
    const { on, origin, under } = instance.layers.find(({ id }) => id === block.source.id) ?? {};
    const cells = on === undefined ? undefined : draft.cells(on);
    if (!cells || !origin) continue;
    forEachCell(block, origin, (column, row, own, index) => {
      const [seen, ground] = [cells.get(column, row), under?.[index] ?? 0];
      if (seen !== (own || ground)) {
        const value = seen === ground ? null : orientedValue(block.source, seen, back);
        overrides.push({
          layer: block.source.id,
          ...orientedCell(column - origin.column, row - origin.row, back),
          value,
        });
      }
      cells.set(column, row, ground);
    });
  }
  return overrides;
}

/**
 * Returns the instance with its new record of what it covers. It keeps to the layers and origins that it lists, and
 * finds the others by name and by its placement.
 */
export function layCells(
  draft: SceneDraft,
  instance: PrefabInstance,
  base: Piece,
  overrides: readonly CellOverride[],
): PrefabInstance {
  const blocks = blocksOf(base, instance);
  const laid = blocks.map((block): InstanceLayer => {
    const { id } = block.source;
    const known = instance.layers.find((layer) => layer.id === id);
    const on = known?.on ?? draft.layerFor(base, id);
    const cells = draft.cells(on);
    if (!cells) return { id, on };
    const origin = known?.origin ?? cellFrom(cells.grid, instance);
    const under = new Uint32Array(block.values.length);
    const bare = new Set(
      overrides.flatMap(({ layer, column, row, value }) => {
        if (layer !== id || value !== null) return [];
        const at = orientedCell(column, row, instance);
        return `${origin.column + at.column},${origin.row + at.row}`;
      }),
    );
    forEachCell(block, origin, (column, row, own, index) => {
      under[index] = cells.get(column, row);
      if (own && !(bare.size && bare.has(`${column},${row}`))) cells.set(column, row, own);
    });
    return { id, on, origin, ...(under.some(Boolean) && { under }) };
  });
  const isLaid = ({ id }: InstanceLayer) => blocks.some(({ source }) => source.id === id);
  const others = instance.layers.filter((layer) => !isLaid(layer));
  // An override on a layer or in a cell that the prefab has lost is still painted, and is the scene's own from now on.
  for (const { layer, column, row, value } of overrides) {
    const { on, origin } = [...laid, ...others].find(({ id }) => id === layer) ?? {};
    const cells = on === undefined ? undefined : draft.cells(on);
    if (!cells || !origin || value === null) continue;
    const at = orientedCell(column, row, instance);
    cells.set(origin.column + at.column, origin.row + at.row, orientedValue(cells.grid, value, instance));
  }
  return { ...instance, layers: [...laid, ...others.filter(({ origin }) => !origin)].sort((a, b) => a.id - b.id) };
}

const shareGround = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Lifts the chosen instances, and first whatever instances lie on them. Returns the overrides of each, bottom first.
 * `reach` gives all that a chosen one covers now or is about to.
 */
export function liftInstances(
  draft: SceneDraft,
  all: readonly PlacedInstance[],
  reach: (placed: PlacedInstance) => Box | null,
): Map<PlacedInstance, CellOverride[]> {
  const boxes: Box[] = [];
  const lifted = all.filter((placed) => {
    const box =
      reach(placed) ?? (hasCells(placed.base) && boxes.some((each) => shareGround(each, placed.box)) && placed.box);
    if (box) boxes.push(box);
    return box;
  });
  return new Map(
    lifted
      .reverse()
      .map((placed) => [placed, liftCells(draft, placed)] as const)
      .reverse(),
  );
}

import { type Box, joinBoxes } from '../../geometry/box.ts';
import { outlineBox } from '../../geometry/outline.ts';
import { usedRange } from '../../scene/cells.ts';
import { flattenLayers, type PlacedLayer } from '../../scene/layers.ts';
import { objectOutline } from '../../scene/placement.ts';
import type { Scene } from '../../scene/project.ts';

type Grid = Pick<Scene, 'layers' | 'tileWidth' | 'tileHeight'>;

function layerBoxes({ layer, offset }: PlacedLayer, { tileWidth, tileHeight }: Grid): Box[] {
  const placed = (left: number, top: number, right: number, bottom: number) => [
    { left: left + offset.x, top: top + offset.y, right: right + offset.x, bottom: bottom + offset.y },
  ];
  if (layer.kind === 'objects') return layer.objects.map((object) => outlineBox(objectOutline({ object, offset })));
  if (layer.kind === 'image') return layer.image ? placed(0, 0, layer.image.width, layer.image.height) : [];
  const used = layer.kind === 'tiles' && usedRange(layer.cells);
  if (!used) return [];
  return placed(used.left * tileWidth, used.top * tileHeight, used.right * tileWidth, used.bottom * tileHeight);
}

/** The whole tiles round all that an infinite map holds, or null when it holds nothing. */
export function contentBounds(grid: Grid): Box | null {
  const boxes = flattenLayers(grid.layers).flatMap((placed) => layerBoxes(placed, grid));
  const filled = boxes.filter(({ left, right }) => left <= right);
  if (!filled.length) return null;
  const box = filled.reduce(joinBoxes);
  const { tileWidth, tileHeight } = grid;
  // Adding zero turns -0 into 0.
  const left = Math.floor(box.left / tileWidth) * tileWidth + 0;
  const top = Math.floor(box.top / tileHeight) * tileHeight + 0;
  const right = Math.max(left + tileWidth, Math.ceil(box.right / tileWidth) * tileWidth + 0);
  return { left, top, right, bottom: Math.max(top + tileHeight, Math.ceil(box.bottom / tileHeight) * tileHeight + 0) };
}

import type { Point } from '../../../core/geometry/point.ts';
import { cellSizeOf } from '../../../core/scene/placement.ts';
import { tileIdOf, tilesetIdOf } from '../../../core/scene/tile.ts';
import { paintCellColors, paintCellEdges } from '../../canvas/cell-colors.ts';
import { PictureCache } from '../../canvas/picture-cache.ts';
import { changedCells } from '../../canvas/scene-changes.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { targetLayer } from '../../kernel/tools/target-layer.ts';
import { currentLayer, currentScene, currentTileset, sceneKey } from '../../kernel/view/current.ts';
import { holdsTileTool } from '../tiles/index.ts';

/** Faint, since the designer is also judging the tiles beneath. */
const OPACITY = 0.18;

/** The chosen layer, if it is a hidden value layer that the tool in hand would paint. */
function shownValues(editor: Editor) {
  const valueSet = currentTileset(editor);
  const target = valueSet?.values && holdsTileTool(editor) && targetLayer(editor, 'tiles');
  if (!target || target.visible || target.layer !== currentLayer(editor)?.layer) return undefined;
  const { layer, offset } = target;
  const cell = cellSizeOf(currentScene(editor), layer);
  return {
    key: `${sceneKey(editor)}/${JSON.stringify([layer.id, cell, offset])}`,
    cells: layer.cells,
    cell,
    offset,
    valueSet,
  };
}

/** The same drawing, with its origin moved to a layer's offset. */
function shiftedDrawing(drawing: DrawContext, { x, y }: Point): DrawContext {
  const { left, top, right, bottom } = drawing.box;
  drawing.context.translate(x, y);
  return { ...drawing, box: { left: left - x, top: top - y, right: right - x, bottom: bottom - y } };
}

export const valuesOverlay: Overlay = {
  id: 'values',
  order: 38,
  plane: 'data',
  toggle: { label: 'Values being painted', shown: true },
  painter(editor) {
    let shown: ReturnType<typeof shownValues>;
    return new PictureCache({
      follow(cache) {
        const before = shown;
        shown = shownValues(editor);
        if (!shown || shown.key !== before?.key) cache.clear();
        else if (shown.valueSet !== before.valueSet) cache.invalidateAll();
        else cache.invalidate(changedCells(before.cells, shown.cells, shown.cell, shown.offset), 1);
        return shown !== undefined;
      },
      paint(whole) {
        if (!shown) return;
        const { cells, cell, valueSet } = shown;
        const drawing = shiftedDrawing(whole, shown.offset);
        const colorOf = (tile: number) =>
          tilesetIdOf(tile) === valueSet.id ? valueSet.values?.[tileIdOf(tile)]?.color : undefined;
        drawing.context.globalAlpha = OPACITY;
        paintCellColors(drawing, cells, cell, colorOf);
        paintCellEdges(drawing, cells, cell);
      },
    });
  },
};

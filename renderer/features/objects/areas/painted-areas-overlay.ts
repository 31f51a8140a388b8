import { paintCellColors, paintCellEdges } from '../../../canvas/cell-colors.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import { changedCells } from '../../../canvas/scene-changes.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene, sceneKey } from '../../../kernel/view/current.ts';

const OPACITY = 0.4;

function areasOf(editor: Editor) {
  const { paintedAreas, tileWidth: width, tileHeight: height } = currentScene(editor);
  return {
    key: `${sceneKey(editor)}/${width}x${height}`,
    paintedAreas,
    width,
    height,
    areaTypes: currentProject(editor).areaTypes,
  };
}

export function paintAreas(
  drawing: DrawContext,
  { paintedAreas, width, height, areaTypes }: Omit<ReturnType<typeof areasOf>, 'key'>,
): void {
  drawing.context.globalAlpha = OPACITY;
  paintCellColors(drawing, paintedAreas, { width, height }, (area) => areaTypes.find(({ id }) => id === area)?.color);
}

/** The mesh alone would not show ground that the agent type cannot walk, such as painted water. */
export const paintedAreasOverlay: Overlay = {
  id: 'paintedAreas',
  order: 40,
  plane: 'data',
  toggle: { label: 'Painted areas', shown: true },
  painter(editor) {
    let shown = areasOf(editor);
    let empty = !Object.keys(shown.paintedAreas).length;
    return new PictureCache({
      follow(cache) {
        const before = shown;
        shown = areasOf(editor);
        if (shown.paintedAreas !== before.paintedAreas) empty = !Object.keys(shown.paintedAreas).length;
        if (shown.key !== before.key) cache.clear();
        else if (shown.areaTypes !== before.areaTypes) cache.invalidateAll();
        else cache.invalidate(changedCells(before.paintedAreas, shown.paintedAreas, shown, { x: 0, y: 0 }));
        return !empty;
      },
      paint(drawing) {
        paintAreas(drawing, shown);
        paintCellEdges(drawing, shown.paintedAreas, shown);
      },
    });
  },
};

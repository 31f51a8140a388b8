import { CHUNK_CELLS, chunkKey, readCells } from '../../../../core/scene/cells.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import { changedCells } from '../../../canvas/scene-changes.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene, sceneKey } from '../../../kernel/view/current.ts';

const OPACITY = 0.4;
/** Cells get an edge once they are this many CSS pixels wide. */
const MIN_EDGED_CELL = 6;

const chunkPaths = new WeakMap<Uint32Array, Map<number, Path2D>>();

/** By area type id, a chunk's runs of cells, in cells from its top left. */
function pathsOf(chunk: Uint32Array): Map<number, Path2D> {
  const known = chunkPaths.get(chunk);
  if (known) return known;
  const paths = new Map<number, Path2D>();
  for (let start = 0, end = 1; start < chunk.length; end++) {
    if (end % CHUNK_CELLS && chunk[end] === chunk[start]) continue;
    if (chunk[start]) {
      const path = paths.get(chunk[start]) ?? new Path2D();
      path.rect(start % CHUNK_CELLS, Math.floor(start / CHUNK_CELLS), end - start, 1);
      paths.set(chunk[start], path);
    }
    start = end;
  }
  chunkPaths.set(chunk, paths);
  return paths;
}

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
  { context, box }: DrawContext,
  { paintedAreas, width, height, areaTypes }: Omit<ReturnType<typeof areasOf>, 'key'>,
): void {
  const [across, down] = [width * CHUNK_CELLS, height * CHUNK_CELLS];
  context.globalAlpha = OPACITY;
  for (let row = Math.floor(box.top / down); row * down < box.bottom; row++) {
    for (let column = Math.floor(box.left / across); column * across < box.right; column++) {
      const chunk = paintedAreas[chunkKey(column, row)];
      if (!chunk) continue;
      context.save();
      context.transform(width, 0, 0, height, column * across, row * down);
      for (const [area, path] of pathsOf(chunk)) {
        context.fillStyle = areaTypes.find(({ id }) => id === area)?.color ?? 'transparent';
        context.fill(path);
      }
      context.restore();
    }
  }
}

/** Draws a line wherever the area type changes, because a fill is invisible on art of the same colour. */
function paintEdges(
  { context, box, pixel, theme }: DrawContext,
  { paintedAreas, width, height }: ReturnType<typeof areasOf>,
): void {
  const [left, top] = [Math.floor(box.left / width) - 2, Math.floor(box.top / height) - 2];
  const [right, bottom] = [Math.ceil(box.right / width) + 1, Math.ceil(box.bottom / height) + 1];
  const columns = right - left;
  context.beginPath();
  readCells(paintedAreas, { left, top, right, bottom }).forEach((area, index, cells) => {
    if (index < columns || index % columns === 0) return;
    const [x, y] = [(left + (index % columns)) * width, (top + Math.floor(index / columns)) * height];
    if (area !== cells[index - 1]) context.rect(x - pixel / 2, y, pixel, height);
    if (area !== cells[index - columns]) context.rect(x, y - pixel / 2, width, pixel);
  });
  context.globalAlpha = 0.6;
  context.fillStyle = theme.foreground;
  context.fill();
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
        if (Math.min(shown.width, shown.height) >= MIN_EDGED_CELL * drawing.pixel) paintEdges(drawing, shown);
      },
    });
  },
};

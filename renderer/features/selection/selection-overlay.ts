import { boxesOverlap } from '../../../core/geometry/box.ts';
import { mergeRuns, rangeRuns } from '../../../core/scene/cell-runs.ts';
import { cornerOf, rangeIn } from '../../../core/scene/pieces/cell-layers.ts';
import { boxOfObject, objectsOf, type Portion } from '../../../core/scene/pieces/take.ts';
import { objectOutline } from '../../../core/scene/placement.ts';
import { prefabWithId } from '../../../core/scene/prefabs/instances.ts';
import { drawLabel, drawOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { traceRim } from '../tiles/index.ts';
import { activePortion, instancesOfPortion, outlineOfBox, selectionGrid } from './selection.ts';

/** With more objects or instances than this selected, none is marked or named. */
const MOST_MARKED = 500;
const MOST_NAMED = 12;
/** In CSS pixels: a ring that clears a point's badge. */
const POINT_RING = 11;

function drawRegion({ context, pixel, theme }: Frame, editor: Editor, { boxes }: Portion): void {
  const grid = selectionGrid(editor);
  context.beginPath();
  for (const { left, top, right, bottom } of boxes) context.rect(left, top, right - left, bottom - top);
  Object.assign(context, { fillStyle: theme.selection, globalAlpha: 0.14 });
  context.fill();
  context.beginPath();
  traceRim(mergeRuns(boxes.flatMap((box) => rangeRuns(rangeIn(grid, box)))), (column, row, toColumn, toRow) => {
    const [from, to] = [cornerOf(grid, column, row), cornerOf(grid, toColumn, toRow)];
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  });
  for (const [strokeStyle, width] of [
    [theme.selection, 3.5],
    [theme.foreground, 1.25],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth: width * pixel, lineCap: 'square', globalAlpha: 1 });
    context.stroke();
  }
}

function drawContents(frame: Frame, editor: Editor, portion: Portion): void {
  const { theme, pixel } = frame;
  const objects = objectsOf(currentScene(editor), portion).filter(({ object }) =>
    boxesOverlap(frame.box, boxOfObject(object)),
  );
  for (const { object } of objects.length <= MOST_MARKED ? objects : []) {
    const own = objectOutline({ object, offset: { x: 0, y: 0 } });
    const outline = object.shape.kind === 'point' ? { ...own, radius: POINT_RING * pixel } : own;
    drawOutline(frame, outline, { color: theme.selection, halo: false });
  }
  const instances = instancesOfPortion(editor, portion).filter(({ box }) => boxesOverlap(frame.box, box));
  for (const { box, base } of instances.length <= MOST_MARKED ? instances : []) {
    if (!portion.boxes.length)
      drawOutline(frame, outlineOfBox(box), { color: theme.selection, width: 3.5, halo: false });
    drawOutline(frame, outlineOfBox(box), {
      color: theme.foreground,
      width: 1.25,
      halo: false,
      dashed: portion.boxes.length > 0,
    });
    const { name } = prefabWithId(currentProject(editor), base.id) ?? base;
    if (instances.length <= MOST_NAMED)
      drawLabel(frame, { x: (box.left + box.right) / 2, y: box.top }, name, undefined, 13);
  }
}

export const portionOverlay: Overlay = {
  id: 'portion',
  order: 121,
  plane: 'data',
  inputs: (editor) => [activePortion(editor), activePortion(editor) && currentProject(editor).prefabs],
  painter: (editor) => (frame) => {
    const portion = activePortion(editor);
    if (!portion) return;
    drawRegion(frame, editor, portion);
    drawContents(frame, editor, portion);
  },
};

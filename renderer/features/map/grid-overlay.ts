import { Grid3x3 } from 'lucide-react';
import { intersectBoxes } from '../../../core/geometry/box.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { targetGrid } from '../tiles/index.ts';

/** Cells smaller than this on screen would be mostly grid. */
const MIN_CELL_PIXELS = 8;

export const gridOverlay: Overlay = {
  id: 'grid',
  order: 30,
  plane: 'data',
  toggle: { label: 'Grid', keys: 'Ctrl+G', icon: Grid3x3, shown: false },
  inputs(editor) {
    const { offset, cell } = targetGrid(editor);
    return [currentScene(editor).bounds, offset.x, offset.y, cell.width, cell.height];
  },
  painter:
    (editor) =>
    ({ context, box, scale, pixel, theme }) => {
      const { offset, cell } = targetGrid(editor);
      if (Math.min(cell.width, cell.height) < MIN_CELL_PIXELS * pixel) return;
      const { left, top, right, bottom } = intersectBoxes(box, currentScene(editor).bounds);
      if (left >= right || top >= bottom) return;
      const onPixel = (at: number) => Math.round(at * scale) / scale;
      const first = (from: number, shift: number, step: number) => shift + Math.ceil((from - shift) / step) * step;
      context.fillStyle = theme.grid;
      for (let x = first(left, offset.x, cell.width); x < right; x += cell.width)
        context.fillRect(onPixel(x), top, 1 / scale, bottom - top);
      for (let y = first(top, offset.y, cell.height); y < bottom; y += cell.height)
        context.fillRect(left, onPixel(y), right - left, 1 / scale);
    },
};

export const boundsOverlay: Overlay = {
  id: 'bounds',
  order: 20,
  plane: 'art',
  inputs: (editor) => [currentScene(editor).bounds],
  painter:
    (editor) =>
    ({ context, pixel, theme }) => {
      const { left, top, right, bottom } = currentScene(editor).bounds;
      context.strokeStyle = theme.edge;
      context.lineWidth = pixel;
      context.strokeRect(left - pixel / 2, top - pixel / 2, right - left + pixel, bottom - top + pixel);
    },
};

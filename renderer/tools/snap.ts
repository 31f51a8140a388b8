import type { Point } from '../../core/geometry/point.ts';
import { currentScene, type Workbench } from '../document/current.ts';
import type { ToolPointer } from './tool.ts';

/** Where the pointer puts a point. Holding Ctrl switches between the grid and whole pixels. */
export function snapped(bench: Workbench, { at, ctrl }: ToolPointer): Point {
  const { snap } = bench.view.getState();
  const { tileWidth, tileHeight } = currentScene(bench);
  const onGrid = (snap !== 'pixel') !== ctrl;
  const share = snap === 'half' ? 0.5 : 1;
  // Adding zero turns -0 into 0.
  const round = (value: number, step: number) => Math.round(value / step) * step + 0;
  return { x: round(at.x, onGrid ? tileWidth * share : 1), y: round(at.y, onGrid ? tileHeight * share : 1) };
}

// What strokes and fills paint on.
import type { Painting } from '../../../../core/scene/cell-runs.ts';
import { applyPainting } from '../../../../core/scene/edits/tiles.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { claimLayer, refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Tone } from '../../../kernel/tools/tool.ts';
import { editScene, type Workbench } from '../../../kernel/view/current.ts';
import { paintingMark, type TileGrid, targetGrid } from './tile-grid.ts';

export interface PaintTarget {
  grid(bench: Workbench): TileGrid;
  /** Whether the target cannot be edited. If so, it tells the user why. */
  refuses?(bench: Workbench): boolean;
  /** Returns the function that paints. Call `claim` inside the gesture, since it may add a layer. */
  claim(bench: Workbench): (scene: Scene, painting: Painting) => Scene;
  ghost(bench: Workbench, painting: Painting, tone: Tone): Mark;
}

export const TILE_LAYER: PaintTarget = {
  grid: targetGrid,
  refuses: (bench) => refusesEdits(bench, 'tiles'),
  claim(bench) {
    const { layer } = claimLayer(bench, 'tiles', 'Tiles');
    return (scene, painting) => applyPainting(scene, layer.id, painting);
  },
  ghost: (bench, painting, tone) => paintingMark(targetGrid(bench), painting, tone),
};

/** Applies the paintings in order, as one undo step. Returns whether the target accepted them. */
export function paintOnce(bench: Workbench, label: string, paintings: Painting[], target = TILE_LAYER): boolean {
  if (target.refuses?.(bench)) return false;
  bench.document.inOneStep(label, () => {
    const paint = target.claim(bench);
    editScene(bench, label, (scene) => paintings.reduce(paint, scene));
  });
  return true;
}

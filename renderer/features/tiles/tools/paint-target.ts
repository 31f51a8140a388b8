// What strokes and fills paint on.
import type { Painting } from '../../../../core/scene/cell-runs.ts';
import { applyPainting } from '../../../../core/scene/edits/tiles.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { claimLayer, refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Tone } from '../../../kernel/tools/tool.ts';
import { type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { paintingMark, type TileGrid, targetGrid } from './tile-grid.ts';

export interface PaintTarget {
  grid(editor: EditorStores): TileGrid;
  /** Whether the target cannot be edited. If so, it tells the user why. */
  refuses?(editor: EditorStores): boolean;
  /** Returns the function that paints. Call `claim` inside the gesture, since it may add a layer. */
  claim(editor: EditorStores): (scene: Scene, painting: Painting) => Scene;
  ghost(editor: EditorStores, painting: Painting, tone: Tone): Mark[];
}

/** What the brush and the fills paint. */
export interface TilePattern {
  /** The block that one dab covers. */
  columns: number;
  rows: number;
  target: PaintTarget;
  /** The values for the target, for a pattern whose top left is at this cell. */
  from(left: number, top: number): Painting['valueAt'];
}

export const TILE_LAYER: PaintTarget = {
  grid: targetGrid,
  refuses: (editor) => refusesEdits(editor, 'tiles'),
  claim(editor) {
    const { layer } = claimLayer(editor, 'tiles', 'Tiles');
    return (scene, painting) => applyPainting(scene, layer.id, painting);
  },
  ghost: (editor, painting, tone) => [paintingMark(targetGrid(editor), painting, tone)],
};

/** Applies the paintings in order, as one undo step. Returns whether the target accepted them. */
export function paintOnce(editor: EditorStores, label: string, paintings: Painting[], target = TILE_LAYER): boolean {
  if (target.refuses?.(editor)) return false;
  editor.document.inOneStep(label, () => {
    const paint = target.claim(editor);
    editScene(editor, label, (scene) => paintings.reduce(paint, scene));
  });
  return true;
}

import type { Box } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import type { Placement } from '../../../core/scene/pieces/instance.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import type { Portion } from '../../../core/scene/pieces/take.ts';
import type { Project } from '../../../core/scene/project.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

/** A piece in the hand, which can be put down anywhere on what lay under it. */
export interface Lifted {
  piece: Piece;
  placement: Placement;
  /** The selection's boxes, in the piece's coordinates. */
  boxes: Box[];
  put(placement: Placement): { project: Project; portion: Omit<Portion, 'boxes'> };
}

/** A region of the map, or some instances of prefabs. Objects that are picked one by one are the kernel's selection. */
export interface Selection {
  boxes: Box[];
  instances: number[];
  /**
   * What was moved, turned or pasted and is still selected. Moving it on uncovers what it lies on. It holds only at this
   * revision of the document, and while the selection is of these layers.
   */
  floating?: { revision: number; layerId: number | null; lifted: Lifted; portion: Portion };
}

interface SelectionView {
  /** Read it through `selectedPortion`. */
  selection: Selection | null;
  /** Otherwise a region is of the chosen tile layer alone. */
  allLayers: boolean;
  /** Where on the map the context menu is open. */
  menuAt: Point | null;
}

export const selectionView = defineViewSlice<SelectionView>(
  { selection: null, allLayers: true, menuAt: null },
  { withScene: ['selection', 'menuAt'] },
);

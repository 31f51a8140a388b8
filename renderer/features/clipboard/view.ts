import type { Box } from '../../../core/geometry/box.ts';
import type { Placement } from '../../../core/scene/pieces/instance.ts';
import type { CopiedPiece } from '../../../core/scene/pieces/put.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export interface Copied extends CopiedPiece {
  /** How it was selected, which is how it is selected again once it is pasted. */
  subject: 'selection' | 'objects';
  /** Where it was. */
  placement: Placement;
  /** Of a region, in the piece's coordinates. */
  boxes: Box[];
}

export const clipboardView = defineViewSlice<{ copied: Copied | null }>({ copied: null }, { withProject: ['copied'] });

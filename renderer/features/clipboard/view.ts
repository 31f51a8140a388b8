import type { CellRange } from '../../../core/scene/cells.ts';
import type { CopiedObjects } from '../../../core/scene/edits/object-copies.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import type { Stamp } from '../tiles/index.ts';

/** There is one clipboard, so it holds tiles or objects, never both. */
interface ClipboardView {
  copiedTiles: Stamp | null;
  /** The cells that `copiedTiles` came from. */
  copiedRange: CellRange | null;
  /** In map coordinates. */
  copiedObjects: CopiedObjects | null;
}

export const clipboardView = defineViewSlice<ClipboardView>(
  { copiedTiles: null, copiedRange: null, copiedObjects: null },
  { withProject: ['copiedTiles', 'copiedObjects'] },
);

import type { CopiedObjects } from '../../../core/scene/edits/object-copies.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import type { Stamp } from '../tiles/index.ts';

/** There is one clipboard, so at least one of these is null. */
interface ClipboardView {
  copiedTiles: Stamp | null;
  /** In map coordinates. */
  copiedObjects: CopiedObjects | null;
}

export const clipboardView = defineViewSlice<ClipboardView>(
  { copiedTiles: null, copiedObjects: null },
  { withProject: ['copiedTiles', 'copiedObjects'] },
);

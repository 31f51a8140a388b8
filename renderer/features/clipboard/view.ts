import type { SceneObject } from '../../../core/scene/objects.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import type { Stamp } from '../tiles/index.ts';

/** There is one clipboard, so at least one of these is null. */
interface ClipboardView {
  copiedTiles: Stamp | null;
  /** In map coordinates. */
  copiedObjects: { sceneId: number; objects: SceneObject[] } | null;
}

export const clipboardView = defineViewSlice<ClipboardView>(
  { copiedTiles: null, copiedObjects: null },
  { withProject: ['copiedTiles', 'copiedObjects'] },
);

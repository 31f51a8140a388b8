import type { Project } from '../../../core/scene/project.ts';
import { usedTilesetIds } from '../../../core/scene/used-tilesets.ts';
import type { Editor } from '../../kernel/editor.ts';

/** A game's other tilesets wait this long, so that they do not slow the first scene. */
const LATER_MILLISECONDS = 1500;
/** With no more tilesets than this, loading them all is quicker than reading the cells to find which are used. */
const FEW_TILESETS = 4;

/** Starts loading the first scene's tilesets, so that the map is not first painted without them, and then the rest. */
export function loadImages({ images, session }: Editor, { scenes, tilesets }: Project): void {
  const used = tilesets.length > FEW_TILESETS && scenes.length ? usedTilesetIds(scenes[0]) : null;
  for (const { id, image } of tilesets) if (image && (used?.has(id) ?? true)) images.get(image);
  if (!used) return;
  const { files } = session.getState();
  const sheets = tilesets.flatMap(({ image }) => image ?? []);
  setTimeout(() => session.getState().files === files && void images.loadAhead(sheets), LATER_MILLISECONDS);
}

import { spriteSheetImages } from '../../../core/scene/images.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import { usedTilesetIds } from '../../../core/scene/used-tilesets.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import { currentProject, currentScene, sceneKey } from '../../kernel/view/current.ts';

/** A game's other tilesets wait this long, so that they do not slow the first scene. */
const LATER_MILLISECONDS = 1500;
/** With no more tilesets than this, loading them all is quicker than reading the cells to find which are used. */
const FEW_TILESETS = 4;
/** A sprite sheet that arrives late has the map painted again. They are small, so this many load at once. */
const FEW_SPRITE_SHEETS = 32;

/** Painting would ask for them one by one as it met their tiles, and start again as each arrived. */
function loadSheetsOf(scene: Scene, tilesets: readonly Tileset[], images: ImageLibrary): void {
  const used = tilesets.length > FEW_TILESETS ? usedTilesetIds(scene) : null;
  for (const { id, image } of tilesets) if (image && (used?.has(id) ?? true)) images.get(image);
}

/** Starts loading the first scene's tilesets and the sprite sheets, and later the rest. */
export function loadImages({ images, session }: Editor, project: Project): void {
  const { scenes, tilesets } = project;
  const sprites = spriteSheetImages(project);
  if (sprites.length <= FEW_SPRITE_SHEETS) for (const image of sprites) images.get(image);
  if (scenes.length) loadSheetsOf(scenes[0], tilesets, images);
  const { files } = session.getState();
  const sheets = [...tilesets.flatMap(({ image }) => image ?? []), ...sprites];
  setTimeout(() => session.getState().files === files && void images.loadAhead(sheets), LATER_MILLISECONDS);
}

/** Starts loading the tilesets of each scene that comes into view. */
export function loadImagesOfShownScene(editor: Editor): void {
  let shown = sceneKey(editor);
  editor.view.subscribe(() => {
    if (shown === sceneKey(editor)) return;
    shown = sceneKey(editor);
    loadSheetsOf(currentScene(editor), currentProject(editor).tilesets, editor.images);
  });
}

import { growBox } from '../../../core/geometry/box.ts';
import { ArtPainter, PROP_OVERHANG } from '../../canvas/art/art-painter.ts';
import { PictureCache } from '../../canvas/picture-cache.ts';
import { sceneChanges } from '../../canvas/scene-changes.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentProject, currentScene, sceneKey } from '../../kernel/view/current.ts';

/** From 2x up, pixels are enlarged as sharp blocks. Below, a larger picture is shrunk, to avoid shimmer. */
function artScale(scale: number): number {
  const level = Math.log2(scale);
  return 2 ** (scale >= 2 ? Math.floor(level) : Math.ceil(level));
}

const artOf = (editor: Editor) => ({
  key: sceneKey(editor),
  scene: currentScene(editor),
  tilesets: currentProject(editor).tilesets,
  images: editor.images.getState().version,
});

export const artOverlay: Overlay = {
  id: 'art',
  order: 10,
  plane: 'art',
  painter(editor) {
    let art = artOf(editor);
    let painter = new ArtPainter(editor.images, art.tilesets);
    /** A scene's first painting waits for its images, since it would have to be done again. */
    let isWaiting = true;
    const follow = (cache: PictureCache) => {
      const before = art;
      art = artOf(editor);
      if (art.key !== before.key) cache.clear();
      isWaiting = (isWaiting || art.key !== before.key) && editor.images.isLoading();
      if (art.tilesets !== before.tilesets || art.images !== before.images) {
        painter = new ArtPainter(editor.images, art.tilesets);
        cache.invalidateAll();
      } else if (art.scene !== before.scene) {
        const changes = sceneChanges(before.scene, art.scene);
        const { overhang } = painter;
        if (!changes) cache.invalidateAll();
        cache.invalidate(changes?.tiles.map((box) => growBox(box, overhang)) ?? []);
        cache.invalidate(changes?.props.map((box) => growBox(box, PROP_OVERHANG)) ?? []);
      }
      return !isWaiting;
    };
    return new PictureCache({ follow, paint: (drawing) => painter.paint(drawing, art.scene), scaleFor: artScale });
  },
};

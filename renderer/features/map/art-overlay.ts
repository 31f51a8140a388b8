import { type Box, growBox } from '../../../core/geometry/box.ts';
import { outlineBox } from '../../../core/geometry/outline.ts';
import { poseOf } from '../../../core/runtime/sprites.ts';
import type { Actor } from '../../../core/runtime/types.ts';
import { placedObjects } from '../../../core/scene/layers.ts';
import { objectOutline } from '../../../core/scene/placement.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { mapClock, shownGame } from '../../canvas/animation/clock.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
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
  objectTypes: currentProject(editor).objectTypes,
  images: editor.images.getState().version,
  actors: shownGame(editor)?.actors ?? [],
});

/** Where the objects are that have started another clip, or stopped playing one. */
function recastBoxes(scene: Scene, before: readonly Actor[], after: readonly Actor[]): Box[] {
  const ids = [...before, ...after].flatMap((actor) => ('object' in actor ? actor.object : []));
  const recast = new Set(ids.filter((id) => poseOf(id, before).animation !== poseOf(id, after).animation));
  if (!recast.size) return [];
  return placedObjects(scene.layers).flatMap((placed) =>
    recast.has(placed.object.id) ? outlineBox(objectOutline(placed)) : [],
  );
}

export const artOverlay: Overlay = {
  id: 'art',
  order: 10,
  plane: 'art',
  painter(editor) {
    let art = artOf(editor);
    let painter = new ArtPainter(editor.images, art.tilesets, art.objectTypes);
    /** A scene's first painting waits for its images, since it would have to be done again. */
    let isWaiting = true;
    const invalidateObjects = (cache: PictureCache, boxes: Box[]) =>
      cache.invalidate(boxes.map((box) => growBox(box, painter.objectOverhang)));
    const follow = (cache: PictureCache) => {
      const before = art;
      art = artOf(editor);
      if (art.key !== before.key) cache.clear();
      isWaiting = (isWaiting || art.key !== before.key) && editor.images.isLoading();
      if (art.tilesets !== before.tilesets || art.objectTypes !== before.objectTypes || art.images !== before.images) {
        painter = new ArtPainter(editor.images, art.tilesets, art.objectTypes);
        cache.invalidateAll();
      } else if (art.scene !== before.scene) {
        const changes = sceneChanges(before.scene, art.scene);
        const { overhang } = painter;
        if (!changes) cache.invalidateAll();
        cache.invalidate(changes?.tiles.map((box) => growBox(box, overhang)) ?? []);
        invalidateObjects(cache, (painter.spriteTypes.size ? changes?.objects : changes?.props) ?? []);
      }
      invalidateObjects(cache, recastBoxes(art.scene, before.actors, art.actors));
      painter.actors = art.actors;
      return !isWaiting;
    };
    const clock = () => ({ ...mapClock(editor), isEditing: Boolean(editor.document.getState().gesture) });
    return new PictureCache({
      follow,
      clock,
      paint: (drawing) => painter.paint(drawing, art.scene),
      scaleFor: artScale,
    });
  },
};

import { type Box, growBox } from '../../../core/geometry/box.ts';
import { outlineBox } from '../../../core/geometry/outline.ts';
import { poseOf } from '../../../core/runtime/sprites.ts';
import { sameItems } from '../../../core/same-items.ts';
import { placedObjects } from '../../../core/scene/layers.ts';
import { objectTypesOf } from '../../../core/scene/object-types/object-type.ts';
import { objectOutline } from '../../../core/scene/placement.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { mapClock, type ShownGame, shownGame } from '../../canvas/animation/clock.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
import { PictureCache } from '../../canvas/picture-cache.ts';
import { sceneChanges } from '../../canvas/scene-changes.ts';
import type { Editor } from '../../kernel/editor.ts';
import { trackImages } from '../../kernel/image-library.ts';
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
  project: currentProject(editor),
  images: editor.images.getState().version,
  game: shownGame(editor),
});

/** All that pictures come from. Changing a type that has no sprite sheet repaints nothing. */
const looksOf = (project: Project) => [
  project.tilesets,
  ...[...project.agentTypes, ...objectTypesOf(project)].filter((type) => type.spriteSheet),
];

/** Where the objects are that play another clip now, and the spawns if a game has started or stopped. */
function changedByGame(scene: Scene, before: ShownGame | null, after: ShownGame | null): Box[] {
  const [old, actors] = [before, after].map((game) => game?.actors ?? []);
  const ids = [...old, ...actors].flatMap((actor) => ('object' in actor ? actor.object : []));
  const changed = new Set(ids.filter((id) => poseOf(id, old).animation !== poseOf(id, actors).animation));
  const hasSwitched = !before !== !after;
  if (!changed.size && !hasSwitched) return [];
  return placedObjects(scene.layers)
    .filter(({ object }) => changed.has(object.id) || (hasSwitched && object.role.kind === 'spawn'))
    .map((placed) => outlineBox(objectOutline(placed)));
}

export const artOverlay: Overlay = {
  id: 'art',
  order: 10,
  plane: 'art',
  painter(editor) {
    let art = artOf(editor);
    let images = trackImages(editor.images);
    let painter = new ArtPainter(images, art.project);
    /** A scene's first painting waits for its images, since it would have to be done again. */
    let isWaiting = true;
    const invalidateObjects = (cache: PictureCache, boxes: Box[]) =>
      cache.invalidate(boxes.map((box) => growBox(box, painter.objectOverhang)));
    const follow = (cache: PictureCache) => {
      const before = art;
      art = artOf(editor);
      if (art.key !== before.key) cache.clear();
      isWaiting = (isWaiting || art.key !== before.key) && editor.images.isLoading();
      const hasNewImages = art.images !== before.images && images.hasChanged();
      if (hasNewImages || !sameItems(looksOf(art.project), looksOf(before.project))) {
        images = trackImages(editor.images);
        painter = new ArtPainter(images, art.project);
        cache.invalidateAll();
      } else if (art.scene !== before.scene) {
        const changes = sceneChanges(before.scene, art.scene);
        const { overhang } = painter;
        if (!changes) cache.invalidateAll();
        cache.invalidate(changes?.tiles.map((box) => growBox(box, overhang)) ?? []);
        invalidateObjects(cache, (painter.hasSprites ? changes?.objects : changes?.props) ?? []);
      }
      painter.project = art.project;
      if (painter.hasSprites) invalidateObjects(cache, changedByGame(art.scene, before.game, art.game));
      painter.game = art.game;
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

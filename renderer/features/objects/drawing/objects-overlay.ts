import { Shapes } from 'lucide-react';
import { growBox } from '../../../../core/geometry/box.ts';
import { layersOfKind } from '../../../../core/scene/layers.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import { sceneChanges } from '../../../canvas/scene-changes.ts';
import { objectsIn } from '../../../kernel/document/object-index.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene, sceneKey } from '../../../kernel/view/current.ts';
import { isPlayed } from '../view.ts';
import { drawObject, OBJECT_REACH } from './draw-object.ts';

/** These markers are larger than most NPCs, and would distract from them. */
const OPACITY_IN_PLAY: Partial<Record<Role['kind'], number>> = { waypoint: 0.45, item: 0.45, none: 0.45 };

function objectsOf(editor: Editor) {
  const { areaTypes, tilesets, objectTypes, agentTypes } = currentProject(editor);
  return {
    inPlay: isPlayed(editor),
    key: sceneKey(editor),
    scene: currentScene(editor),
    areaTypes,
    tilesets,
    objectTypes,
    agentTypes,
  };
}

/** Everything that drawing the objects depends on. Painting tiles changes none of it, so it causes no redraw. */
export const objectLayerInputs = ({ layers }: Scene) =>
  layersOfKind(layers, 'objects').flatMap(({ layer, offset, visible, opacity }) => [
    layer,
    offset.x,
    offset.y,
    visible,
    opacity,
  ]);

function paintObjects(drawing: DrawContext, { scene, inPlay, ...project }: ReturnType<typeof objectsOf>): void {
  const reach = growBox(drawing.box, OBJECT_REACH * drawing.pixel);
  for (const placed of layersOfKind(scene.layers, 'objects')) {
    if (!placed.visible) continue;
    for (const object of objectsIn(placed, reach)) {
      // A running game draws its own doors, and its NPCs in place of spawns and route checks.
      if (inPlay && ['door', 'spawn', 'route'].includes(object.role.kind)) continue;
      drawing.context.globalAlpha = placed.opacity * (inPlay ? (OPACITY_IN_PLAY[object.role.kind] ?? 1) : 1);
      if (object.visible) drawObject(drawing, { object, offset: placed.offset }, project);
    }
  }
}

export const objectsOverlay: Overlay = {
  id: 'objects',
  order: 80,
  plane: 'data',
  toggle: { label: 'Colliders and objects', keys: 'Shift+M', icon: Shapes, shown: true },
  painter(editor) {
    let shown = objectsOf(editor);
    const follow = (cache: PictureCache) => {
      const before = shown;
      shown = objectsOf(editor);
      if (shown.key !== before.key) cache.clear();
      if (shown.inPlay !== before.inPlay || shown.objectTypes !== before.objectTypes) cache.invalidateAll();
      if (shown.agentTypes !== before.agentTypes) cache.invalidateAll();
      if (shown.areaTypes !== before.areaTypes || shown.tilesets !== before.tilesets) cache.invalidateAll();
      if (shown.scene !== before.scene) {
        const changes = sceneChanges(before.scene, shown.scene);
        if (changes) cache.invalidate(changes.objects, OBJECT_REACH);
        else cache.invalidateAll();
      }
      return true;
    };
    return new PictureCache({ follow, paint: (drawing) => paintObjects(drawing, shown) });
  },
};

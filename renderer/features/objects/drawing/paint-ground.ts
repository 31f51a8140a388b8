import { layersOfKind } from '../../../../core/scene/layers.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import type { Project, Scene } from '../../../../core/scene/project.ts';
import { drawOutline } from '../../../canvas/drawing.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { paintAreas } from '../areas/painted-areas-overlay.ts';
import { roleColor } from './role-color.ts';

const FILL = 0.45;

/** A scene's areas and colliders as plain shapes, for a small picture of all of it. Props are part of its art. */
export function paintGround(drawing: DrawContext, scene: Scene, { areaTypes }: Pick<Project, 'areaTypes'>): void {
  const { paintedAreas, tileWidth: width, tileHeight: height } = scene;
  paintAreas(drawing, { paintedAreas, width, height, areaTypes });
  drawing.context.globalAlpha = 1;
  for (const { layer, offset, visible } of layersOfKind(scene.layers, 'objects')) {
    for (const object of visible ? layer.objects : []) {
      const { role, shape } = object;
      if (!object.visible || shape.kind === 'prop' || (role.kind !== 'collider' && role.kind !== 'area')) continue;
      const color = roleColor(role, { areaTypes }, drawing.theme);
      drawOutline(drawing, objectOutline({ object, offset }), { color, fill: FILL, width: 1, halo: false });
    }
  }
}

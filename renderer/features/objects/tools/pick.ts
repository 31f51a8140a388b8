// Hit testing. Only objects that are visible and not locked can be picked.

import {
  type Box,
  boxAround,
  boxCentre,
  boxCorners,
  boxesOverlap,
  distanceToBox,
  growBox,
} from '../../../../core/geometry/box.ts';
import { distanceToOutline, type Outline, outlineBox, sidesOf } from '../../../../core/geometry/outline.ts';
import { distance, type Point, turn } from '../../../../core/geometry/point.ts';
import { chain } from '../../../../core/geometry/transform.ts';
import { KINDS } from '../../../../core/scene/kinds/kinds.ts';
import { layersOfKind, type PlacedObject } from '../../../../core/scene/layers.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { figureTransform, objectOutline, shapeOutline } from '../../../../core/scene/placement.ts';
import { posedFrame, sheetOfObject } from '../../../../core/scene/poses.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { objectBox, objectsIn } from '../../../kernel/document/object-index.ts';
import { REACH_PIXELS, type ToolPointer } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';

/** How far outside its edge, in screen pixels, a line or a shape can be clicked. A point's badge is wider. */
const EDGE_PIXELS = 5;

export function pickableIn(editor: EditorStores, box: Box): PlacedObject[] {
  return layersOfKind(currentScene(editor).layers, 'objects')
    .filter(({ visible, locked }) => visible && !locked)
    .flatMap((placed) =>
      objectsIn(placed, box).flatMap((object) => (object.visible ? { object, offset: placed.offset } : [])),
    );
}

const hasBadge = ({ role }: SceneObject) => KINDS[role.kind].drawnAs === 'rectangle';

/** A click on a door's badge picks the door, whatever lies under it. */
const isOnBadge = (placed: PlacedObject, { at, pixel }: Pick<ToolPointer, 'at' | 'pixel'>) =>
  hasBadge(placed.object) && distance(boxCentre(outlineBox(objectOutline(placed))), at) <= REACH_PIXELS * pixel;

/** How far from a point its sprite is looked for, in map units. */
const SPRITE_REACH = 64;

/** The area of a point's sprite, if `at` is on it. */
function spriteUnder(project: Project, { object, offset }: PlacedObject, at: Point): number | undefined {
  const sheet = object.shape.kind === 'point' && sheetOfObject(project, object);
  if (!sheet) return undefined;
  const { rect, transform } = posedFrame(sheet, {}, 0);
  const outline = shapeOutline({ kind: 'rectangle', ...rect }, chain(transform, figureTransform(object, offset)));
  return distanceToOutline(outline, at) > 0 ? undefined : rect.width * rect.height * sheet.scale ** 2;
}

/**
 * Points and badges, then lines, then shapes from the smallest, so that a large area hides nothing.
 * Ties: topmost first.
 */
export function objectsUnder(editor: EditorStores, { at, pixel }: ToolPointer): PlacedObject[] {
  const extent = (placed: PlacedObject) => {
    const { object } = placed;
    const { left, top, right, bottom } = objectBox(object);
    if (object.shape.kind === 'point') return -1;
    if (isOnBadge(placed, { at, pixel })) return -0.5;
    return object.shape.kind === 'polyline' ? 0 : Math.round((right - left) * (bottom - top));
  };
  return pickableIn(editor, growBox(boxAround([at]), Math.max(SPRITE_REACH, REACH_PIXELS * pixel)))
    .flatMap((placed) => {
      const gap = distanceToOutline(objectOutline(placed), at) / pixel;
      if (gap > (placed.object.shape.kind === 'point' ? REACH_PIXELS : EDGE_PIXELS)) {
        const rank = spriteUnder(currentProject(editor), placed, at);
        return rank ? { placed, rank } : [];
      }
      // Between shapes of similar size, one that contains the pointer wins over one that is only near it.
      return { placed, rank: extent(placed) * (gap > 0 ? 2 : 1) };
    })
    .reverse()
    .sort((a, b) => a.rank - b.rank)
    .map(({ placed }) => placed);
}

function sideTouches(box: Box, a: Point, b: Point): boolean {
  const sides = boxCorners(box).map((corner) => turn(a, b, corner));
  return boxesOverlap(box, boxAround([a, b])) && Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

function edgeTouches(outline: Outline, box: Box): boolean {
  const cornersInside = outline.radius ? boxCorners(box).filter((at) => !distanceToOutline(outline, at)).length : 0;
  if (cornersInside) return cornersInside < 4;
  return (
    outline.points.some((point) => distanceToBox(point, box) <= outline.radius) ||
    [...sidesOf(outline)].some(([a, b]) => sideTouches(box, a, b))
  );
}

/** The objects inside the box or crossing its edge. An object that surrounds the box is left out. */
export function objectsTouching(editor: EditorStores, box: Box): PlacedObject[] {
  return pickableIn(editor, box).filter((placed) => edgeTouches(objectOutline(placed), box));
}

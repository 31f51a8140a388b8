import { type Box, boxAbout, boxCentre, joinBoxes } from '../../../../core/geometry/box.ts';
import { outlineBox } from '../../../../core/geometry/outline.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import { drawLabel, LABEL_HEIGHT, labelWidth } from '../../../canvas/drawing.ts';
import { createLabelLayout } from '../../../canvas/label-layout.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { badgePosition, badgeRadius } from './draw-object.ts';

/** Between an object and its name, in CSS pixels. */
const GAP = 4;

/** A label for a point of the map that is not an object. */
export interface Caption {
  at: Point;
  text: string;
  color: string;
}

/** The candidate boxes for a label: above `box`, then below it. */
function labelBoxesBeside(drawing: DrawContext, box: Box, text: string): Box[] {
  const { pixel } = drawing;
  const [{ x }, half, height] = [boxCentre(box), (labelWidth(drawing, text) * pixel) / 2, LABEL_HEIGHT * pixel];
  const tops = [box.top - GAP * pixel - height, box.bottom + GAP * pixel];
  return tops.map((top) => ({ left: x - half, top, right: x + half, bottom: top + height }));
}

/** The object's badge, and the candidate boxes for its name. A line's name stays beside its badge. */
function labelBoxesOf(drawing: DrawContext, placed: PlacedObject): { badge: Box; labels: Box[] } {
  const outline = objectOutline(placed);
  const badge = boxAbout(badgePosition(outline), badgeRadius(drawing.pixel) * drawing.pixel);
  const box = placed.object.shape.kind === 'polyline' ? badge : joinBoxes(badge, outlineBox(outline));
  return { badge, labels: labelBoxesBeside(drawing, box, placed.object.name) };
}

const hasLabel = (placed: PlacedObject) => placed.object.name !== '' && objectOutline(placed).points.length > 0;

export function drawName(drawing: DrawContext, placed: PlacedObject): void {
  if (hasLabel(placed))
    drawLabel(drawing, boxCentre(labelBoxesOf(drawing, placed).labels[0]), placed.object.name, undefined, 0);
}

/** A name that would cover an earlier one, or the badge of an object with a role, is left out. Captions come last. */
export function drawNames(
  drawing: DrawContext,
  objects: readonly PlacedObject[],
  captions: readonly Caption[] = [],
): void {
  const labelLayout = createLabelLayout();
  const named = objects.filter(hasLabel).map((placed) => ({ ...placed.object, ...labelBoxesOf(drawing, placed) }));
  for (const { role, badge } of named) if (role.kind !== 'none') labelLayout.reserve(badge);
  for (const { name, labels } of named) {
    const labelBox = labelLayout.claim(labels);
    if (labelBox) drawLabel(drawing, boxCentre(labelBox), name, undefined, 0);
  }
  for (const { at, text, color } of captions) {
    const labelBox = labelLayout.claim(labelBoxesBeside(drawing, boxAbout(at, 0), text));
    if (labelBox) drawLabel(drawing, boxCentre(labelBox), text, color, 0);
  }
}

import { type Box, boxAbout, boxCentre, growBox } from '../../../core/geometry/box.ts';
import { outlineBox } from '../../../core/geometry/outline.ts';
import type { PlacedObject } from '../../../core/scene/layers.ts';
import { objectOutline } from '../../../core/scene/placement.ts';
import { drawLabel, LABEL_HEIGHT, labelWidth } from '../drawing.ts';
import type { Patch } from '../frame.ts';
import { labelRoom } from '../label-room.ts';
import { badgePlace, badgeRadius } from './draw-object.ts';

/** Between an object and its name, in CSS pixels. */
const GAP = 4;

/** Its badge, and where its name may go: above its shape or its badge, and then below. */
function placesOf(patch: Patch, placed: PlacedObject): { badge: Box; labels: Box[] } {
  const { pixel } = patch;
  const outline = objectOutline(placed);
  const middle = badgePlace(outline);
  const badge = boxAbout(middle, badgeRadius(pixel) * pixel);
  const shape = placed.object.shape.kind === 'polyline' ? badge : outlineBox(outline);
  const clear = growBox(
    { ...badge, top: Math.min(badge.top, shape.top), bottom: Math.max(badge.bottom, shape.bottom) },
    GAP * pixel,
  );
  const [half, height] = [(labelWidth(patch, placed.object.name) * pixel) / 2, LABEL_HEIGHT * pixel];
  const labelAt = (top: number) => ({ left: middle.x - half, top, right: middle.x + half, bottom: top + height });
  return { badge, labels: [clear.top - height, clear.bottom].map(labelAt) };
}

const hasLabel = (placed: PlacedObject) => placed.object.name !== '' && objectOutline(placed).points.length > 0;

export function drawName(patch: Patch, placed: PlacedObject): void {
  if (hasLabel(placed))
    drawLabel(patch, boxCentre(placesOf(patch, placed).labels[0]), placed.object.name, undefined, 0);
}

/** A name that would cover an earlier one, or the badge of an object with a role, is left out. */
export function drawNames(patch: Patch, objects: readonly PlacedObject[]): void {
  const room = labelRoom();
  const named = objects.filter(hasLabel).map((placed) => ({ ...placed.object, ...placesOf(patch, placed) }));
  for (const { role, badge } of named) if (role.kind !== 'none') room.reserve(badge);
  for (const { name, labels } of named) {
    const place = room.claim(labels);
    if (place) drawLabel(patch, boxCentre(place), name, undefined, 0);
  }
}

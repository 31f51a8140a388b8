// Where the points, references and radii among an object's values lie on the map.
import { type Box, boxCentre } from '../../../../core/geometry/box.ts';
import { outlineBox } from '../../../../core/geometry/outline.ts';
import { between, type Point } from '../../../../core/geometry/point.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { linkTarget } from '../../../../core/scene/object-types/faults.ts';
import { typeOf } from '../../../../core/scene/object-types/object-type.ts';
import { pointOnLayer } from '../../../../core/scene/object-types/points.ts';
import { fieldValue, type TypeField } from '../../../../core/scene/object-types/type-field.ts';
import { isObjectLink, isPoint, itemsOf } from '../../../../core/scene/object-types/values.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import type { Project, Scene } from '../../../../core/scene/project.ts';
import { onMap } from '../../../kernel/view/selection.ts';

export interface ValueLine {
  field: TypeField;
  /** Of the item that it leads to. The line that closes a loop has none. */
  index?: number;
  from: Point;
  to: Point;
  /** The id of the object that it leads to. */
  target?: number;
}

export const boxOf = (placed: PlacedObject): Box => outlineBox(objectOutline(placed));

/** Where a line from `from` to the middle of the box meets its edge. */
function edgeOf(box: Box, from: Point): Point {
  const middle = boxCentre(box);
  const across = (box.right - middle.x) / Math.abs(from.x - middle.x);
  const down = (box.bottom - middle.y) / Math.abs(from.y - middle.y);
  const share = Math.min(...[across, down].filter(Number.isFinite));
  return share < 1 ? between(middle, from, share) : middle;
}

/** References to other scenes, and those that lead nowhere, have no line. */
export function valueLines(project: Project, scene: Scene, placed: PlacedObject): ValueLine[] {
  const { object, offset } = placed;
  const middle = boxCentre(boxOf(placed));
  return (typeOf(project, object)?.fields ?? []).flatMap((field) => {
    const isPath = field.type === 'point' && field.drawnAs;
    const lines: ValueLine[] = [];
    itemsOf(fieldValue(object, field)).forEach((item, index) => {
      const from = (isPath && lines.at(-1)?.to) || middle;
      const target = isObjectLink(item) && linkTarget(project, scene, item);
      if (isPoint(item)) lines.push({ field, index, from, to: onMap(pointOnLayer(object, item), offset) });
      if (target && target.scene === scene)
        lines.push({ field, index, from, to: edgeOf(boxOf(target), from), target: target.object.id });
    });
    const closing =
      isPath === 'loop' && lines.length > 1 ? [{ field, from: lines[lines.length - 1].to, to: middle }] : [];
    return [...lines, ...closing];
  });
}

/** The names of the other scenes that it refers to. */
export function scenesReferredTo(project: Project, scene: Scene, { object }: PlacedObject): string[] {
  const links = Object.values(object.values ?? {})
    .flatMap(itemsOf)
    .filter(isObjectLink);
  const homes = links.map((link) => linkTarget(project, scene, link)?.scene);
  return [...new Set(homes.flatMap((home) => (home && home !== scene ? home.name : [])))];
}

/** In map units. */
export function valueRadii(project: Project, { tileWidth }: Scene, { object }: PlacedObject): number[] {
  return (typeOf(project, object)?.fields ?? []).flatMap((field) => {
    if (field.type !== 'number' || !field.drawnAs) return [];
    const unit = field.drawnAs === 'radius in cells' ? tileWidth : 1;
    return itemsOf(fieldValue(object, field)).flatMap((radius) => (Number(radius) > 0 ? Number(radius) * unit : []));
  });
}

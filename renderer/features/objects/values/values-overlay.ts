import {
  type Box,
  boxAbout,
  boxAround,
  boxCentre,
  boxesOverlap,
  growBox,
  joinBoxes,
} from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { sameItems } from '../../../../core/same-items.ts';
import { layersOfKind } from '../../../../core/scene/layers.ts';
import { objectTypesOf, typeOf } from '../../../../core/scene/object-types/object-type.ts';
import type { TypeField } from '../../../../core/scene/object-types/type-field.ts';
import { drawArrowhead, drawDot, drawLabel, drawLine, drawOutline, LABEL_REACH } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { isShown, type Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { objectLayerInputs, objectsOverlay } from '../drawing/objects-overlay.ts';
import { isPlayed } from '../view.ts';
import { boxOf, scenesReferredTo, type ValueLine, valueLines, valueRadii } from './value-lines.ts';

/** More than this would hide the map, and they are drawn anew in each frame. */
const MAX_DRAWN = 400;
/** With more map units than this in a pixel, only the lines are drawn. */
const MAX_DETAILED_PIXEL = 1.5;

/** All that is drawn for one object. */
interface Drawn {
  box: Box;
  color: string;
  middle: Point;
  bottom: number;
  lines: ValueLine[];
  radii: number[];
  scenes: string[];
}

const isDrawn = (field: TypeField) =>
  field.type === 'point' || field.type === 'reference' || (field.type === 'number' && field.drawnAs);

function inputsOf(editor: Editor): unknown[] {
  const types = objectTypesOf(currentProject(editor));
  const shows = isShown(objectsOverlay, editor.view.getState()) && !isPlayed(editor);
  return shows && types.some(({ fields }) => fields.some(isDrawn))
    ? [types, ...objectLayerInputs(currentScene(editor))]
    : [];
}

function collect(editor: Editor): Drawn[] {
  const [project, scene] = [currentProject(editor), currentScene(editor)];
  const typeIds = new Set<unknown>(
    objectTypesOf(project).flatMap(({ id, fields }) => (fields.some(isDrawn) ? id : [])),
  );
  return layersOfKind(scene.layers, 'objects').flatMap(({ layer, offset, visible }) =>
    layer.objects.flatMap((object) => {
      const type = visible && object.visible && typeIds.has(object.type) && typeOf(project, object);
      if (!type) return [];
      const placed = { object, offset };
      const [lines, radii, scenes] = [
        valueLines(project, scene, placed),
        valueRadii(project, scene, placed),
        scenesReferredTo(project, scene, placed),
      ];
      if (!lines.length && !radii.length && !scenes.length) return [];
      const own = boxOf(placed);
      const middle = boxCentre(own);
      const box = joinBoxes(boxAround([middle, ...lines.map(({ to }) => to)]), boxAbout(middle, Math.max(0, ...radii)));
      return { box, color: type.color, middle, bottom: own.bottom, lines, radii, scenes };
    }),
  );
}

function draw(drawing: DrawContext, { color, middle, bottom, lines, radii, scenes }: Drawn): void {
  const detailed = drawing.pixel <= MAX_DETAILED_PIXEL;
  for (const radius of radii)
    drawOutline(
      drawing,
      { points: [middle], closed: false, radius },
      { color, fill: 0.06, width: 1, dashed: true, halo: false },
    );
  for (const { from, to, target } of lines)
    drawLine(drawing, [from, to], { color, dashed: detailed && target === undefined, halo: detailed });
  if (!detailed) return;
  for (const { from, to, target, index } of lines) {
    if (target !== undefined) drawArrowhead(drawing, from, to, color);
    else if (index !== undefined) drawDot(drawing, to, 3, color);
  }
  if (scenes.length) drawLabel(drawing, { x: middle.x, y: bottom }, `→ ${scenes.join(', ')}`, undefined, -14);
}

/** The points, references and radii among the values of objects. */
export const valuesOverlay: Overlay = {
  id: 'values',
  order: 85,
  plane: 'data',
  inputs: inputsOf,
  painter(editor) {
    let known: { inputs: unknown[]; all: Drawn[] } = { inputs: [], all: [] };
    return (frame) => {
      const inputs = inputsOf(editor);
      if (!sameItems(inputs, known.inputs)) known = { inputs, all: inputs.length ? collect(editor) : [] };
      const reach = growBox(frame.box, LABEL_REACH * frame.pixel);
      for (const each of known.all.filter(({ box }) => boxesOverlap(box, reach)).slice(0, MAX_DRAWN)) draw(frame, each);
    };
  },
};

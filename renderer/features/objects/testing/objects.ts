import { outlineBox } from '../../../../core/geometry/outline.ts';
import { newObject, newObjectLayer } from '../../../../core/scene/defaults.ts';
import { placedObjects } from '../../../../core/scene/layers.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import { rig } from '../../../kernel/testing/rig.ts';
import { selectedIds } from '../../../kernel/view/selection.ts';

export const block = (id, x, y, width, height, role = { kind: 'collider' }, name = '') =>
  newObject(id, { x, y, rotation: 0, shape: { kind: 'rectangle', width, height } }, role, name);

export const layerOf = (objects, more = {}) => ({ ...newObjectLayer(1, 'Objects'), objects, ...more });

/** A rig that also tells where objects lie on the map. */
export function objectRig(tool, ...layers) {
  const editor = rig(tool, layers);
  const outline = (id) => objectOutline(placedObjects(editor.scene().layers).find(({ object }) => object.id === id));
  return {
    ...editor,
    /** A straight drag. */
    pull: (x, y, toX, toY, more = {}) =>
      editor.drag(
        [
          [x, y],
          [toX, toY],
        ],
        more,
      ),
    /** The id of an object by its place among all, from 1. */
    nth: (place) => editor.objects()[place - 1].id,
    selected: () => selectedIds(editor),
    points: (id) => outline(id).points.map(({ x, y }) => [x, y]),
    /** Left, top, right and bottom. */
    box: (id) => Object.values(outlineBox(outline(id))),
  };
}

// A slot is one place for a point or a reference: a field of an object, or an item of such a list.
import type { Point } from '../../../../core/geometry/point.ts';
import { changeObjects } from '../../../../core/scene/edits/objects.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import { withValue } from '../../../../core/scene/object-types/objects.ts';
import { onGrid, pointOfObject } from '../../../../core/scene/object-types/points.ts';
import { fieldValue, type TypeField } from '../../../../core/scene/object-types/type-field.ts';
import { itemsOf, type ObjectLink, type SingleValue } from '../../../../core/scene/object-types/values.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { inLayer } from '../../../kernel/view/selection.ts';
import { defineViewSlice } from '../../../kernel/view/view-slice.ts';

export interface Slot {
  sceneId: number;
  objectIds: readonly number[];
  field: TypeField;
  /** Past the end of a list, it adds an item. */
  index: number;
  /** The item goes before the one at `index`, and does not replace it. */
  inserts?: boolean;
}

/** Gives the item for one object, whose layer has this offset. Null removes the item. */
export type ItemMaker = (object: SceneObject, offset: Point) => SingleValue | null;

/** The slot that the next click on the map fills. It lasts while the user goes to another scene. */
export const pickingView = defineViewSlice<{ slot: Slot | null }>({ slot: null }, { withProject: ['slot'] });

export function withSlotFilled(project: Project, slot: Slot, itemFor: ItemMaker): Project {
  const { sceneId, objectIds, field, index, inserts } = slot;
  return changeScene(project, sceneId, (scene) =>
    changeObjects(scene, objectIds, (object, offset) => {
      const item = itemFor(object, offset);
      const items = itemsOf(fieldValue(object, field)).toSpliced(index, inserts ? 0 : 1, ...itemsOf(item));
      return withValue(project, object, field, field.list ? items : item);
    }),
  );
}

/** `at` is on the map. */
export const pointAt =
  (field: TypeField, at: Point): ItemMaker =>
  (object, offset) =>
    pointOfObject(object, onGrid(inLayer(at, offset), field.type === 'point' ? field.grid : undefined));

export function linkTo({ sceneId }: Slot, scene: number, object: number): ObjectLink {
  return scene === sceneId ? { object } : { object, scene };
}

export const slotLabel = ({ field }: Slot) => `Change ${field.name}`;

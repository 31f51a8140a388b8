import type { Point } from '../../../../core/geometry/point.ts';
import { newObject } from '../../../../core/scene/defaults.ts';
import type { Figure, Role } from '../../../../core/scene/objects.ts';
import { refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Next, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { selectObjects } from '../../../kernel/view/selection.ts';
import { openMenu, selectionKeys } from './idle.ts';
import { placeObject } from './place-object.ts';
import { snapped } from './snap.ts';

/** Describes the object that a drawn figure becomes. It works with any `DrawMethod`. */
export interface ObjectTemplate {
  /** Completes "Add …". */
  noun: string;
  role(editor: EditorStores): Role;
  /** The default name, for objects that a game or another object refers to. */
  name?: string;
  /** Adjusts the figure before it is placed. */
  finish?(figure: Figure): Figure;
}

/** A way of drawing. */
export type DrawMethod = (editor: EditorStores, template: ObjectTemplate) => ToolState;

export const collider = (shape: string): ObjectTemplate => ({
  noun: `${shape} collider`,
  role: () => ({ kind: 'collider' }),
});

/** Returns whether the layer accepted the object. */
export function place(editor: EditorStores, { noun, role, name, finish }: ObjectTemplate, figure: Figure): boolean {
  return placeObject(editor, `Add ${noun}`, finish?.(figure) ?? figure, role(editor), name) !== null;
}

/** The figure as it will look once placed. */
export function ghost(editor: EditorStores, { role, finish }: ObjectTemplate, figure: Figure): Mark {
  return { kind: 'object', object: newObject(0, finish?.(figure) ?? figure, role(editor)) };
}

export const dot = (at: Point, active = false): Mark => ({ kind: 'dot', at, tone: 'accent', active });

/** The idle state of a drawing tool. `begin` is called for a left press, if the layer can be edited. */
export function readyToDraw(
  editor: EditorStores,
  { role }: Pick<ObjectTemplate, 'role'>,
  hint: string,
  begin: (press: ToolPointer) => Next,
  marksAt = (pointer: ToolPointer) => [dot(snapped(editor, pointer))],
): ToolState {
  const idle: ToolState = {
    hint,
    down(press) {
      if (press.button === 'right') return openMenu(editor, press, idle);
      if (refusesEdits(editor, 'objects', [role(editor).kind])) return undefined;
      // A key that is meant for the new shape must not reach the one drawn before.
      selectObjects(editor, []);
      return begin(press);
    },
    get keys() {
      return selectionKeys(editor);
    },
    preview: (pointer) => (pointer ? marksAt(pointer) : []),
  };
  return idle;
}

import type { Point } from '../../../../core/geometry/point.ts';
import { newObject } from '../../../../core/scene/defaults.ts';
import type { Figure, Role } from '../../../../core/scene/objects.ts';
import { refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Next, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { placeObject } from './place-object.ts';
import { openMenu, selectionKeys } from './resting.ts';
import { snapped } from './snap.ts';

/** Describes the object that a drawn figure becomes. It works with any `DrawMethod`. */
export interface Purpose {
  /** Completes "Add …". */
  noun: string;
  role(bench: Workbench): Role;
  /** The default name, for objects that a game or another object refers to. */
  name?: string;
  /** Adjusts the figure before it is placed. */
  finish?(figure: Figure): Figure;
}

/** A way of drawing. */
export type Method = (bench: Workbench, purpose: Purpose) => ToolState;

export const collider = (shape: string): Purpose => ({ noun: `${shape} collider`, role: () => ({ kind: 'collider' }) });

/** Returns whether the layer accepted the object. */
export function place(bench: Workbench, { noun, role, name, finish }: Purpose, figure: Figure): boolean {
  return placeObject(bench, `Add ${noun}`, finish?.(figure) ?? figure, role(bench), name) !== null;
}

/** The figure as it will look once placed. */
export function ghost(bench: Workbench, { role, finish }: Purpose, figure: Figure): Mark {
  return { kind: 'object', object: newObject(0, finish?.(figure) ?? figure, role(bench)) };
}

export const dot = (at: Point, active = false): Mark => ({ kind: 'handle', at, tone: 'accent', active });

/** The idle state of a drawing tool. `begin` is called for a left press, if the layer can be edited. */
export function readyToDraw(
  bench: Workbench,
  { role }: Pick<Purpose, 'role'>,
  hint: string,
  begin: (press: ToolPointer) => Next,
  marksAt = (pointer: ToolPointer) => [dot(snapped(bench, pointer))],
): ToolState {
  const resting: ToolState = {
    hint,
    down(press) {
      if (press.button === 'right') return openMenu(bench, press, resting);
      return refusesEdits(bench, 'objects', [role(bench).kind]) ? undefined : begin(press);
    },
    get keys() {
      return selectionKeys(bench);
    },
    preview: (pointer) => (pointer ? marksAt(pointer) : []),
  };
  return resting;
}

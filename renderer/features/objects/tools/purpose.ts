import type { Point } from '../../../../core/geometry/point.ts';
import { newObject } from '../../../../core/scene/defaults.ts';
import type { Figure, Role } from '../../../../core/scene/objects.ts';
import { refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Next, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { placeObject } from './place-object.ts';
import { openMenu, selectionKeys } from './resting.ts';
import { snapped } from './snap.ts';

/** What a drawn figure becomes. Any way of drawing serves any purpose. */
export interface Purpose {
  /** Completes "Add …". */
  noun: string;
  role(bench: Workbench): Role;
  /** The name that it starts with, for what a game or another object refers to. */
  name?: string;
  /** Has the last word on the figure. */
  finish?(figure: Figure): Figure;
}

/** A way of drawing. */
export type Method = (bench: Workbench, purpose: Purpose) => ToolState;

export const collider = (shape: string): Purpose => ({ noun: `${shape} collider`, role: () => ({ kind: 'collider' }) });

/** Returns whether the layer took it. */
export function place(bench: Workbench, { noun, role, name, finish }: Purpose, figure: Figure): boolean {
  return placeObject(bench, `Add ${noun}`, finish?.(figure) ?? figure, role(bench), name) !== null;
}

/** The figure as it will look once placed. */
export function ghost(bench: Workbench, { role, finish }: Purpose, figure: Figure): Mark {
  return { kind: 'object', object: newObject(0, finish?.(figure) ?? figure, role(bench)) };
}

export const dot = (at: Point, active = false): Mark => ({ kind: 'handle', at, tone: 'accent', active });

/** The resting state of a tool that draws. `begin` gets a left press on a layer that takes edits. */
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

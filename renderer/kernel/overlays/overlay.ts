import type Konva from 'konva';
import type { LucideIcon } from 'lucide-react';
import type { Box } from '../../../core/geometry/box.ts';
import type { Editor } from '../editor.ts';
import type { Ordered } from '../feature.ts';
import type { ViewState } from '../view/view.ts';
import type { Frame } from './frame.ts';

/** The map's canvases, bottom first. A change redraws only its own plane, so put what follows the pointer on `live`. */
export const PLANES = ['art', 'data', 'live'] as const;
export type Plane = (typeof PLANES)[number];

/** Draws something and reports where it has changed, so that the rest of its canvas is not redrawn. */
export interface Painter {
  /** Reads the editor's state, and returns the parts of the map that now look different. */
  refresh(frame: Frame): Box[];
  /** Nothing that it draws outside `damage` will show. */
  paint(frame: Frame, damage: Box): void;
  /** Stops its timers, when its canvas goes. */
  dispose?(): void;
}

/** Like a `Painter`, but Konva does the drawing. `refresh` updates the nodes, which are placed in CSS pixels. */
export interface NodePainter extends Pick<Painter, 'refresh' | 'dispose'> {
  node: Konva.Group;
}

/** One thing drawn on the map. Within a plane, a higher `order` is drawn on top. */
export interface Overlay extends Ordered {
  id: string;
  plane: Plane;
  /** Gives it a command in the View menu. Without this it is always drawn. */
  toggle?: { label: string; keys?: string; icon?: LucideIcon; shown: boolean };
  /**
   * Called once per canvas. Return a `PictureCache` if the drawing's cost grows with the map, or else a plain function.
   */
  painter(editor: Editor): Painter | NodePainter | ((frame: Frame) => void);
  /** Everything that a plain function draws from. The function is called again when any of these changes identity. */
  inputs?(editor: Editor): readonly unknown[];
}

export function isShown({ id, toggle }: Overlay, view: ViewState): boolean {
  return !toggle || (view.overlays[id] ?? toggle.shown);
}

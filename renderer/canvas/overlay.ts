import type { LucideIcon } from 'lucide-react';
import type { ViewState } from '../document/view.ts';
import type { Editor } from '../editor/editor.ts';
import type { Frame } from './frame.ts';

/** Canvases, bottom first. A change redraws only its own, so what follows the pointer belongs on `live`. */
export const PLANES = ['art', 'data', 'live'] as const;
export type Plane = (typeof PLANES)[number];

/** One thing drawn on the map. */
export interface Overlay {
  id: string;
  plane: Plane;
  /** Gives it a command in the View menu. Without this it is always drawn. */
  toggle?: { label: string; keys?: string; icon?: LucideIcon; shown: boolean };
  /** What it draws from. It is drawn again when any of these changes identity, or the camera moves. */
  inputs(editor: Editor): readonly unknown[];
  /** Called once for a canvas, so the painter may keep a `PictureCache`. */
  painter(editor: Editor): (frame: Frame) => void;
}

export function isShown({ id, toggle }: Overlay, view: ViewState): boolean {
  return !toggle || (view.overlays[id] ?? toggle.shown);
}

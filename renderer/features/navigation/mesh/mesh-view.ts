import type { LucideIcon } from 'lucide-react';
import type { Editor } from '../../../kernel/editor.ts';
import type { Painter } from '../../../kernel/overlays/overlay.ts';

export interface LegendEntry {
  label: string;
  color: string;
  /** The default is a filled square. */
  mark?: 'line' | 'dashes' | 'dot';
}

/** One way of colouring the navmesh. */
export interface MeshViewEntry {
  title: string;
  icon: LucideIcon;
  /** Dims the art, so that the view's colours can be told apart on any background. */
  dimsArt?: boolean;
  /** Its legend is made again when any of these changes identity. */
  inputs(editor: Editor): readonly unknown[];
  painter(editor: Editor): Painter;
  legend(editor: Editor): LegendEntry[];
}

import type { LucideIcon } from 'lucide-react';
import type { Editor } from '../../../kernel/editor.ts';
import type { Painter } from '../../../kernel/overlays/overlay.ts';

export interface LegendEntry {
  label: string;
  color: string;
  /** Left out, it is a patch of ground. */
  mark?: 'line' | 'dashes' | 'dot';
}

/** One way of colouring the navmesh. */
export interface MeshViewEntry {
  title: string;
  icon: LucideIcon;
  /** Dims the art under it, for colours that must be told apart whatever they lie on. */
  dimsArt?: boolean;
  /** Its legend is made again when any of these changes identity. */
  inputs(editor: Editor): readonly unknown[];
  painter(editor: Editor): Painter;
  legend(editor: Editor): LegendEntry[];
}

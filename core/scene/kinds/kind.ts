import type { FieldTable } from './field.ts';

/** The shapes that have an inside. */
export const FILLED_SHAPES = ['rectangle', 'ellipse', 'capsule', 'polygon', 'prop'] as const;

/** The opacity of an object's inside, where its look gives none. */
export const USUAL_FILL = 0.14;

/** How an object shows on the map. */
export interface Look {
  /** One of the editor's map colours. */
  color: 'object' | 'collider' | 'link' | 'door' | 'teleport' | 'danger' | 'item' | 'spawn';
  /** Drawn on a badge at its middle: SVG path data to be stroked, within 6 pixels of the origin. */
  glyph?: string;
  /** The opacity of its inside. */
  fill?: number;
  dashed?: boolean;
  hatched?: boolean;
  /** For a line. */
  arrows?: 'end' | 'both';
}

/** Changes the look while a field has a value. True and false also stand for filled and empty. */
export interface LookVariant extends Partial<Look> {
  when: string;
  is: boolean | string;
}

export const LOCK_GLYPH = 'M-3.5-1h7v5.5h-7zM-2-1v-1.8a2 2 0 0 1 4 0v1.8';

/** All that is known of a kind of object, apart from the code that gives it meaning. */
export interface ObjectKind {
  /** In the editor. */
  label: string;
  /** A sentence for the manual. */
  description: string;
  /** The classes that give an object this kind in a Tiled map, in lower case. An export writes the first. */
  tiledClasses: readonly string[];
  /** The shapes on which it means something. Left out, any does. */
  shapes?: readonly ((typeof FILLED_SHAPES)[number] | 'polyline')[];
  /** How the object tool draws it. Left out, the kind has a tool of its own. */
  drawnAs?: 'point' | 'rectangle' | 'segment';
  /** For lists and buttons. */
  icon:
    | 'crosshair'
    | 'wall'
    | 'plot'
    | 'arc'
    | 'exchange'
    | 'door'
    | 'enter'
    | 'lightning'
    | 'gem'
    | 'person'
    | 'flag'
    | 'checklist';
  look: Look;
  /** Later ones win. */
  variants?: readonly LookVariant[];
  fields: FieldTable;
}

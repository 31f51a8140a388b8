import { FILLED_SHAPES, type ObjectKind } from './kind.ts';

export const COLLIDER = {
  label: 'Collider',
  description: 'A solid shape. A line is a fence.',
  tiledClasses: ['collider', 'collision'],
  shapes: [...FILLED_SHAPES, 'polyline'],
  icon: 'wall',
  look: { color: 'collider', fill: 0.3 },
  fields: {},
} as const satisfies ObjectKind;

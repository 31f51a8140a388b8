import type { FieldTable } from './field.ts';
import { LOCK_GLYPH, type ObjectKind } from './kind.ts';

export const ONE_WAY = {
  type: 'flag',
  default: false,
  label: 'One way',
  description: 'Leads only from its start to its end.',
} as const;

export const REQUIRES = {
  type: 'word',
  of: 'key',
  label: 'Requires',
  placeholder: 'No key',
  description: 'The key or ability that a body needs.',
} as const;

/** Shared with the links that a border generates. */
export const LINK_FIELDS = {
  oneWay: ONE_WAY,
  requires: REQUIRES,
  cost: {
    type: 'number',
    default: null,
    bound: 'from zero up',
    label: 'Cost',
    placeholder: 'By length',
    description: 'Of the whole link. Left empty, it is the length times the cost of the area type that prices links.',
  },
  enabled: { type: 'flag', default: true, label: 'Enabled', description: 'A game can switch this.' },
} as const satisfies FieldTable;

const surface = { type: 'element', of: 'surface', placeholder: 'Any surface' } as const;

export const LINK = {
  label: 'Link',
  description: 'A jump or a ladder, along a line from its first point to its last.',
  tiledClasses: ['link'],
  shapes: ['polyline'],
  icon: 'arc',
  look: { color: 'link', glyph: 'M-4.5 3.5q3-12 8 0M.5 2l3 1.5l1.5-3', arrows: 'both' },
  variants: [
    { when: 'oneWay', is: true, arrows: 'end' },
    { when: 'requires', is: true, glyph: LOCK_GLYPH },
    { when: 'enabled', is: false, color: 'object', dashed: true },
  ],
  fields: {
    ...LINK_FIELDS,
    fromSurface: { ...surface, label: 'Starts on', description: 'Left empty, each surface that holds the start.' },
    toSurface: { ...surface, label: 'Ends on', description: 'Left empty, each surface that holds the end.' },
  },
} as const satisfies ObjectKind;

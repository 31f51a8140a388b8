import { FILLED_SHAPES, LOCK_GLYPH, type ObjectKind, USUAL_FILL } from './kind.ts';

export const DOOR = {
  label: 'Door',
  description: 'Blocks while it is shut. A game opens and shuts it by name.',
  tiledClasses: ['door'],
  shapes: [...FILLED_SHAPES, 'polyline'],
  drawnAs: 'rectangle',
  icon: 'door',
  look: { color: 'door', glyph: 'M-3 4.5v-9h6v9M-5 4.5h10M1 .3h.01', fill: 0.4 },
  variants: [
    { when: 'key', is: true, glyph: LOCK_GLYPH },
    { when: 'open', is: true, glyph: 'M-3.5 4.5v-9h7v9M-3.5-4.5l4 1.5v8.5l-4-1', fill: USUAL_FILL, dashed: true },
  ],
  fields: {
    open: { type: 'flag', default: false, label: 'Open', description: 'Whether it is open when the scene starts.' },
    key: {
      type: 'word',
      of: 'key',
      label: 'Key',
      placeholder: 'None',
      description: 'A body that holds this key passes while the door is shut.',
    },
  },
} as const satisfies ObjectKind;

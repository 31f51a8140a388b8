import { FILLED_SHAPES, type ObjectKind, USUAL_FILL } from './kind.ts';

export const AREA_SHAPE = {
  label: 'Area',
  description: 'Gives the ground under it an area type.',
  tiledClasses: ['area'],
  shapes: FILLED_SHAPES,
  icon: 'plot',
  look: { color: 'object', fill: 0.3 },
  variants: [
    { when: 'overpass', is: true, glyph: 'M-5-3h10M-5 4a5 5 0 0 1 10 0M-3-3v3M3-3v3', fill: USUAL_FILL, hatched: true },
  ],
  fields: {
    area: { type: 'element', of: 'areaType', label: 'Area type', description: 'The type of the ground.' },
    overpass: {
      type: 'flag',
      default: false,
      label: 'Overpass',
      description: 'Leaves the ground below it open to other surfaces, as a bridge leaves the river open to boats.',
    },
  },
} as const satisfies ObjectKind;

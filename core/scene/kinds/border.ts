import { FILLED_SHAPES, type ObjectKind } from './kind.ts';
import { LINK_FIELDS } from './link.ts';

const areaType = { type: 'element', of: 'areaType' } as const;

export const BORDER = {
  label: 'Border links',
  description: 'Generates links wherever two area types meet inside it.',
  tiledClasses: ['border'],
  shapes: FILLED_SHAPES,
  drawnAs: 'rectangle',
  icon: 'exchange',
  look: { color: 'link', glyph: 'M-5-2h10M2.5-4.5l2.5 2.5M5 2h-10M-2.5 4.5l-2.5-2.5', dashed: true, fill: 0.08 },
  variants: [{ when: 'enabled', is: false, color: 'object' }],
  fields: {
    fromArea: { ...areaType, tiledName: 'from', label: 'From area', description: 'The area type where links start.' },
    toArea: { ...areaType, tiledName: 'to', label: 'To area', description: 'The area type where links end.' },
    spacing: {
      type: 'number',
      default: 32,
      bound: 'above zero',
      unit: 'px',
      label: 'Spacing',
      description: 'The distance between two links.',
    },
    ...LINK_FIELDS,
  },
} as const satisfies ObjectKind;

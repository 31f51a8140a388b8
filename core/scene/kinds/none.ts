import type { ObjectKind } from './kind.ts';

export const NONE = {
  label: 'None',
  description: 'A marker, a text or a picture. It means nothing to navigation, but others can refer to it.',
  tiledClasses: [],
  icon: 'crosshair',
  look: { color: 'object' },
  fields: {},
} as const satisfies ObjectKind;

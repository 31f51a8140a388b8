import type { ObjectKind } from './kind.ts';

export const TELEPORT = {
  label: 'Teleport',
  description: 'Takes a body to the middle of another object, in any scene.',
  tiledClasses: ['teleport'],
  drawnAs: 'rectangle',
  icon: 'enter',
  look: { color: 'teleport', glyph: 'M-5 0h6.5M-1-2.5l2.5 2.5l-2.5 2.5M1.5-4.5h3v9h-3', fill: 0.25 },
  fields: {
    scene: {
      type: 'element',
      of: 'scene',
      label: 'To scene',
      placeholder: 'This scene',
      description: 'Left empty, its own scene.',
    },
    target: {
      type: 'object',
      sceneField: 'scene',
      label: 'Target',
      placeholder: 'None',
      description: 'The object that it leads to.',
    },
  },
} as const satisfies ObjectKind;

import type { ObjectKind } from './kind.ts';

const coordinate = { type: 'number', default: null, bound: 'coordinate', optional: true, hiddenBy: 'target' } as const;

export const TELEPORT = {
  label: 'Teleport',
  description: 'Takes a body to the middle of another object, to a point or to the middle of a cell, in any scene.',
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
    x: { ...coordinate, tiledName: 'toX', label: 'To X', description: 'With no target, the point that it leads to.' },
    y: { ...coordinate, tiledName: 'toY', label: 'To Y', description: 'Goes with `x`. Both are in map units.' },
    column: {
      ...coordinate,
      tiledName: 'toColumn',
      label: 'To column',
      description: 'With no target and no point, the cell that it leads to, on the grid of the scene that it leads to.',
    },
    row: { ...coordinate, tiledName: 'toRow', label: 'To row', description: 'Goes with `column`. Both count from 0.' },
  },
} as const satisfies ObjectKind;

import type { ObjectKind } from './kind.ts';
import { AGENT } from './spawn.ts';

export const ROUTE = {
  label: 'Route check',
  description: 'A route that the level checks test, from the first point of a line to its last.',
  tiledClasses: ['route'],
  shapes: ['polyline'],
  drawnAs: 'segment',
  icon: 'checklist',
  look: { color: 'object', glyph: 'M-4 .3l2.8 2.8l5.2-6', dashed: true, arrows: 'end' },
  variants: [{ when: 'expect', is: 'unreachable', glyph: 'M-3.2-3.2l6.4 6.4M3.2-3.2l-6.4 6.4' }],
  fields: {
    agent: AGENT,
    expect: {
      type: 'choice',
      choices: [
        { value: 'reachable', label: 'Reachable' },
        { value: 'unreachable', label: 'Unreachable' },
      ],
      label: 'Expect',
      description: 'The result that passes the check.',
    },
  },
} as const satisfies ObjectKind;

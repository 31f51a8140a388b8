import type { ObjectKind } from './kind.ts';
import { ONE_WAY, REQUIRES } from './link.ts';

export const WAYPOINT = {
  label: 'Waypoint',
  description: 'A stop for patrols and routines. Roads join waypoints into a network.',
  tiledClasses: ['waypoint'],
  icon: 'flag',
  look: { color: 'link', glyph: 'M-3 5v-10M-3-4.5l7 2.5l-7 2.5' },
  fields: {
    activities: {
      type: 'words',
      of: 'activity',
      label: 'Activities',
      placeholder: 'work, sleep, …',
      description: 'What an NPC can do here.',
    },
    edges: {
      type: 'list',
      label: 'Roads',
      description: 'The roads that start here.',
      fields: {
        to: { type: 'object', kind: 'waypoint', label: 'Road to', description: 'A waypoint of the same scene.' },
        oneWay: ONE_WAY,
        requires: REQUIRES,
      },
    },
  },
} as const satisfies ObjectKind;

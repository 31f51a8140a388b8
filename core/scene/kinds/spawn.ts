import type { ObjectKind } from './kind.ts';

export const AGENT = {
  type: 'element',
  of: 'agentType',
  label: 'Agent',
  placeholder: 'The first',
  description: "An agent type. Left empty, the project's first.",
} as const;

const element = { type: 'element', optional: true, placeholder: 'None' } as const;

export const SPAWN = {
  label: 'Spawn',
  description: "Where an NPC starts. The object's name is the NPC's, and its custom properties are the NPC's values.",
  tiledClasses: ['spawn'],
  drawnAs: 'point',
  icon: 'person',
  look: { color: 'spawn', glyph: 'M-2.2-2.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M-4 4.7a4 3.2 0 0 1 8 0' },
  fields: {
    agent: AGENT,
    behaviour: { ...element, of: 'behaviour', label: 'Behaviour', description: 'The behaviour that it runs.' },
    faction: { ...element, of: 'faction', label: 'Faction', description: 'The faction that it belongs to.' },
    unit: { ...element, of: 'unit', label: 'Unit', description: 'The unit that it belongs to.' },
    unitRole: {
      type: 'word',
      of: 'role',
      optional: true,
      shownWith: 'unit',
      label: 'Unit role',
      placeholder: 'None',
      description: 'Its role in that unit.',
    },
    keys: { type: 'words', of: 'key', optional: true, label: 'Keys', description: 'The keys that it holds.' },
    statuses: {
      type: 'words',
      of: 'status',
      optional: true,
      label: 'Statuses',
      description: 'The statuses that it starts with.',
    },
  },
} as const satisfies ObjectKind;

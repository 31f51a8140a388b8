import type { ObjectKind } from './kind.ts';

const amount = { type: 'number', default: 0, bound: 'from zero up', optional: true } as const;

/** The names in Tiled have a prefix, since games have their own properties called "damage" or "value". */
export const TRAP = {
  label: 'Trap',
  description: 'Sends the event "trap" to an NPC that walks into it.',
  tiledClasses: ['trap'],
  drawnAs: 'rectangle',
  icon: 'lightning',
  look: { color: 'danger', glyph: 'M1.2-5.2l-4.7 6h3.5l-1.2 4.4l4.7-6h-3.5z', hatched: true },
  fields: {
    value: {
      type: 'word',
      of: 'value',
      optional: true,
      tiledName: 'trapValue',
      label: 'Lowers',
      placeholder: 'No value',
      description: "One of the NPC's values, such as health.",
    },
    damage: {
      ...amount,
      tiledName: 'trapDamage',
      label: 'Damage',
      placeholder: 'None',
      description: 'How much it lowers that value.',
    },
    status: {
      type: 'word',
      of: 'status',
      optional: true,
      tiledName: 'trapStatus',
      label: 'Status',
      placeholder: 'None',
      description: 'A status that it gives the NPC.',
    },
    holdSeconds: {
      ...amount,
      unit: 's',
      tiledName: 'trapHoldSeconds',
      label: 'Holds for',
      placeholder: '0',
      description: 'How many seconds it keeps the NPC from moving.',
    },
    once: {
      type: 'flag',
      default: false,
      optional: true,
      tiledName: 'trapOnce',
      label: 'Only once',
      description: 'Springs only for the first NPC.',
    },
  },
} as const satisfies ObjectKind;

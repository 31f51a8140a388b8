import type { ObjectKind } from './kind.ts';

export const ITEM = {
  label: 'Item',
  description: 'Something that NPCs and games can search for.',
  tiledClasses: ['item'],
  drawnAs: 'point',
  icon: 'gem',
  look: { color: 'item', glyph: 'M-2.5-3.5h5l2.5 3l-5 5.5l-5-5.5zM-5-.5h10' },
  fields: {
    tags: { type: 'words', of: 'tag', label: 'Tags', description: 'What a search can ask for.' },
  },
} as const satisfies ObjectKind;

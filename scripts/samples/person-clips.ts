import { type Outfit, person, type Stance } from './art/people.ts';
import { type ClipArt, facingEachWay } from './sprite-sheet.ts';

export const posing = (outfit: Outfit, ...stances: Stance[]) =>
  facingEachWay((facing) => stances.map((stance) => person(outfit, facing, stance)));

export const striding = (stoop = 0): Stance[] =>
  [1, 0, -1, 0].map((stride) => ({ stride, stoop: stoop + Math.abs(stride) }));

/** The clips that every person has. The first two also serve the triggers that have no clip. */
export function everydayClips(outfit: Outfit): Record<string, ClipArt> {
  const walk = posing(outfit, ...striding());
  return {
    idle: { ...posing(outfit, {}, { stoop: 1 }), motion: 'still', milliseconds: 700 },
    walk: { ...walk, motion: 'moving', milliseconds: 140 },
    run: { ...walk, motion: 'moving', milliseconds: 90 },
  };
}

import { type Box, boxesOverlap } from '../../core/geometry/box.ts';

export type LabelRoom = ReturnType<typeof labelRoom>;

/** Shares out the view among labels, first come first served, so that none covers another. */
export function labelRoom() {
  const taken: Box[] = [];
  return {
    /** Takes the first of the places that is free. */
    claim(places: readonly Box[]): Box | undefined {
      const free = places.find((place) => !taken.some((other) => boxesOverlap(place, other)));
      if (free) taken.push(free);
      return free;
    },
    /** Keeps labels off something else that is drawn. */
    reserve: (box: Box) => void taken.push(box),
  };
}

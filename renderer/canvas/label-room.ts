import { type Box, boxesOverlap } from '../../core/geometry/box.ts';

export type LabelRoom = ReturnType<typeof labelRoom>;

/** Gives each label a box that overlaps no earlier label. */
export function labelRoom() {
  const taken: Box[] = [];
  return {
    /** Takes the first candidate box that is free. */
    claim(places: readonly Box[]): Box | undefined {
      const free = places.find((place) => !taken.some((other) => boxesOverlap(place, other)));
      if (free) taken.push(free);
      return free;
    },
    /** Keeps labels off something else that is drawn. */
    reserve: (box: Box) => void taken.push(box),
  };
}

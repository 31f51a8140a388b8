import { type Box, boxesOverlap } from '../../core/geometry/box.ts';

export type LabelLayout = ReturnType<typeof createLabelLayout>;

/** Gives each label a box that overlaps no earlier label. */
export function createLabelLayout() {
  const taken: Box[] = [];
  return {
    /** Takes the first candidate box that is free. */
    claim(candidates: readonly Box[]): Box | undefined {
      const free = candidates.find((box) => !taken.some((other) => boxesOverlap(box, other)));
      if (free) taken.push(free);
      return free;
    },
    /** Keeps labels off something else that is drawn. */
    reserve: (box: Box) => void taken.push(box),
  };
}

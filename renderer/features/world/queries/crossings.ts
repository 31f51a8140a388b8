import { stripAlong } from '../../../../core/checks/joined-edges.ts';
import { crossingsBetween } from '../../../../core/navigation/queries/crossings.ts';
import { findReferred } from '../../../../core/scene/references/reference.ts';
import { OPPOSITE_SIDE, type SharedEdge, sharedEdge } from '../../../../core/scene/world.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

/** A stretch along which a body can walk from one scene into another. Both are given by their ids. */
export interface OpenEdge extends Pick<SharedEdge, 'side' | 'start' | 'end'> {
  from: number;
  to: number;
}

/** Of all the project's joins, with every door open. A stretch is as wide as the opening, not as the body's centre. */
export function crossings({ project }: WorkerScene, { agent }: { agent: string }): OpenEdge[] {
  return project.scenes.flatMap((scene) =>
    (scene.joins ?? []).flatMap((join) => {
      const other = findReferred(project.scenes, join);
      const edge = other && sharedEdge(scene, other);
      if (!other || !edge) return [];
      const [here, there] = [
        stripAlong(project, scene, edge.side),
        stripAlong(project, other, OPPOSITE_SIDE[edge.side]),
      ].map((strip) => strip.navigator(agent).unlockedWalkableSpace());
      const { radius } = here.filter;
      return crossingsBetween(here, there, edge).map(({ side, start, end }) => ({
        ...{ from: scene.id, to: other.id },
        ...{ side, start: start - radius, end: end + radius },
      }));
    }),
  );
}

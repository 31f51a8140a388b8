import { intersectBoxes } from '../geometry/box.ts';
import type { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { crossingsBetween, stepAcross } from '../navigation/queries/crossings.ts';
import type { Point } from '../navigation/types.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { isJoinedTo, OPPOSITE_SIDE, type SharedEdge, SIDE_AXES, sharedEdge } from '../scene/world.ts';

export interface JoinedEdge {
  edge: SharedEdge;
  /** The neighbour, cut down to a strip along the edge, so that a check bakes little of it. */
  beyond: LiveScene;
}

export function joinedEdgesOf({ project, scene }: NavScene): JoinedEdge[] {
  const widest = 2 * Math.max(0, ...project.agentTypes.map(({ radius }) => radius));
  return project.scenes.flatMap((other) => {
    const edge = isJoinedTo(other, scene) && sharedEdge(scene, other);
    if (!edge) return [];
    const { bounds, tileWidth, tileHeight } = other;
    const depth = widest + Math.max(tileWidth, tileHeight);
    const inner = bounds[OPPOSITE_SIDE[edge.side]] + SIDE_AXES[edge.side].outwards * depth;
    const strip = intersectBoxes(bounds, { ...bounds, [edge.side]: inner });
    return [{ edge, beyond: new LiveScene(project, { ...other, bounds: strip }) }];
  });
}

/** A point in each crossing of the scene's joined edges, with every door open. `space` is the agent type's. */
export function edgeEntrances(edges: readonly JoinedEdge[], space: WalkableSpace, agent: string): Point[] {
  return edges
    .flatMap(({ edge, beyond }) => crossingsBetween(space, beyond.navigator(agent).unlockedWalkableSpace(), edge))
    .map((crossing) => stepAcross(crossing, (crossing.start + crossing.end) / 2).at);
}

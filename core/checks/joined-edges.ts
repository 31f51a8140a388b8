import { intersectBoxes } from '../geometry/box.ts';
import type { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { crossingsBetween, stepAcross } from '../navigation/queries/crossings.ts';
import type { Point } from '../navigation/types.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import type { Project, Scene } from '../scene/project.ts';
import { isJoinedTo, OPPOSITE_SIDE, type SharedEdge, SIDE_AXES, type Side, sharedEdge } from '../scene/world.ts';

export interface JoinedEdge {
  edge: SharedEdge;
  /** A strip of the neighbour, so that a check bakes little of it. */
  beyond: LiveScene;
}

/** The scene cut down to a strip along one side, deep enough for the widest body to stand in. */
export function stripAlong(project: Project, scene: Scene, side: Side): LiveScene {
  const { bounds, tileWidth, tileHeight } = scene;
  const depth = 2 * Math.max(0, ...project.agentTypes.map(({ radius }) => radius)) + Math.max(tileWidth, tileHeight);
  const inner = bounds[side] - SIDE_AXES[side].outwards * depth;
  return new LiveScene(project, {
    ...scene,
    bounds: intersectBoxes(bounds, { ...bounds, [OPPOSITE_SIDE[side]]: inner }),
  });
}

export function joinedEdgesOf({ project, scene }: NavScene): JoinedEdge[] {
  return project.scenes.flatMap((other) => {
    const edge = isJoinedTo(other, scene) && sharedEdge(scene, other);
    return edge ? [{ edge, beyond: stripAlong(project, other, OPPOSITE_SIDE[edge.side]) }] : [];
  });
}

/** A point in each crossing of the scene's joined edges, with every door open. `space` is the agent type's. */
export function edgeEntrances(edges: readonly JoinedEdge[], space: WalkableSpace, agent: string): Point[] {
  return edges
    .flatMap(({ edge, beyond }) => crossingsBetween(space, beyond.navigator(agent).unlockedWalkableSpace(), edge))
    .map((crossing) => stepAcross(crossing, (crossing.start + crossing.end) / 2).at);
}

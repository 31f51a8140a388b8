import { type Pose, STEPS_PER_TURN, STEPS_PER_UNIT } from './frame.ts';
import type { ReplicaNpc } from './types.ts';

/** The NPC that a replica's game holds. */
export class InterpolatedNpc implements ReplicaNpc {
  name = '';
  agent = '';
  objectType = '';
  faction = '';
  scene = '';
  state = '';
  animation = '';
  animationStart = 0;
  carrier: number | null = null;
  position = { x: 0, y: 0 };
  velocity = { x: 0, y: 0 };
  heading = { x: 1, y: 0 };

  constructor(readonly id: number) {}

  /** Interpolates from `pose` (share 0) to `next` (share 1), which is `seconds` later. A teleport is a jump. */
  show(pose: Pose, next: Pose = pose, share = 0, seconds = 0): void {
    const { name, agent, objectType, faction, scene, state, animation, carrier, x, y, angle } = pose;
    Object.assign(this, { name, agent, objectType, faction, scene, state, animation, carrier: carrier || null });
    const to = next.scene === scene && next.teleports === pose.teleports ? next : pose;
    this.position = { x: (x + share * (to.x - x)) / STEPS_PER_UNIT, y: (y + share * (to.y - y)) / STEPS_PER_UNIT };
    const stepsPerSpeed = seconds * STEPS_PER_UNIT || Infinity;
    this.velocity = { x: (to.x - x) / stepsPerSpeed, y: (to.y - y) / stepsPerSpeed };
    const turns = (to.angle - angle) / STEPS_PER_TURN;
    const radians = 2 * Math.PI * (angle / STEPS_PER_TURN + share * (turns - Math.round(turns)));
    this.heading = { x: Math.cos(radians), y: Math.sin(radians) };
  }
}

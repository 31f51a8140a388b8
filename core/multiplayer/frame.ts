// The visible state of a simulation at one moment. Numbers are integers, so host and replica agree exactly.
import type { LiveNpc } from '../simulation/live-npc.ts';
import type { LiveSimulation } from '../simulation/live-simulation.ts';

export const STEPS_PER_UNIT = 16;
export const STEPS_PER_TURN = 256;

/** The fields that change most often come first, so that their bits fit in the first byte of the change mask. */
export const NUMBER_FIELDS = ['x', 'y', 'angle', 'animations', 'teleports', 'carrier'] as const;
export const TEXT_FIELDS = ['state', 'animation', 'scene', 'name', 'agent', 'faction', 'objectType'] as const;

/** `animations` and `teleports` are counters, so a replica notices a new one even if snapshots are lost. */
export type Pose = Record<(typeof NUMBER_FIELDS)[number], number> & Record<(typeof TEXT_FIELDS)[number], string>;

export interface DoorPlace {
  scene: string;
  id: number;
}

export interface Frame {
  milliseconds: number;
  /** By NPC id. */
  poses: ReadonlyMap<number, Pose>;
  /** By `doorKey`. */
  openDoors: ReadonlyMap<string, DoorPlace>;
}

export const EMPTY_FRAME: Frame = { milliseconds: 0, poses: new Map(), openDoors: new Map() };

export const BLANK_POSE: Pose = {
  ...{ x: 0, y: 0, angle: 0, animations: 0, teleports: 0, carrier: 0 },
  ...{ state: '', animation: '', scene: '', name: '', agent: '', faction: '', objectType: '' },
};

export const doorKey = ({ scene, id }: DoorPlace) => `${id} ${scene}`;

function poseOf(npc: LiveNpc): Pose {
  const { position, heading, counts, carrier, state, animation, scene, name, agent, faction, objectType } = npc;
  return {
    x: Math.round(position.x * STEPS_PER_UNIT),
    y: Math.round(position.y * STEPS_PER_UNIT),
    angle: Math.round((Math.atan2(heading.y, heading.x) / (2 * Math.PI)) * STEPS_PER_TURN),
    animations: counts.animation,
    // A rider is taken through a teleport by its vehicle.
    teleports: counts.teleport + (carrier?.counts.teleport ?? 0),
    carrier: carrier?.id ?? 0,
    state,
    animation,
    scene,
    name,
    agent,
    faction,
    objectType,
  };
}

export function frameOf({ time, npcs, simScenes: { directory } }: LiveSimulation): Frame {
  const openDoors = new Map<string, DoorPlace>();
  for (const scene of directory.sceneNames) {
    for (const { id, open } of directory.scene(scene).navScene.features.doors.values()) {
      if (open) openDoors.set(doorKey({ scene, id }), { scene, id });
    }
  }
  return { milliseconds: Math.round(time * 1000), poses: new Map(npcs.map((npc) => [npc.id, poseOf(npc)])), openDoors };
}

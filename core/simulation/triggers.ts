// What happens to an NPC that walks into a trigger zone. To add a kind of trigger, add its effect to `EFFECTS`.

import type { SceneObject } from '../scene/objects.ts';
import type { LiveNpc } from './live-npc.ts';
import type { Zone } from './scenes/object-index.ts';
import type { SimScene } from './scenes/sim-scene.ts';

/** Runs once each time that an NPC on the ground enters the object's shape. */
type TriggerEffect = (npc: LiveNpc, object: SceneObject, simScene: SimScene) => void;

const EFFECTS: Partial<Record<SceneObject['role']['kind'], TriggerEffect>> = { trap: springTrap };

/** Every object of these kinds is a trigger zone. */
export const TRIGGER_KINDS = Object.keys(EFFECTS);

export function fireTrigger(npc: LiveNpc, { object }: Zone, simScene: SimScene): void {
  EFFECTS[object.role.kind]?.(npc, object, simScene);
}

function springTrap(npc: LiveNpc, { id, name, role }: SceneObject, simScene: SimScene): void {
  const { walker, simulation } = npc;
  if (role.kind !== 'trap' || simScene.spentTriggers.has(id)) return;
  if (role.once) simScene.spentTriggers.add(id);
  if (role.value) {
    const [store, key] = npc.storeOf(role.value);
    store.add(key, -(role.damage ?? 0));
  }
  if (role.status) npc.statuses.add(role.status);
  if (role.holdSeconds) walker.heldUntil = simulation.time + role.holdSeconds;
  npc.report({ type: 'trap', trap: name });
  npc.blackboard.receive('trap', null);
}

// What happens to an NPC that walks into a trigger zone. To add a kind of trigger, add its effect to `EFFECTS`.
import type { SceneObject } from '../scene/objects.ts';
import type { Actor } from './actor.ts';
import type { Zone } from './stage/stage-objects.ts';

/** Runs once each time that an NPC on the ground enters the object's shape. */
type TriggerEffect = (actor: Actor, object: SceneObject) => void;

const EFFECTS: Partial<Record<SceneObject['role']['kind'], TriggerEffect>> = { trap: springTrap };

/** Every object of these kinds is a trigger zone. */
export const TRIGGER_KINDS = Object.keys(EFFECTS);

export function fireTrigger(actor: Actor, { object }: Zone): void {
  EFFECTS[object.role.kind]?.(actor, object);
}

function springTrap(actor: Actor, { id, name, role }: SceneObject): void {
  const { walker, cast } = actor;
  if (role.kind !== 'trap' || walker.stage.spentTriggers.has(id)) return;
  if (role.once) walker.stage.spentTriggers.add(id);
  if (role.value) {
    const [store, key] = actor.storeOf(role.value);
    store.add(key, -(role.damage ?? 0));
  }
  if (role.status) actor.statuses.add(role.status);
  if (role.holdSeconds) walker.heldUntil = cast.time + role.holdSeconds;
  actor.report({ type: 'trap', trap: name });
  actor.mind.hear('trap', null);
}

import type { Actor } from './actor.ts';
import { storeOf } from './minds/actions.ts';
import type { Zone } from './stage/stage-objects.ts';

export function springTrap(actor: Actor, { object: { id, name, role } }: Zone): void {
  const { walker, cast } = actor;
  if (role.kind !== 'trap' || walker.stage.spentTraps.has(id)) return;
  if (role.once) walker.stage.spentTraps.add(id);
  if (role.value) {
    const [store, key] = storeOf(actor, role.value);
    store.add(key, -(role.damage ?? 0));
  }
  if (role.status) actor.statuses.add(role.status);
  if (role.holdSeconds) walker.heldUntil = cast.time + role.holdSeconds;
  actor.report({ type: 'trap', trap: name });
  actor.mind.hear('trap', null);
}

import { checkAmount, checkPoint } from '../arguments.ts';
import { InputError } from '../errors.ts';
import { LivePack } from '../runtime/live-pack.ts';
import type { Pack } from '../runtime/types.ts';
import { EventQueue } from '../simulation/event-queue.ts';
import type { Place } from '../simulation/types.ts';
import { doorKey, EMPTY_FRAME, type Frame } from './frame.ts';
import { InterpolatedNpc } from './interpolated-npc.ts';
import { hasFittingNames, LONGEST_NAME, MOST_ORDERS, type SentOrder, writeReply } from './reply.ts';
import { HISTORY, readSnapshot, withDelta } from './snapshot.ts';
import { Timeline } from './timeline.ts';
import type { Replica, ReplicaEvent, ReplicaNpc, ReplicaOptions } from './types.ts';
import { malformed } from './wire.ts';

/** In seconds. Three snapshots at twenty a second, so that losing one does not show. */
const DEFAULT_DELAY = 0.15;

/** For one connection to a host that plays the same pack. */
export function createReplica(pack: Pack, { delay = DEFAULT_DELAY }: ReplicaOptions = {}): Replica {
  if (!(pack instanceof LivePack)) throw new InputError('createReplica takes the result of `loadPack(bytes)`.');
  return new LiveReplica(pack, new Timeline(checkAmount(delay, '"delay"')));
}

function sentTarget(target: Place | ReplicaNpc | undefined): SentOrder['target'] {
  if (!target) return null;
  if (target instanceof InterpolatedNpc) return target.id;
  if (target instanceof Object && 'position' in target)
    throw new InputError("The order's target is an NPC that is not a replica's.");
  checkPoint(target, "order's target");
  return { x: target.x, y: target.y, scene: target.scene, surface: target.surface };
}

class LiveReplica implements Replica {
  npcs: InterpolatedNpc[] = [];
  private readonly npcsById = new Map<number, InterpolatedNpc>();
  /** Received frames by sequence number, kept while the host may still use them as the base of a delta. */
  private readonly received = new Map<number, Frame>();
  private sequence = 0;
  private shown = EMPTY_FRAME;
  private readonly unanswered: SentOrder[] = [];
  private answered = 0;
  private readonly events = new EventQueue<ReplicaEvent>();

  constructor(
    private readonly pack: LivePack,
    private readonly timeline: Timeline,
  ) {}

  get time(): number {
    return this.timeline.time;
  }

  write(): Uint8Array<ArrayBuffer> {
    const { sequence: acknowledged, answered, unanswered } = this;
    return writeReply({ acknowledged, answered, orders: unanswered.slice(0, MOST_ORDERS) });
  }

  read(message: Uint8Array | ArrayBuffer): void {
    const { received, answered, unanswered } = this;
    const snapshot = readSnapshot(message);
    const { sequence, answeredBefore, refusals } = snapshot;
    if (sequence <= this.sequence) return;
    const base = snapshot.base ? received.get(snapshot.base) : EMPTY_FRAME;
    if (!base) throw malformed('it builds on a snapshot that this replica never had');
    if (snapshot.milliseconds < (received.get(this.sequence)?.milliseconds ?? 0)) throw malformed('its time runs back');
    if (answeredBefore > answered || answeredBefore + refusals.length > answered + unanswered.length) {
      throw malformed('it answers an order that this replica never gave');
    }
    const frame = withDelta(base, snapshot);

    this.sequence = sequence;
    for (const old of received.keys()) if (old < Math.max(snapshot.base, sequence - HISTORY)) received.delete(old);
    received.set(sequence, frame);
    this.timeline.add(frame);
    for (const refusal of refusals.slice(answered - answeredBefore)) {
      unanswered.shift();
      this.events.push({ type: 'order', number: ++this.answered, refusal });
    }
  }

  step(seconds: number): void {
    const frames = this.timeline.advance(checkAmount(seconds, "A step's length"));
    for (const frame of frames) this.enter(frame);
    if (frames.length) this.npcs = [...this.npcsById.values()];
    const { shown } = this;
    const { next = shown, time } = this.timeline;
    const span = next.milliseconds - shown.milliseconds;
    const share = span && (time * 1000 - shown.milliseconds) / span;
    for (const [id, pose] of shown.poses) this.npcsById.get(id)?.show(pose, next.poses.get(id), share, span / 1000);
    this.events.deliver();
  }

  order(unit: string, name: string, target?: Place | ReplicaNpc): number {
    const order = { unit, name, target: sentTarget(target) };
    if (!hasFittingNames(order)) {
      throw new InputError(`The names in an order must be text of at most ${LONGEST_NAME} characters.`);
    }
    return this.answered + this.unanswered.push(order);
  }

  listen(listener: (event: ReplicaEvent) => void): () => void {
    return this.events.listen(listener);
  }

  private enter(frame: Frame): void {
    const { shown, npcsById, events } = this;
    for (const [id, npc] of npcsById) {
      if (frame.poses.has(id)) continue;
      npcsById.delete(id);
      events.push({ type: 'removed', npc });
    }
    for (const [id, pose] of frame.poses) {
      const [old, npc] = [shown.poses.get(id), npcsById.get(id) ?? new InterpolatedNpc(id)];
      npcsById.set(id, npc);
      npc.show(pose);
      if (!old) events.push({ type: 'spawned', npc });
      else if (pose.state !== old.state) events.push({ type: 'state', npc, from: old.state, to: pose.state });
      // Animations that were triggered before this replica joined give no event.
      const isTriggered = shown !== EMPTY_FRAME && pose.animations > (old?.animations ?? 0);
      if (!isTriggered) continue;
      npc.animationStart = frame.milliseconds / 1000;
      events.push({ type: 'animation', npc, animation: pose.animation });
    }
    this.setDoors(frame);
    this.shown = frame;
  }

  private setDoors({ openDoors }: Frame): void {
    for (const scene of this.pack.sceneNames) {
      const { navScene } = this.pack.scene(scene);
      for (const door of navScene.features.doors.values()) {
        const open = openDoors.has(doorKey({ scene, id: door.id }));
        if (open !== door.open) this.events.push({ type: 'door', scene, door: door.name, open });
        navScene.setDoor(door, open);
      }
    }
  }
}

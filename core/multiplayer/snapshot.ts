// The host's message: how a frame differs from one that the replica is known to have, and the answers to its orders.
import { BLANK_POSE, type DoorPlace, doorKey, type Frame, NUMBER_FIELDS, type Pose, TEXT_FIELDS } from './frame.ts';
import { malformed, WireReader, WireWriter } from './wire.ts';

/** How many snapshots back a base may lie. Each end keeps that many frames. */
export const HISTORY = 32;

/** Numbers are differences, and texts are new values. */
type PoseChange = { id: number } & Partial<Pose>;

export interface Delta {
  milliseconds: number;
  removed: number[];
  changed: PoseChange[];
  toggledDoors: DoorPlace[];
}

export interface Snapshot extends Delta {
  /** From 1. */
  sequence: number;
  /** The sequence that it is a delta from, or 0 for a full snapshot. */
  base: number;
  /** How many orders were answered before the first of `refusals`. */
  answeredBefore: number;
  refusals: (string | null)[];
}

export function deltaBetween(base: Frame, frame: Frame): Delta {
  const changed: PoseChange[] = [];
  for (const [id, pose] of frame.poses) {
    const old = base.poses.get(id) ?? BLANK_POSE;
    const change: PoseChange = { id };
    for (const field of NUMBER_FIELDS) if (pose[field] !== old[field]) change[field] = pose[field] - old[field];
    for (const field of TEXT_FIELDS) if (pose[field] !== old[field]) change[field] = pose[field];
    if (Object.keys(change).length > 1) changed.push(change);
  }
  const openOnlyIn = (one: Frame, other: Frame) =>
    [...one.openDoors].flatMap(([key, door]) => (other.openDoors.has(key) ? [] : [door]));
  return {
    milliseconds: frame.milliseconds,
    removed: [...base.poses.keys()].filter((id) => !frame.poses.has(id)),
    changed,
    toggledDoors: [...openOnlyIn(base, frame), ...openOnlyIn(frame, base)],
  };
}

export function withDelta(base: Frame, { milliseconds, removed, changed, toggledDoors }: Delta): Frame {
  const [poses, openDoors] = [new Map(base.poses), new Map(base.openDoors)];
  for (const id of removed) if (!poses.delete(id)) throw malformed(`it removes NPC ${id}, which is not there`);
  for (const change of changed) {
    const pose = { ...(poses.get(change.id) ?? BLANK_POSE) };
    for (const field of NUMBER_FIELDS) pose[field] += change[field] ?? 0;
    for (const field of TEXT_FIELDS) pose[field] = change[field] ?? pose[field];
    if (!pose.scene) throw malformed(`NPC ${change.id} is in no scene`);
    poses.set(change.id, pose);
  }
  for (const door of toggledDoors) if (!openDoors.delete(doorKey(door))) openDoors.set(doorKey(door), door);
  return { milliseconds, poses, openDoors };
}

const FIELDS = [...NUMBER_FIELDS, ...TEXT_FIELDS];

export function writeSnapshot(snapshot: Snapshot): Uint8Array<ArrayBuffer> {
  const wire = new WireWriter('snapshot');
  for (const field of ['sequence', 'base', 'milliseconds', 'answeredBefore'] as const) wire.whole(snapshot[field]);
  wire.list(snapshot.removed, (id) => wire.whole(id));
  wire.list(snapshot.changed, (change) => {
    wire.whole(change.id);
    wire.whole(FIELDS.reduce((mask, field, bit) => (field in change ? mask | (1 << bit) : mask), 0));
    for (const field of FIELDS) {
      const value = change[field];
      if (typeof value === 'number') wire.signed(value);
      else if (value !== undefined) wire.text(value);
    }
  });
  wire.list(snapshot.toggledDoors, ({ scene, id }) => {
    wire.text(scene);
    wire.whole(id);
  });
  wire.list(snapshot.refusals, (refusal) => wire.optionalText(refusal));
  return wire.finish();
}

function readChange(wire: WireReader): PoseChange {
  const change: PoseChange = { id: wire.whole() };
  const mask = wire.whole();
  if (mask >= 1 << FIELDS.length) throw malformed('an NPC has an unknown field');
  const has = (field: keyof Pose) => mask & (1 << FIELDS.indexOf(field));
  for (const field of NUMBER_FIELDS) if (has(field)) change[field] = wire.signed();
  for (const field of TEXT_FIELDS) if (has(field)) change[field] = wire.text();
  return change;
}

export function readSnapshot(message: Uint8Array | ArrayBuffer): Snapshot {
  const wire = new WireReader(message, 'snapshot');
  const snapshot = {
    sequence: wire.whole(),
    base: wire.whole(),
    milliseconds: wire.whole(),
    answeredBefore: wire.whole(),
    removed: wire.list(() => wire.whole()),
    changed: wire.list(() => readChange(wire)),
    toggledDoors: wire.list(() => ({ scene: wire.text(), id: wire.whole() })),
    refusals: wire.list(() => wire.optionalText() ?? null),
  };
  wire.finish();
  if (snapshot.base >= snapshot.sequence) throw malformed('it builds on a snapshot that is not older');
  return snapshot;
}

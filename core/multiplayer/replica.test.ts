import { expect, test } from 'vitest';
import { at, seeded } from '../bake/testing/scenes.ts';
import { crc32 } from '../crc32.ts';
import { InputError, serveReplica } from '../index.ts';
import { exported } from '../navigation/testing/play.ts';
import { gap, send } from '../simulation/testing/play.ts';
import { writeReply } from './reply.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';
import { looksOf, newGuest, newHost, PARTY } from './testing/party.ts';

/** Joined directly. The replica has three steps to each snapshot. */
function pair() {
  const [{ simulation, pack: hostPack }, guest] = [newHost(), newGuest()];
  const connection = serveReplica(simulation, { units: ['crew'] });
  const run = (ticks, { paused = false, cut = false, eachStep = () => {} } = {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      if (!paused) simulation.step(1 / 20);
      const snapshot = connection.write();
      if (!cut) guest.replica.read(snapshot);
      if (!cut) connection.read(guest.replica.write());
      for (const _ of [1, 2, 3]) {
        guest.replica.step(1 / 60);
        eachStep();
      }
    }
  };
  run(1);
  return { ...guest, hostPack, simulation, connection, run };
}

test('between snapshots an NPC moves evenly, facing its way, a delay behind the host', () => {
  const { simulation, replica, npc, run } = pair();
  run(100);
  const walker = send(simulation, at(380, 180), at(230, 180), { name: 'walker', speed: 30 });
  run(20);
  const places = [];
  run(20, { eachStep: () => places.push(npc('walker').position.x) });
  for (const [i, x] of places.slice(1).entries()) expect(places[i] - x).toBeCloseTo(30 / 60, 1);
  expect(npc('walker').heading.x).toBeCloseTo(-1);
  expect(Math.abs(npc('walker').velocity.x + 30)).toBeLessThan(2);
  // The replica has gone on for a tick since the host's last step.
  expect(simulation.time + 0.05 - replica.time).toBeCloseTo(0.15, 2);
  expect(npc('walker').position.x - walker.position.x).toBeCloseTo(3, 0);
});

test('an NPC jumps through a teleport within one scene', () => {
  const { simulation, npc, run } = pair();
  send(simulation, at(20, 180), at(40, 180), { name: 'walker' });
  run(5);
  const places = [];
  run(30, { eachStep: () => places.push(npc('walker')?.position.x ?? 20) });
  expect(places.filter((x) => x > 45 && x < 359)).toEqual([]);
  expect(places.at(-1)).toBe(360);
});

test('the same trigger twice is two events, even if its snapshots are lost', () => {
  const { simulation, heard, run } = pair();
  for (const cut of [false, true]) {
    simulation.unit('crew').order('go', at(150, 190));
    run(5, { cut });
    run(10);
  }
  expect(heard('animation').map(({ animation }) => animation)).toEqual(['run', 'run']);
  expect(heard('state')).toMatchObject([{ from: 'idle', to: 'go' }]);
  // It learns of the second one with the first snapshot that gets through.
  const [{ npc }] = heard('animation');
  const late = npc.animationStart - simulation.npc(npc.name).animationStart;
  expect(late > 0 && late < 0.35).toBe(true);
});

test('a replica that hears nothing stands still, and catches up after any silence', () => {
  const { simulation, replica, run } = pair();
  run(20);
  const last = looksOf(simulation);
  run(100, { cut: true });
  expect(looksOf(replica)).toEqual(last);
  expect(looksOf(simulation)).not.toEqual(last);
  run(2);
  expect(simulation.time - replica.time).toBeLessThan(0.2);
  run(10, { paused: true });
  expect(looksOf(replica)).toEqual(looksOf(simulation));
});

test('a delta spends nothing on an NPC that stands, and at most 8 bytes on one that walks', () => {
  const { simulation, connection, run } = pair();
  for (const each of simulation.npcs) simulation.remove(each);
  const crowd = Array.from({ length: 100 }, (_, i) =>
    simulation.spawn({ at: at(220 + 12 * (i % 10), 40 + 12 * Math.floor(i / 10)) }),
  );
  run(2);
  const still = connection.write().length;
  expect(still).toBeLessThanOrEqual(16);
  for (const each of crowd) each.steer({ x: 1, y: 1 });
  simulation.step(1 / 20);
  const moving = connection.write();
  expect(readSnapshot(moving).changed).toHaveLength(100);
  expect(moving.length - still).toBeLessThanOrEqual(800);
});

test('an order may aim at an NPC, and one that cannot be given is answered with the cause', () => {
  const { simulation, replica, npc, heard, run } = pair();
  replica.order('crew', 'go', npc('rat'));
  replica.order('crew', 'go', npc('cat'));
  replica.order('crew', 'dance');
  replica.order('crew', 'go', { x: 1, y: 1, scene: 'Attic' });
  simulation.remove(simulation.npc('cat'));
  run(2);
  expect(simulation.orders[0].target.npc).toBe(npc('rat').id);
  expect(heard('order').map(({ refusal }) => refusal)).toEqual([
    null,
    'The target is gone.',
    'The unit "crew" has no order "dance".',
    'Unknown scene "Attic". Known: "Room", "Cellar".',
  ]);
  expect(() => replica.order('crew', 'go', at(Number.NaN, 0))).toThrow(InputError);
  expect(() => replica.order('crew', 'x'.repeat(257))).toThrow('at most 256 characters');
});

test('both ends go on through a reload', () => {
  const { hostPack, pack, simulation, replica, npc, run } = pair();
  const scout = npc('scout');
  replica.order('crew', 'go', at(360, 100));
  for (const each of [hostPack, pack]) {
    run(10);
    each.reload(exported({ ...PARTY, scenes: PARTY.scenes.slice(0, 1) }));
  }
  run(200);
  expect(replica.npcs.map(({ name }) => name)).toEqual(['scout', 'cat']);
  expect(gap(scout.position, simulation.npc('scout').position)).toBeLessThan(0.1);
  expect(scout.position.x).toBeCloseTo(360, 0);
});

/** Everything that a message can change, to compare a pair with a twin that never got it. */
function outcome({ simulation, replica, connection, events, run }) {
  const written = [replica.write(), connection.write()];
  run(3);
  return { written, looks: looksOf(replica), time: replica.time, orders: simulation.orders, events: events.length };
}

function busyPair() {
  const both = pair();
  both.replica.order('crew', 'go', at(90, 90));
  both.simulation.step(0.5);
  both.simulation.spawn({ at: at(20, 20), name: 'Väinö' });
  both.hostPack.scene().setDoor('gate', true);
  return { ...both, snapshot: both.connection.write(), reply: both.replica.write() };
}

test('a message that is cut short, changed in any bit or sent to the wrong end is refused and changes nothing', () => {
  const [tried, twin] = [busyPair(), busyPair()];
  for (const [end, good, other] of [
    [tried.replica, tried.snapshot, tried.reply],
    [tried.connection, tried.reply, tried.snapshot],
  ]) {
    const bad = [other, 'text', null, Uint8Array.of(...good, 0)];
    for (let i = 0; i < good.length; i++) bad.push(good.subarray(0, i));
    for (let bit = 0; bit < 8 * good.length; bit++) bad.push(good.with(bit >> 3, good[bit >> 3] ^ (1 << (bit & 7))));
    for (const message of bad) expect(() => end.read(message)).toThrow(InputError);
  }
  expect(outcome(tried)).toEqual(outcome(twin));
});

test('a message with a right checksum and impossible contents is refused and changes nothing', () => {
  const [tried, twin] = [busyPair(), busyPair()];
  const snapshot = readSnapshot(tried.snapshot);
  for (const [change, cause] of [
    [{ base: 2, sequence: 9 }, 'never had'],
    [{ base: 2 }, 'not older'],
    [{ milliseconds: 0 }, 'time runs back'],
    [{ removed: [1, 77], refusals: [null] }, 'removes NPC 77'],
    [{ changed: [{ id: 77, x: 1 }] }, 'in no scene'],
    [{ refusals: [null, null] }, 'never gave'],
    [{ sequence: 2 ** 50 }, 'too large'],
  ]) {
    expect(() => tried.replica.read(writeSnapshot({ ...snapshot, ...change }))).toThrow(cause);
  }
  const order = { unit: 'crew', name: 'go', target: at(50, 50) };
  for (const [change, cause] of [
    [{ acknowledged: 3 }, 'never sent'],
    [{ answered: 1 }, 'never given'],
    [{ orders: [order, { ...order, target: at(Infinity, 0) }] }, 'not finite'],
    [{ orders: [order, { ...order, name: 'x'.repeat(257) }] }, 'longer than 256'],
    [{ orders: new Array(33).fill(order) }, 'too long'],
  ]) {
    const reply = { acknowledged: 2, answered: 0, orders: [order], ...change };
    expect(() => tried.connection.read(writeReply(reply))).toThrow(cause);
  }
  expect(outcome(tried)).toEqual(outcome(twin));
});

test('random bytes under a repaired checksum are refused or taken, and never break either end', () => {
  const between = seeded(1);
  const tally = { refused: 0, taken: 0 };
  for (let round = 0; round < 30; round++) {
    const { replica, connection, simulation, snapshot, reply } = busyPair();
    for (let attempt = 0; attempt < 40; attempt++) {
      const [end, good] = attempt % 2 ? [replica, snapshot] : [connection, reply];
      const length = good.length - 4;
      const message = good.with(Math.floor(between(2, length)), between(0, 256));
      new DataView(message.buffer).setUint32(length, crc32(message.subarray(0, length)), true);
      try {
        end.read(message);
        tally.taken++;
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        tally.refused++;
      }
    }
    for (const end of [simulation, replica]) end.step(0.2);
    expect(replica.npcs.every(({ position }) => Number.isFinite(position.x + position.y))).toBe(true);
  }
  expect(Math.min(tally.refused, tally.taken)).toBeGreaterThan(100);
});

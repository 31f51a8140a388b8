import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { at, seeded } from '../bake/testing/scenes.ts';
import { serveReplica } from '../index.ts';
import { gap } from '../simulation/testing/play.ts';
import { looksOf, newGuest, newHost } from './testing/party.ts';

const TICK = 1 / 20;

/** One way of a socket. Delay is counted in ticks, and a tick waits for its messages, so wall time plays no part. */
function badLine(from, to, between, deliver) {
  let held = [];
  const line = {
    lost: 0,
    refused: [],
    async send(message) {
      from.send(message);
      const [data] = await once(to, 'message');
      try {
        deliver(data);
      } catch (error) {
        line.refused.push(error.message);
      }
    },
    async tick(message) {
      if (between(0, 1) < 0.25) line.lost++;
      else for (const _ of between(0, 1) < 0.1 ? [1, 2] : [1]) held.push({ message, ticks: between(1, 4) });
      for (const each of held) if (--each.ticks <= 0) await line.send(each.message);
      held = held.filter(({ ticks }) => ticks > 0);
    },
  };
  return line;
}

async function openTable(seed) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const [host, between, guests] = [newHost(), seeded(seed), []];
  const join = async (units) => {
    const near = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    onTestFinished(() => near.terminate());
    const [[far]] = await Promise.all([once(server, 'connection'), once(near, 'open')]);
    const [guest, connection] = [newGuest({ delay: 0.3 }), serveReplica(host.simulation, { units })];
    const down = badLine(far, near, between, (data) => guest.replica.read(data));
    const up = badLine(near, far, between, (data) => connection.read(data));
    guests.push({ ...guest, connection, down, up });
    return guests.at(-1);
  };
  const run = async (seconds, { paused = false, eachTick = () => {} } = {}) => {
    for (let tick = 0; tick < seconds / TICK; tick++) {
      if (!paused) host.simulation.step(TICK);
      for (const { connection, replica, down, up } of guests) {
        await down.tick(connection.write());
        await up.tick(replica.write());
        replica.step(TICK);
      }
      eachTick();
    }
  };
  return { ...host, join, run };
}

test.each([1, 2, 3])('two replicas follow a host over sockets that delay, repeat and lose (seed %i)', async (seed) => {
  const { pack, simulation, join, run } = await openTable(seed);
  const scout = simulation.npc('scout');
  const player = await join(['crew']);
  await run(1);

  const goals = Array.from({ length: 40 }, (_, i) => at(321 + i, 100));
  for (const goal of goals) player.replica.order('crew', 'go', goal);
  const trail = new Map([[Math.round(simulation.time / TICK), scout.position]]);
  const errors = [];
  const eachTick = () => {
    trail.set(Math.round(simulation.time / TICK), scout.position);
    const then = trail.get(Math.round(player.replica.time / TICK));
    if (then) errors.push(gap(player.npc('scout').position, then));
  };
  await run(10, { eachTick });
  expect(simulation.orders.map(({ target }) => target.x)).toEqual(goals.map(({ x }) => x));
  expect(player.heard('order')).toEqual(goals.map((_, i) => ({ type: 'order', number: i + 1, refusal: null })));
  expect(errors.length).toBeGreaterThan(150);
  // The trail is up to half a tick from the moment shown, and a lost snapshot blurs a start or a stop.
  expect(Math.max(...errors)).toBeLessThan(2 * scout.speed * TICK);
  expect(gap(player.npc('scout').position, at(360, 100))).toBeLessThan(1);
  expect(player.heard('door').map(({ door, open }) => `${door} ${open}`)).toEqual(['gate true', 'gate false']);
  expect(player.heard('animation')[0]).toMatchObject({ npc: { name: 'scout' }, animation: 'run' });

  simulation.remove(simulation.npc('cat'));
  simulation.spawn({ at: at(20, 20), name: 'dog' });
  pack.scene('Cellar').setDoor('hatch', true);
  const late = await join([]);
  late.replica.order('crew', 'go', at(40, 40));
  await late.down.send(Uint8Array.of(0x53, 1, 2, 3, 4, 5, 6, 7));
  await late.up.send('hello there');
  await run(2);
  await run(2, { paused: true });
  for (const guest of [player, late]) {
    expect(looksOf(guest.replica)).toEqual(looksOf(simulation));
    expect(guest.pack.scene('Cellar').isDoorOpen('hatch')).toBe(true);
    expect(Math.min(guest.down.lost, guest.up.lost)).toBeGreaterThan(5);
  }
  expect(late.heard('order')).toMatchObject([{ refusal: 'This player may not order the unit "crew".' }]);
  expect([simulation.orders.length, late.heard('animation')]).toEqual([40, []]);
  expect([player.down, player.up, late.down, late.up].map(({ refused }) => refused)).toEqual([
    [],
    [],
    ['The message is refused: its checksum does not match.'],
    ['The message is refused: it is not a reply.'],
  ]);
});

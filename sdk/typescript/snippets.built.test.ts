// Runs the manual's snippets on the built `polku/runtime`.
import { once } from 'node:events';
import { loadPack } from 'polku/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { keepBytes } from '../testing/keep.ts';
import { host, join } from './multiplayer.ts';
import { tour } from './tour.ts';

const bytes = await keepBytes();

test('the tour runs on the Keep', () => {
  const logOf = (newer) => {
    const lines = [];
    tour(bytes, newer, (...parts) => lines.push(parts));
    return lines;
  };
  const lines = [
    ['complete', { x: 584, y: 104 }],
    [false, 'The door "gate" is shut and needs the key "gate key".'],
    [true],
    ['partial'],
    ['Village', 'complete', 'keep door'],
    ['Dungeon', 'complete', undefined],
  ];
  expect(logOf(bytes)).toEqual([...lines, [false]]);
  expect(logOf(bytes.subarray(0, 99))).toEqual([...lines, [expect.stringContaining('cut short')], [false]]);
});

test('a player orders the Keep’s watch about, and one who sends nonsense is dropped', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const tick = host(loadPack(bytes), server);
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => socket.terminate());
  const lines = [];
  const frame = join(loadPack(bytes), socket, (...parts) => lines.push(parts));
  const [[far]] = await Promise.all([once(server, 'connection'), once(socket, 'open')]);
  for (let i = 0; i < 300; i++) {
    tick();
    await once(far, 'message');
    frame(1 / 20);
  }
  expect(lines.filter(([first]) => first === 'On our way.')).toHaveLength(1);
  const gaps = lines.filter(([name]) => name === 'gate guard').map(([, { x, y }]) => Math.hypot(x - 688, y - 304));
  expect([gaps[0] > 100, Math.min(...gaps) < 40]).toEqual([true, true]);

  socket.send('nonsense');
  expect((await once(socket, 'close')).map(String)).toEqual(['1007', 'The message is refused: it is not a reply.']);
});

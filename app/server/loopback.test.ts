import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { encodeMessage } from '../../core/protocol/message.ts';
import { Connection } from '../../renderer/kernel/host/connection.ts';
import { Host } from '../../renderer/kernel/host/host.ts';
import { runHost } from '../testing/hosts.ts';
import { roomFiles } from '../testing/maps.ts';
import { scratch } from '../testing/scratch.ts';
import { CALLS } from '../workspace/calls.ts';
import { serveOnLoopback } from './loopback.ts';

async function serve() {
  const root = scratch({ ...roomFiles(), 'editor/index.html': '<title>Polku</title>', 'secret.txt': 'hidden words' });
  const { handler } = runHost(root, `${root}/room.tmj`);
  const server = await serveOnLoopback(handler, 0);
  onTestFinished(() => server.close());
  const { hostname, port, hash, origin } = new URL(server.url);
  /** Unlike fetch, this sends the path and the Host header just as they are given. */
  const send = async (method, path, headers = {}, message = {}) => {
    const request = http.request({ hostname, port, method, path, headers, agent: false });
    const [response] = await once(request.end(method === 'POST' ? encodeMessage(message) : undefined), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const token = { authorization: `Bearer ${hash.replace('#token=', '')}` };
  return { root, handler, url: server.url, port, origin, send, token };
}

test('the printed address is on loopback, has a token of its own, and lets the page in', async () => {
  const [first, second] = [await serve(), await serve()];
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\da-f]{48}$/);
  expect((await new Host(new Connection(first.url)).start()).opened.project.name).toBe('room');
  expect((await first.send('POST', '/api/start', second.token)).status).toBe(401);
});

test('every call needs the token', async () => {
  const { send } = await serve();
  for (const name of Object.keys(CALLS)) expect((await send('POST', `/api/${name}`)).status).toBe(401);
  for (const path of ['/api/events/1', '/%61pi/events/1', '/x/../api/events/1']) {
    expect((await send('GET', path)).status).toBe(401);
  }
});

test('a foreign Host or Origin is refused even with the token, and changes nothing', async () => {
  const { root, send, token, port, origin } = await serve();
  const write = (headers) => send('POST', '/api/setPreferences', { ...token, ...headers }, { changes: { a: 1 } });
  const strangers = [
    { host: `other.test:${port}` },
    { host: `other.test:${port}`, origin: `http://other.test:${port}` },
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const headers of strangers) expect((await write(headers)).status).toBe(403);
  expect((await send('GET', '/', { host: 'other.test' })).status).toBe(403);
  expect(fs.existsSync(`${root}/home`)).toBe(false);
  expect((await write({ origin })).status).toBe(200);
  expect((await write({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).status).toBe(200);
});

test("the editor's own files need no token, and nothing beside them is served", async () => {
  const { send, token } = await serve();
  const page = await send('GET', '/');
  expect(page).toMatchObject({ status: 200, body: '<title>Polku</title>' });
  expect(page.headers['content-type']).toMatch('text/html');
  expect(page.headers['content-security-policy']).toMatch("default-src 'self'");
  for (const path of ['/../secret.txt', '/%2e%2e/secret.txt', '/..%2fsecret.txt', '/..%5csecret.txt', '/%00']) {
    expect([400, 404]).toContain((await send('GET', path, token)).status);
  }
});

test('a port in use is named', async () => {
  const { handler, port } = await serve();
  await expect(serveOnLoopback(handler, Number(port))).rejects.toThrow(`Port ${port} is in use`);
});

test('a page whose host has stopped is told so', async () => {
  const connection = new Connection('http://editor.test/', () => Promise.reject(new TypeError('fetch failed')));
  await expect(new Host(connection).overview()).rejects.toMatchObject({ code: 'unreachable' });
});

test('after a restart, a page says how to go on, and saves once it has the new address', async () => {
  const root = scratch(roomFiles());
  const serveAt = (port) => serveOnLoopback(runHost(root).handler, port);
  const first = await serveAt(0);
  const location = new URL(first.url);
  const oneRequest = (url, options) => fetch(url, { ...options, headers: { ...options.headers, connection: 'close' } });
  const { project, files } = await new Host(new Connection(location, oneRequest)).open(`${root}/room.tmj`);
  await files.save(project, { folder: `${root}/level` });
  const save = () => files.save({ ...project, name: 'Edited' });

  await first.close();
  await expect(save()).rejects.toThrow(`polku edit --no-open --port ${location.port}`);
  const second = await serveAt(Number(location.port));
  onTestFinished(() => second.close());
  await expect(save()).rejects.toThrow("this tab's address bar");
  location.href = second.url;
  await save();
  expect(fs.readFileSync(`${root}/level/project.polku`, 'utf8')).toMatch('"name": "Edited"');
});

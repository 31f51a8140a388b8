// Serves the game with a pack that is exported again at each save: node serve.mjs [PROJECT]
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'vite';
import { inRoot } from '../../scripts/run.mjs';

const [given] = process.argv.slice(2);
const project = given ? path.resolve(process.env.INIT_CWD ?? '', given) : inRoot('resources/samples/keep');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-example-'));
const pack = path.join(folder, 'level.pack');

const exporter = spawn(process.execPath, [inRoot('dist/node/cli.js'), 'export', project, '-o', pack, '--watch'], {
  stdio: 'inherit',
});
exporter.on('exit', (code) => process.exit(code ?? 0));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => exporter.kill());
process.on('exit', () => {
  exporter.kill();
  fs.rmSync(folder, { recursive: true, force: true });
});
while (!fs.existsSync(pack)) await sleep(50);

const server = await createServer({
  root: inRoot('sdk/example-web'),
  configFile: false,
  publicDir: folder,
  cacheDir: path.join(folder, '.vite'),
  logLevel: 'warn',
  server: { host: '127.0.0.1', port: 0 },
});
await server.listen();
console.log(`Play at ${server.resolvedUrls.local[0]}`);

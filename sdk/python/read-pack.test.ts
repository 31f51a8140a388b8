import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exported, level } from '../../core/navigation/testing/play.ts';

const works = (program, ...args) => spawnSync(program, args).status === 0;
// Debian's package serves the system's Python, which need not be the first on PATH.
const python = ['python3', '/usr/bin/python3'].find((each) => works(each, '-c', 'import flatbuffers'));

test.skipIf(!python || !works('flatc', '--version'))('Python reads a pack through the schema', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-python-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const schema = path.join(import.meta.dirname, '../../resources/schemas/pack.fbs');
  expect(works('flatc', '--python', '-o', folder, schema)).toBe(true);
  const read = (bytes) => {
    fs.writeFileSync(path.join(folder, 'room.pack'), bytes);
    const options = { cwd: folder, env: { ...process.env, PYTHONPATH: folder }, encoding: 'utf8' };
    return spawnSync(python, [path.join(import.meta.dirname, 'read_pack.py'), 'room.pack'], options);
  };
  const bytes = exported(level(100, 100, []));
  // An empty room is one rectangle, whatever the radius.
  expect(read(bytes).stdout.trim().split(/\r?\n/)).toEqual(['Room 4.0 1', 'Room 8.0 1', 'Room 16.0 1']);
  expect(read(bytes.with(99, bytes[99] ^ 1))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a whole pack'),
  });
});

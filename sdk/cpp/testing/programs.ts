// Runs the compiled programs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, inject, test } from 'vitest';
import { bakeProject } from '../../../core/bake/bake-project.ts';
import { writePack } from '../../../core/pack/write.ts';

const build = inject('cppBuild');
export const cppTest = test.skipIf(!build);

const folder = build && fs.mkdtempSync(path.join(os.tmpdir(), 'polku-cpp-'));
afterAll(() => folder && fs.rmSync(folder, { recursive: true }));

let files = 0;
export function fileOf(bytes) {
  const file = path.join(folder, `${files++}.pack`);
  fs.writeFileSync(file, bytes);
  return file;
}

export const bytesOf = (project) => writePack(bakeProject({ project, images: new Map(), warnings: [] }));

/** The time limit only catches a hang. */
export const run = (program, args, input = '') =>
  spawnSync(path.join(build, program), args, { input, encoding: 'utf8', timeout: 110_000, maxBuffer: 2 ** 28 });

/** Gives probe.cpp its commands, each a list of words, and returns its answer to each. */
export function probe(commands) {
  const { status, stdout, stderr } = run('polku-probe', [], commands.map((words) => `${words.join('\t')}\n`).join(''));
  const lines = stdout.split('\n').slice(0, -1);
  expect({ status, stderr }, `after ${lines.length} commands, at ${commands[lines.length]}`).toEqual({
    status: 0,
    stderr: '',
  });
  expect(lines).toHaveLength(commands.length);
  return lines.map((line) => JSON.parse(line));
}

/** As `probe`, in the pack's first scene. */
export function probeScene(bytes, commands) {
  const [loaded, ...answers] = probe([['load', fileOf(bytes)], ...commands]);
  expect(loaded).toBeNull();
  return answers;
}

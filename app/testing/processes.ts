import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

/** Runs a program to its end, and returns what it printed. */
export function succeed(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', ...options });
  expect(status, `${args.join(' ')}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** Starts a program that runs until the test ends. `printed` waits for a match in what it has printed since the last. */
export function keepRunning(program, args, options = {}) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  let unread = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      unread += chunk;
    });
  }
  const printed = async (pattern) => {
    const isSettled = () => pattern.test(unread) || child.stderr.closed;
    await vi.waitUntil(isSettled, { timeout: 60_000 }).catch(() => {});
    expect(unread).toMatch(pattern);
    const match = pattern.exec(unread);
    unread = unread.slice(match.index + match[0].length);
    return match;
  };
  return { printed, kill, stdin: child.stdin };
}

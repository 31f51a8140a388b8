import { execFileSync } from 'node:child_process';

/** A child's peak memory starts at its parent's, so a small process stands between. */
const RELAY = "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })";

/** Runs Node with these arguments, and returns what it printed. */
export function runAlone(...request: string[]): string {
  return execFileSync(process.execPath, ['--eval', RELAY, '--', ...request], { encoding: 'utf8', stdio: 'pipe' });
}

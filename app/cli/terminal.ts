import type { Point } from '../../core/geometry/point.ts';

export const EXIT = { success: 0, negative: 1, badInput: 2, fault: 70 } as const;

/** Names come from files, and a control character in one could drive the terminal. */
const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

/** A command's result, on stdout. */
export function print(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Anything else, on stderr. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function warn(warnings: Iterable<string>): void {
  for (const warning of warnings) tell(`warning: ${warning}`);
}

export function tellError(message: string): void {
  tell(`error: ${message}`);
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** As `--from` and `--to` take it. */
export function placeText({ x, y }: Point): string {
  return `${rounded(x)},${rounded(y)}`;
}

const CLEAR_LINE = '\r\x1b[K';

/** One line on a terminal that says what is being done. A log gets nothing. */
export class ProgressLine {
  private shown = '';

  /** `share` runs from 0 to 1. */
  show(label: string, share?: number): void {
    this.write(share === undefined ? `${label}...` : `${label}... ${Math.floor(100 * share)}%`);
  }

  clear(): void {
    this.write('');
  }

  private write(text: string): void {
    if (process.stderr.isTTY && text !== this.shown) process.stderr.write(CLEAR_LINE + text);
    this.shown = text;
  }
}

/** Shows the label while `work` runs. */
export function withProgress<T>(label: string, work: () => T): T {
  const line = new ProgressLine();
  try {
    line.show(label);
    return work();
  } finally {
    line.clear();
  }
}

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

/** Shows one line on a terminal while `work` runs, with a percentage if it reports one. A log gets nothing. */
export function withProgress<T>(label: string, work: (report: (done: number, total: number) => void) => T): T {
  if (!process.stderr.isTTY) return work(() => {});
  let shown = '';
  const show = (text: string) => {
    if (text !== shown) process.stderr.write(CLEAR_LINE + text);
    shown = text;
  };
  try {
    show(`${label}...`);
    return work((done, total) => show(`${label}... ${Math.floor((100 * done) / total)}%`));
  } finally {
    show('');
  }
}

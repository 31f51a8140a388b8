import { geometricMean } from './measure/timing.ts';
import type { Table, Verdict } from './rows/row.ts';

export const MEBIBYTE = 2 ** 20;

/** Three figures, or all those before the point. A dash stands for what was not measured. */
export function figure(value: number | undefined): string {
  if (value === undefined) return '-';
  return value.toLocaleString('en-US', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function signedPercent(share: number): string {
  const percent = Math.round(10_000 * share) / 100;
  return `${percent < 0 ? '' : '+'}${percent.toFixed(2)}%`;
}

export const times = (ratio: number) => `${figure(ratio)}x`;

/** Each ratio is a peer's time over Polku's, on one map. */
export function onAverage(ratios: readonly number[], least: number, peer: string): Verdict {
  const ratio = geometricMean(ratios);
  return { target: `${least}x ${peer}, geometric mean`, measured: times(ratio), met: ratio >= least };
}

export function onEveryMap(ratios: readonly number[], least: number, peer: string): Verdict {
  const ratio = Math.min(...ratios);
  return { target: `${least}x ${peer} on every map`, measured: times(ratio), met: ratio >= least };
}

export function formatTable(title: string, { columns, lines }: Table, markdown: boolean): string {
  const all = [columns, ...lines];
  const isNumeric = columns.map((_, column) => lines.every((line) => /^[-+\d]\S*$/.test(line[column])));
  if (markdown) {
    const [head, ...body] = all.map((line) => `| ${line.join(' | ')} |`);
    const rule = `|${isNumeric.map((numeric) => (numeric ? '--:' : '---')).join('|')}|`;
    return [`### ${title}`, '', head, rule, ...body, ''].join('\n');
  }
  const widths = columns.map((_, column) => Math.max(...all.map((line) => line[column].length)));
  const aligned = (cell: string, column: number) => cell[isNumeric[column] ? 'padStart' : 'padEnd'](widths[column]);
  return [title, ...all.map((line) => `  ${line.map(aligned).join('  ')}`.trimEnd()), ''].join('\n');
}

import { enforceLimit } from '../../scene/limits.ts';

/** Of a value that stays on one line. Most objects fit, so that moving one changes one line. */
const LONGEST_INLINE = 160;
/** Lists that keep one entry a line however short they are, so that edits to different entries merge. */
const ONE_A_LINE = new Set([
  'cells',
  'paintedAreas',
  'objects',
  'layers',
  'scenes',
  'agentTypes',
  'tilesets',
  'replacements',
]);
/** Lists whose entries stay on one line however long they are, so that git never mixes two of them. */
const NEVER_WRAPPED = new Set(['dismissed', 'instances']);

/** `lines` puts each entry on a line of its own, and `whole lines` also keeps each entry from wrapping. */
type Layout = 'fit' | 'lines' | 'whole lines' | 'inline';

function layoutOf(key: string): Layout {
  if (NEVER_WRAPPED.has(key)) return 'whole lines';
  return ONE_A_LINE.has(key) ? 'lines' : 'fit';
}

function print(value: unknown, depth: number, layout: Layout): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  enforceLimit('nesting', depth + 1);
  const isList = Array.isArray(value);
  const inner = layout === 'inline' || (layout === 'whole lines' && isList) ? 'inline' : null;
  const parts = isList
    ? value.map((entry) => print(entry, depth + 1, inner ?? 'fit'))
    : Object.entries(value)
        .filter(([, entry]) => entry !== undefined)
        .map(([key, entry]) => `${JSON.stringify(key)}: ${print(entry, depth + 1, inner ?? layoutOf(key))}`);
  const [open, close] = isList ? '[]' : '{}';
  if (!parts.length) return open + close;
  const length = parts.reduce((sum, part) => sum + part.length + 2, 0);
  const fits = layout === 'fit' && length <= LONGEST_INLINE && !parts.some((part) => part.includes('\n'));
  if (fits || layout === 'inline') return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  const newLine = `\n${'  '.repeat(depth)}`;
  return `${open}${newLine}  ${parts.join(`,${newLine}  `)}${newLine}${close}`;
}

/** JSON laid out to be read in a diff. */
export function printJson(value: unknown): string {
  return `${print(value, 0, 'lines')}\n`;
}

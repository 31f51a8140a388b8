// The report is a tree of elements until it is printed, so that no name from a project can become markup.
import type { Point } from '../../geometry/point.ts';
import type { XmlElement } from '../syntax/xml.ts';

export const INK = {
  page: '#14161c',
  ground: '#1d212b',
  solid: '#838ca3',
  text: '#e8eaf0',
  quiet: '#9aa3b5',
  link: '#c084fc',
  door: '#ff8ad8',
  holds: '#4ade80',
  error: '#ff6b6b',
  warning: '#fcd34d',
};

export const FONT_SIZE = 14;
/** No font is at hand to measure, so this errs on the wide side. In pixels at FONT_SIZE. */
const LETTER_WIDTH = 7.6;

const rounded = (value: number) => String(Number(value.toFixed(3)));

export function element(
  name: string,
  attributes: Record<string, string | number>,
  content: XmlElement[] | string = [],
): XmlElement {
  const written = Object.entries(attributes).map(([key, value]) => [
    key,
    typeof value === 'number' ? rounded(value) : value,
  ]);
  const [children, text] = typeof content === 'string' ? [[], content] : [content, ''];
  return { name, attributes: Object.fromEntries(written), children, text };
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(' ')}`;
}

/** A lettered or numbered disc that ties a place on the map to a line of the list. Its tooltip is that line. */
export function badge({ x, y }: Point, label: string, color: string, tooltip: string): XmlElement {
  const size = label.length > 2 ? 8 : 11;
  const lettering = { x, y: y + size * 0.36, 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  return element('g', {}, [
    element('title', {}, tooltip),
    element('circle', { cx: x, cy: y, r: 9, fill: color, stroke: INK.page, 'stroke-width': 1.5 }),
    element('text', { ...lettering, fill: INK.page }, label),
  ]);
}

/** East Asian scripts and emoji are about twice as wide as Latin letters. */
export function textWidth(text: string): number {
  return LETTER_WIDTH * [...text].reduce((sum, letter) => sum + (letter > '\u2e80' ? 2 : 1), 0);
}

/** Breaks between words, or inside one that is too long for a line. */
export function wrap(text: string, width: number): string[] {
  const longest = Math.max(1, Math.floor(width / LETTER_WIDTH / 2));
  const lines = [''];
  for (const piece of text.replace(/\s+/g, ' ').match(new RegExp(`\\S{1,${longest}} ?`, 'gu')) ?? []) {
    if (textWidth(lines[lines.length - 1] + piece) > width) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

import { printXml, type XmlElement } from '../syntax/xml.ts';
import { badge, element, FONT_SIZE, INK, textWidth, wrap } from './elements.ts';
import type { Note } from './notes.ts';

const PAGE_WIDTH = 1280;
export const MARGIN = 32;
export const CONTENT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
const LINE_SPACING = 1.55;
const BADGE_INDENT = 28;
const SWATCH_SIZE = 12;

interface TextStyle {
  size?: number;
  color?: string;
  bold?: boolean;
  /** From the margin. */
  indent?: number;
  width?: number;
}

/** A column that is filled from the top down. */
export class Page {
  /** Where the next thing goes. */
  top = MARGIN;
  private readonly elements: XmlElement[] = [];

  add(elements: readonly XmlElement[]): void {
    for (const each of elements) this.elements.push(each);
  }

  write(text: string, style: TextStyle = {}): void {
    const { size = FONT_SIZE, color = INK.text, bold = false, indent = 0, width = CONTENT_WIDTH - indent } = style;
    const look = { fill: color, 'font-size': size, 'font-weight': bold ? 700 : 400 };
    for (const line of wrap(text, (width * FONT_SIZE) / size)) {
      this.add([element('text', { x: MARGIN + indent, y: this.top + size, ...look }, line)]);
      this.top += size * LINE_SPACING;
    }
  }

  writeNote({ label, color, sentence }: Note): void {
    this.add([badge({ x: MARGIN + 9, y: this.top + 9 }, label, color, sentence)]);
    this.write(sentence, { indent: BADGE_INDENT });
    this.top += 2;
  }

  writeLegend(entries: readonly { name: string; color: string }[]): void {
    let [indent, rowTop] = [0, this.top];
    for (const { name, color } of entries) {
      const width = textWidth(name) + 3 * SWATCH_SIZE;
      if (indent && indent + width > CONTENT_WIDTH) [indent, rowTop] = [0, this.top];
      this.top = rowTop;
      const swatch = { x: MARGIN + indent, y: rowTop + 3, width: SWATCH_SIZE, height: SWATCH_SIZE, rx: 3 };
      this.add([element('rect', { ...swatch, fill: color })]);
      this.write(name, { indent: indent + 1.5 * SWATCH_SIZE, color: INK.quiet });
      indent += width;
    }
  }

  print(title: string): string {
    const size = { width: PAGE_WIDTH, height: Math.ceil(this.top + MARGIN) };
    const attributes = {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      'font-family': 'system-ui, sans-serif',
    };
    const paper = element('rect', { ...size, fill: INK.page });
    return printXml(element('svg', attributes, [element('title', {}, title), paper, ...this.elements]));
  }
}

import { SaxesParser } from 'saxes';
import { InputError } from '../../errors.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { within } from '../text.ts';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Text that grows a cell at a time keeps a node for each, ten times the size of the cell. */
const CELLS_JOINED_AT_ONCE = 4096;

/** XML allows nothing before its declaration, but people leave blank lines there. Blanking it keeps every place. */
function withoutDeclaration(text: string): string {
  return text.replace(/^\s*<\?xml\s[^>]*\?>/, (declaration) => declaration.replace(/\S/g, ' '));
}

function plainCause(message: string): string {
  return message.includes('entity') ? 'an "&" in text must be written "&amp;".' : message.replace(/^\d+:\d+: /, '');
}

function countWords(text: string): number {
  let count = 0;
  for (const word = /\S+/g; word.test(text); ) count++;
  return count;
}

/** Entities are never expanded, nor anything fetched. */
export function parseXml(text: string): XmlElement {
  const parser = new SaxesParser();
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  const current = () => open[open.length - 1];
  const place = () => `line ${parser.line}, column ${Math.max(1, parser.column)}`;
  let [elements, objects, vertices, ended] = [0, 0, 0, false];
  const cells: string[] = [];
  const joinCells = (parent: XmlElement) => {
    parent.text += `${cells.splice(0).join(',')},`;
  };

  parser.on('error', ({ message }) => {
    const cutShort = `The file ends inside <${current().name}>. It may have been cut short.`;
    const cause = ended && open.length > 1 ? cutShort : `The XML is damaged: ${plainCause(message)}`;
    throw new InputError(cause);
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new InputError('XML entities are not allowed in a map.');
  });
  parser.on('opentag', ({ name, attributes }) => {
    enforceLimit('nesting', open.length);
    if (name === 'object' && open.at(-2)?.name !== 'tile') enforceLimit('objects', ++objects);
    vertices += countWords(attributes.points ?? '');
    enforceLimit('vertices', vertices);
    const element = { name, attributes, children: [], text: '' };
    const parent = current();
    // The oldest encoding has an element a cell. As comma-separated text it takes a fraction of the memory.
    const isCell = name === 'tile' && (parent.name === 'data' || parent.name === 'chunk');
    if (isCell) cells.push(attributes.gid ?? '0');
    else parent.children.push(element);
    if (!isCell) enforceLimit('elements', ++elements);
    if (cells.length === CELLS_JOINED_AT_ONCE) joinCells(parent);
    open.push(element);
  });
  parser.on('closetag', ({ name }) => {
    if (name !== 'tile' && cells.length) joinCells(current());
    open.pop();
  });
  const addText = (more: string) => {
    if (more.trim() || !['data', 'chunk'].includes(current().name)) current().text += more;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);

  within(place, () => {
    parser.write(withoutDeclaration(text));
    ended = true;
    parser.close();
  });
  return document.children[0];
}

/** Characters that XML cannot hold in any spelling. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string, special: RegExp): string {
  return text
    .replace(FORBIDDEN, '\ufffd')
    .replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function printElement({ name, attributes, children, text }: XmlElement, indent: string): string {
  // A reader turns a line break or tab in an attribute into a space, and a carriage return in text into a line feed.
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value, /[&<>"\t\n\r]/g)}"`);
  const start = `${indent}<${name}${written.join('')}`;
  if (!children.length) return text ? `${start}>${escaped(text, /[&<>\r]/g)}</${name}>\n` : `${start}/>\n`;
  return `${start}>\n${children.map((child) => printElement(child, `${indent} `)).join('')}${indent}</${name}>\n`;
}

export function printXml(root: XmlElement): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${printElement(root, '')}`;
}

import { InputError } from '../../../errors.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import type { Json } from '../../../scene/properties.ts';
import { isRecord, type JsonRecord } from '../../syntax/record.ts';
import { parseXml } from '../../syntax/xml.ts';
import { parseJson } from '../../text.ts';
import { recordFromXml } from './from-xml.ts';

/** Any start tag but that of a single cell, which the parser folds into text. */
const XML_ELEMENT = /<(?![/!?]|tile(?:\s+gid|\s*\/))/g;
const JSON_ELEMENT = /[{[]/g;

/** A parsed element takes a hundred times the room of its text, so they are counted first. */
function enforceElementCount(text: string, element: RegExp): void {
  let count = 0;
  while (element.test(text)) count++;
  enforceLimit('elements', count);
}

/** A map, tileset, template or world in either syntax, as Tiled's JSON lays it out. */
export function parseDocument(text: string): JsonRecord {
  const isXml = /^\s*</.test(text);
  enforceElementCount(text, isXml ? XML_ELEMENT : JSON_ELEMENT);
  const document: Json = isXml ? recordFromXml(parseXml(text)) : parseJson(text);
  if (!isRecord(document)) throw new InputError('This is JSON, but not a file that Tiled writes.');
  return document;
}

import { InputError } from '../../../errors.ts';
import type { Json } from '../../../scene/properties.ts';
import { parseJson } from '../../text.ts';
import { recordFromXml } from './from-xml.ts';
import { isRecord, type TiledRecord } from './record.ts';
import { parseXml } from './xml.ts';

/** A map, tileset, template or world in either syntax, as Tiled's JSON lays it out. */
export function parseDocument(text: string): TiledRecord {
  const document: Json = /^\s*</.test(text) ? recordFromXml(parseXml(text)) : parseJson(text);
  if (!isRecord(document)) throw new InputError('This is JSON, but not a file that Tiled writes.');
  return document;
}

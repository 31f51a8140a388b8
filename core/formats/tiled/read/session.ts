import { InputError } from '../../../errors.ts';
import type { Json, Property } from '../../../scene/properties.ts';
import type { ImageRef } from '../../../scene/tilesets.ts';
import { readText } from '../../encodings.ts';
import type { ImportContext } from '../../importing/context.ts';
import { fileNameOf, findReferenced, folderOf, joinPath } from '../../paths.ts';
import { colorFromArgb } from '../../syntax/argb-colors.ts';
import type { Fields } from '../../syntax/fields.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import { parseDocument } from '../syntax/document.ts';
import { decodeBase64 } from '../syntax/tile-data.ts';
import { AreaReader } from './areas.ts';
import { readClassDefaults } from './class-defaults.ts';

type FileKind = 'map' | 'tileset' | 'template';

export interface TiledFile {
  path: string;
  record: JsonRecord;
}

/** What the maps, tilesets and templates of one import share. */
export class Session {
  readonly context: ImportContext;
  readonly areas: AreaReader;
  private readonly opened = new Map<string, TiledFile | null>();
  private folder = '';
  private classDefaults: Map<string, Property[]> | undefined;

  constructor(context: ImportContext) {
    this.context = context;
    this.areas = new AreaReader(context);
  }

  /** Call before each map or world that the import was given. Its folder decides which Tiled project applies. */
  startAt(path: string): void {
    if (folderOf(path) !== this.folder) this.classDefaults = undefined;
    this.folder = folderOf(path);
  }

  /** The properties that an element inherits from its class. */
  defaultsOf(className: Json | undefined): Property[] {
    if (!className) return [];
    this.classDefaults ??= readClassDefaults(this.folder, this.context);
    const defaults = this.classDefaults.get(String(className));
    if (defaults) this.context.classDefaults.set(String(className), defaults);
    return defaults ?? [];
  }

  /** Reads the file once, however many refer to it. Null, with a warning, when it is missing. */
  openShared(kind: 'tileset' | 'template', fromFile: string, reference: string): TiledFile | null {
    const key = `${kind} ${joinPath(folderOf(fromFile), reference)}`;
    if (!this.opened.has(key)) {
      const found = this.find(kind, fromFile, reference);
      this.opened.set(key, found && this.parse(kind, found));
    }
    return this.opened.get(key) ?? null;
  }

  find(kind: FileKind, fromFile: string, reference: string) {
    const found = findReferenced(this.context.files, fromFile, reference);
    if (!found) {
      const effect = kind === 'map' ? '' : ', so collision may be incomplete';
      this.context.warn(`The ${kind} "${reference}", which ${fileNameOf(fromFile)} uses, is missing${effect}.`);
    }
    return found;
  }

  parse(kind: FileKind, found: { path: string; bytes: Uint8Array }): TiledFile {
    return within(found.path, () => {
      const record = readText(found, this.context.warn, parseDocument);
      if ((record.type ?? kind) !== kind) throw new InputError(`This is not a Tiled ${kind}.`);
      return { path: found.path, record };
    });
  }

  /** The image of a tileset, tile or image layer. */
  image(fields: Fields, fromFile: string): ImageRef | null {
    const source = fields.text('image');
    const declared = { width: fields.pixels('imagewidth', -1, 0), height: fields.pixels('imageheight', -1, 0) };
    const size = { width: Math.max(0, declared.width), height: Math.max(0, declared.height) };
    const transparentColor = colorFromArgb(fields.text('transparentcolor').replace(/^#?/, '#'))?.slice(0, 7);
    if (!source) return null;
    const embedded = /^data:image\/(\w+);base64,/.exec(source);
    const image = embedded
      ? this.context.images.add(`embedded.${embedded[1]}`, decodeBase64(source.slice(embedded[0].length)), size)
      : this.context.images.collect(fromFile, source, size);
    return transparentColor ? { ...image, transparentColor } : image;
  }
}

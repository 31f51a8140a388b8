import { InputError } from '../../../errors.ts';
import type { Annotated, Json, Property } from '../../../scene/properties.ts';
import type { ImageRef } from '../../../scene/tilesets.ts';
import { readText } from '../../encodings.ts';
import type { ImportContext } from '../../importing/context.ts';
import { fileNameOf, findReferenced, folderOf, joinPath } from '../../paths.ts';
import { colorFromArgb } from '../../syntax/argb-colors.ts';
import type { Fields } from '../../syntax/fields.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import { ConventionReader } from '../conventions.ts';
import { readProperties } from '../properties.ts';
import { parseDocument } from '../syntax/document.ts';
import { decodeBase64 } from '../syntax/tile-data.ts';
import { AreaReader } from './areas.ts';
import { CustomTypes } from './custom-types.ts';
import { TemplatePrefabs } from './templates.ts';
import { nearestTypeFile, readTypeFile } from './type-files.ts';

type FileKind = 'map' | 'tileset' | 'template';

export interface TiledFile {
  path: string;
  record: JsonRecord;
}

/** What the maps, tilesets and templates of one import share. */
export class Session {
  readonly context: ImportContext;
  readonly areas: AreaReader;
  readonly templates = new TemplatePrefabs();
  private readonly opened = new Map<string, TiledFile | null>();
  private readonly nearestTypeFiles = new Map<string, string | undefined>();
  private types = new CustomTypes();
  /** Of each Tiled project that applies to a map, by its path. */
  readonly allTypes = new Map<string, CustomTypes>();

  constructor(context: ImportContext) {
    this.context = context;
    this.areas = new AreaReader(context);
  }

  /** Call before each map or world that the import was given. Its folder decides which Tiled project applies. */
  startAt(path: string): void {
    const folder = folderOf(path);
    if (!this.nearestTypeFiles.has(folder))
      this.nearestTypeFiles.set(folder, nearestTypeFile(folder, this.context.files));
    this.useTypes(this.nearestTypeFiles.get(folder));
  }

  /** The classes and enums of this file apply from here on. */
  useTypes(path: string | undefined): void {
    if (path && !this.allTypes.has(path)) this.allTypes.set(path, new CustomTypes(readTypeFile(path, this.context)));
    this.types = this.allTypes.get(path ?? '') ?? new CustomTypes();
  }

  readonly spelled = (property: Property): Property => (property.className ? this.types.spelled(property) : property);

  defaultsOf(className: Json | undefined): Property[] {
    return className ? this.types.defaultsOf(String(className)) : [];
  }

  /** An element's own properties. Those that are values of a class have all its members. */
  propertiesOf(fields: Fields, className = fields.peek('class')): Property[] {
    return readProperties(fields).map((property) => {
      if (typeof property.value !== 'object') return property;
      const fallback = this.defaultsOf(className).find(({ name }) => name === property.name);
      return this.types.filled(property, fallback);
    });
  }

  conventionsOf(own: Property[], className: Json | undefined, warn = this.context.warn, tile?: Annotated) {
    return new ConventionReader(own, warn, { defaults: this.defaultsOf(className), tile, spelled: this.spelled });
  }

  /** With its class's defaults, for an element whose properties all stay the game's. */
  gamePropertiesOf(fields: Fields): Property[] {
    return this.conventionsOf(this.propertiesOf(fields), fields.peek('class')).remaining();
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

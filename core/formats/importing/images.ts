import { InputError } from '../../errors.ts';
import type { Size } from '../../scene/objects.ts';
import type { ImageRef } from '../../scene/tilesets.ts';
import type { FileSource } from '../files.ts';
import { imageSize, isImageFile, UNDRAWN_EXTENSIONS } from '../image-size.ts';
import { extensionOf, fileNameOf, fileNamer, findReferenced, folderOf, joinPath, stemOf } from '../paths.ts';
import { asepriteToPng, isAsepriteName } from './aseprite.ts';

/** Gathers the images that a map refers to, each once, under safe and unique `images/...` paths. */
export class ImageCollector {
  /** By `ImageRef.path`. */
  readonly bytes = new Map<string, Uint8Array>();
  /** By `ImageRef.path`, the file that each image came from or was looked for in. */
  readonly origins = new Map<string, string>();
  /** Where each image was looked for, whether or not it was found. */
  private readonly bySource = new Map<string, { path: string; size: Size | null }>();
  private readonly nameFile = fileNamer();
  private readonly files: FileSource;
  private readonly warn: (warning: string) => void;

  constructor(files: FileSource, warn: (warning: string) => void) {
    this.files = files;
    this.warn = warn;
  }

  /** The size is the file's own, else the declared one. A missing image still gets a path, and a warning. */
  collect(fromFile: string, reference: string, declared: Size = { width: 0, height: 0 }): ImageRef {
    const source = joinPath(folderOf(fromFile), reference);
    let entry = this.bySource.get(source);
    if (!entry) {
      const found = this.find(fromFile, reference);
      entry = found ? (this.bySource.get(found.path) ?? this.take(found, reference)) : this.storeFile(source);
      this.bySource.set(source, entry).set(found?.path ?? source, entry);
    }
    const { width, height } = entry.size ?? declared;
    return { path: entry.path, width, height };
  }

  /** For an image that has no file of its own: one that is embedded, converted or generated. */
  add(fileName: string, bytes: Uint8Array, declared: Size = { width: 0, height: 0 }): ImageRef {
    const { path, size } = this.store(fileName, bytes);
    const { width, height } = size ?? declared;
    return { path, width, height };
  }

  /** An Aseprite file becomes a PNG, or failing that stays. */
  private take({ path, bytes }: { path: string; bytes: Uint8Array }, reference: string) {
    const warnUndrawn = (advice: string) => this.warn(`The image "${reference}" cannot be drawn. ${advice}`);
    if (UNDRAWN_EXTENSIONS.includes(extensionOf(path)))
      warnUndrawn('It is kept as it is. To see it, save it as a PNG.');
    try {
      if (isAsepriteName(path)) return this.store(`${stemOf(path)}.png`, asepriteToPng(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnUndrawn(`${error.message} Export it from Aseprite as a PNG.`);
    }
    return this.storeFile(path, bytes);
  }

  private storeFile(file: string, bytes?: Uint8Array) {
    const entry = this.store(file, bytes);
    this.origins.set(entry.path, file);
    return entry;
  }

  private store(source: string, bytes: Uint8Array | undefined) {
    const extension = /^\.[a-z\d]{1,8}$/.test(extensionOf(source)) ? extensionOf(source) : '';
    const path = `images/${this.nameFile(stemOf(source), extension)}`;
    if (bytes) this.bytes.set(path, bytes);
    return { path, size: bytes ? imageSize(bytes, path) : null };
  }

  private find(fromFile: string, reference: string) {
    const subject = `The image "${reference}", which ${fileNameOf(fromFile)} uses,`;
    try {
      const found = findReferenced(this.files, fromFile, reference);
      if (found && isImageFile(found.path, found.bytes)) return found;
      this.warn(`${subject} ${found ? 'is damaged or is not a picture' : 'is missing'}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warn(`${subject} cannot be read. ${error.message}`);
    }
    return null;
  }
}

import { InputError } from '../../errors.ts';
import type { Size } from '../../scene/objects.ts';
import type { ImageRef } from '../../scene/tilesets.ts';
import type { ImportContext } from '../importing/context.ts';
import { findReferenced, normalizePath, stemOf } from '../paths.ts';
import { asepriteToPng } from './aseprite.ts';

export type ImageFinder = (reference: string, declared?: Size) => ImageRef;

/** Finds the images that the project at `path` refers to. An Aseprite file becomes a PNG, or failing that stays. */
export function imageFinder(context: ImportContext, path: string): ImageFinder {
  const converted = new Map<string, ImageRef | null>();
  const convert = (reference: string) => {
    try {
      const file = findReferenced(context.files, path, reference);
      return file && context.images.add(`${stemOf(file.path)}.png`, asepriteToPng(file.bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.warn(`The image "${reference}" cannot be drawn. ${error.message} Export it from Aseprite as a PNG.`);
      return null;
    }
  };
  return (reference, declared) => {
    const key = normalizePath(reference);
    if (/\.ase(prite)?$/i.test(key) && !converted.has(key)) converted.set(key, convert(reference));
    return converted.get(key) ?? context.images.collect(path, reference, declared);
  };
}

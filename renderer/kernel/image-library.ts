import { createStore } from 'zustand/vanilla';
import type { ImageRef } from '../../core/scene/tilesets.ts';
import { decodeImage } from './decode-image.ts';
import { scratchCanvas } from './overlays/frame.ts';

type Picture = ImageBitmap | HTMLCanvasElement;
export type LoadedImage = Picture | 'loading' | 'missing';
type ImageReader = (path: string) => Promise<Uint8Array | null>;

interface Entry {
  image: LoadedImage;
  /** By transparent colour and tints. */
  variants: Map<string, Picture>;
  /** Loaded ahead, and not yet asked for. Its arrival then changes nothing on screen. */
  isUnused?: boolean;
}

/** #rrggbb or #rrggbbaa as four channels from 0 to 255. */
function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || 'ff', 16));
}

function recolored(image: Picture, transparentColor: string | undefined, tints: readonly string[]): Picture {
  const context = scratchCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const clear = transparentColor ? channelsOf(transparentColor) : null;
  const shares = [0, 1, 2, 3].map((channel) =>
    tints.reduce((share, tint) => (share * channelsOf(tint)[channel]) / 255, 1),
  );
  for (let at = 0; at < data.length; at += 4) {
    if (clear && data[at] === clear[0] && data[at + 1] === clear[1] && data[at + 2] === clear[2]) data[at + 3] = 0;
    for (let channel = 0; channel < 4; channel++) data[at + channel] *= shares[channel];
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

export type ImageLibrary = ReturnType<typeof createImageLibrary>;

/** The open project's images, read when first drawn. Its `version` changes when they arrive. */
export function createImageLibrary() {
  const store = createStore<{ version: number }>()(() => ({ version: 0 }));
  const announce = () => store.setState(({ version }) => ({ version: version + 1 }));
  let entries = new Map<string, Entry>();
  let read: ImageReader = async () => null;

  const isLoading = () => [...entries.values()].some(({ image, isUnused }) => image === 'loading' && !isUnused);

  async function decode(path: string): Promise<LoadedImage> {
    const bytes = await read(path);
    return bytes ? decodeImage(path, bytes) : 'missing';
  }

  async function load(path: string): Promise<void> {
    const target = entries;
    // A file that cannot be read or decoded shows as placeholders, like one that is gone.
    const image = await decode(path).catch((): LoadedImage => 'missing');
    const isUnused = target.get(path)?.isUnused;
    target.set(path, { image, variants: new Map() });
    // An announcement may repaint the whole map, so images that are wanted together are announced together.
    if (!isUnused && !isLoading()) announce();
  }

  /** Loads the images one by one, so that a scene which needs them later shows at once. */
  async function loadAhead(files: readonly ImageRef[]): Promise<void> {
    const target = entries;
    for (const { path, width, height } of files) {
      await new Promise((resolve) => requestIdleCallback(resolve));
      if (target !== entries) return;
      if (target.has(path)) continue;
      target.set(path, { image: 'loading', variants: new Map(), isUnused: true });
      await load(path);
      // An image that is gone, or has a new size, is news even if nothing shows it.
      const image = target.get(path)?.image;
      if (typeof image !== 'object' || image.width !== width || image.height !== height) announce();
    }
  }

  return {
    ...store,
    /** The image as it is drawn: with its transparent colour cleared, and multiplied by each tint. */
    get({ path, transparentColor }: ImageRef, tints: readonly string[] = []): LoadedImage {
      const entry = entries.get(path);
      if (!entry) {
        entries.set(path, { image: 'loading', variants: new Map() });
        void load(path);
        return 'loading';
      }
      entry.isUnused = false;
      if (typeof entry.image === 'string' || (!transparentColor && !tints.length)) return entry.image;
      const key = `${transparentColor}/${tints}`;
      const variant = entry.variants.get(key) ?? recolored(entry.image, transparentColor, tints);
      entry.variants.set(key, variant);
      return variant;
    },
    /** The image if it is already loaded. This never starts a load. */
    peek: (path: string): LoadedImage | undefined => entries.get(path)?.image,
    /** Whether an image that has been asked for is still on its way. */
    isLoading,
    /** Reads an image again after it changed on disk. */
    reload: load,
    loadAhead,
    /** Forgets every image and reads from another project. */
    readFrom(reader: ImageReader): void {
      read = reader;
      entries = new Map();
      announce();
    },
  };
}

/** A view of the library that notes which images are drawn from it, so that the arrival of any other repaints nothing. */
export function trackImages(library: ImageLibrary): ImageLibrary & { hasChanged(): boolean } {
  const drawn = new Map<string, LoadedImage | undefined>();
  return {
    ...library,
    get(file, tints) {
      const image = library.get(file, tints);
      if (!drawn.has(file.path)) drawn.set(file.path, library.peek(file.path));
      return image;
    },
    hasChanged: () => [...drawn].some(([path, image]) => library.peek(path) !== image),
  };
}

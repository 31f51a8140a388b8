import type { Point } from '../../core/geometry/point.ts';
import type { Size } from '../../core/scene/objects.ts';
import type { Clip, SpriteSheet } from '../../core/scene/sprite-sheets.ts';
import { sheetPosition, sheetTileId } from '../../core/scene/tile.ts';
import { Picture } from './art/picture.ts';

/** A clip as pictures. Each direction gets a row of the sheet. */
export interface ClipArt extends Partial<Pick<Clip, 'loop' | 'motion'>> {
  milliseconds?: number;
  down?: Picture[];
  right?: Picture[];
  up?: Picture[];
}

const ROWS = ['down', 'right', 'up'] as const;

/** Draws sprite sheets, and keeps their images. */
export class SpriteSheets {
  /** By path. */
  readonly images = new Map<string, Uint8Array>();

  /** A picture that several clips use is on the sheet once. */
  add(
    name: string,
    frame: Size & { pivot: Point },
    art: Record<string, ClipArt>,
    turning: SpriteSheet['turning'] = 'mirror',
  ): SpriteSheet {
    const rows = ROWS.filter((direction) => Object.values(art).some((clip) => clip[direction]));
    const places = new Map<Picture, number>();
    const taken = rows.map(() => 0);
    const tileIdOf = (picture: Picture, row: number) => {
      const tileId = places.get(picture) ?? sheetTileId(taken[row]++, row);
      places.set(picture, tileId);
      return tileId;
    };
    const clips = Object.entries(art).map(([trigger, clip]): Clip => {
      const { loop = true, motion = 'always', milliseconds = 150 } = clip;
      const directions = rows.flatMap((direction, row) => {
        const frames = clip[direction]?.map((picture) => ({ tileId: tileIdOf(picture, row), milliseconds }));
        return frames ? [[direction, frames]] : [];
      });
      return { name: trigger, loop, motion, directions: Object.fromEntries(directions) };
    });

    const { width: frameWidth, height: frameHeight, pivot } = frame;
    const whole = new Picture(Math.max(...taken) * frameWidth, rows.length * frameHeight);
    for (const [picture, tileId] of places) {
      const { column, row } = sheetPosition(tileId);
      whole.paste(picture, column * frameWidth, row * frameHeight);
    }
    const image = { path: `images/${name}.png`, width: whole.width, height: whole.height };
    this.images.set(image.path, whole.toPng());
    return { image, frameWidth, frameHeight, margin: 0, spacing: 0, pivot, scale: 1, turning, clips };
  }
}

/** The same frames for each way that a body can face. Left is right in a mirror. */
export function facingEachWay(draw: (facing: (typeof ROWS)[number]) => Picture[]): ClipArt {
  return Object.fromEntries(ROWS.map((facing) => [facing, draw(facing)]));
}

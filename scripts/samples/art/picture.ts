import { encodePng } from '../../../core/formats/png.ts';

/** #rrggbb or #rrggbbaa. */
export type Color = string;
/** One colour, or a colour for each pixel counted from the top left of what is being filled. Null leaves a pixel be. */
export type Paint = Color | ((x: number, y: number) => Color | null);

export const TILE = 16;
const OPAQUE = 255;

/** From 0 up to 1, and always the same for the same whole numbers. */
export function chance(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x + 101, 0x27d4eb2d) ^ Math.imul(y + 57, 0x165667b1) ^ Math.imul(seed + 13, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x297a2d39);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

export function pick<T>(choices: readonly T[], x: number, y: number, seed = 0): T {
  return choices[Math.floor(chance(x, y, seed) * choices.length)];
}

/** The nearest step of a ramp that runs from dark to light. */
export function tone(ramp: readonly Color[], level: number): Color {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))];
}

/** A small canvas with hard pixels. Drawing outside it does nothing. */
export class Picture {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Uint8ClampedArray;

  constructor(width = TILE, height = width) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8ClampedArray(4 * width * height);
  }

  private channelsAt(x: number, y: number): Uint8ClampedArray {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const start = 4 * (y * this.width + x);
    return inside ? this.pixels.subarray(start, start + 4) : new Uint8ClampedArray(4);
  }

  private blend(x: number, y: number, over: ArrayLike<number>): void {
    if (!over[3]) return;
    const under = this.channelsAt(x, y);
    const showing = under[3] * (1 - over[3] / OPAQUE);
    under[3] = over[3] + showing;
    for (let i = 0; i < 3; i++) under[i] = (over[i] * over[3] + under[i] * showing) / (over[3] + showing);
  }

  isOpaque(x: number, y: number): boolean {
    return this.channelsAt(x, y)[3] === OPAQUE;
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const color = (typeof paint === 'string' ? paint : paint(x, y))?.padEnd(9, 'f');
        if (!color) continue;
        const channels = [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
        this.blend(left + x, top + y, channels);
      }
    }
    return this;
  }

  fill(paint: Paint): this {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  /** Here a paint's x and y run from -1 to 1 across the oval. */
  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    return this.fill((x, y) => {
      const [across, down] = [(x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY];
      if (across * across + down * down > 1) return null;
      return typeof paint === 'string' ? paint : paint(across, down);
    });
  }

  /** `rows` are separated by white space. A character that the legend lacks is clear. */
  sprite(left: number, top: number, legend: Record<string, Color>, rows: string): this {
    const lines = rows.trim().split(/\s+/);
    return this.rect(left, top, this.width, lines.length, (x, y) => legend[lines[y][x]] ?? null);
  }

  cutOut(inside: (x: number, y: number) => boolean): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (inside(x, y)) this.channelsAt(x, y).fill(0);
    }
    return this;
  }

  paste(source: Picture, left = 0, top = 0): this {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) this.blend(left + x, top + y, source.channelsAt(x, y));
    }
    return this;
  }

  /** A copy with a line one pixel wide round all that is opaque. */
  outlined(color: Color): Picture {
    const touches = (x: number, y: number) =>
      [-1, 1].some((by) => this.isOpaque(x + by, y) || this.isOpaque(x, y + by));
    return new Picture(this.width, this.height).fill((x, y) => (touches(x, y) ? color : null)).paste(this);
  }

  /** A copy that stands on its own silhouette, moved by `right` and `down`. */
  shadowed(color: Color, right: number, down: number): Picture {
    const shadow: Paint = (x, y) => (this.isOpaque(x - right, y - down) ? color : null);
    return new Picture(this.width, this.height).fill(shadow).paste(this);
  }

  /** A copy that is turned a quarter of the way round, anticlockwise. */
  turnedLeft(): Picture {
    const turned = new Picture(this.height, this.width);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) turned.blend(y, this.width - 1 - x, this.channelsAt(x, y));
    }
    return turned;
  }

  toPng(): Uint8Array {
    return encodePng(this.width, this.height, new Uint8Array(this.pixels.buffer));
  }
}

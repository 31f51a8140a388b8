import type { Tile } from '../../../core/scene/tile.ts';
import { scratchCanvas } from '../../kernel/overlays/frame.ts';
import { drawTile, type TileLook, type TileLooks } from './tile-looks.ts';

/** Thumbnails are averaged from a drawing of this many pixels a side. */
const SAMPLE_SIDE = 16;
/** The table is a hash cache: a tile replaces any other tile in its slot. */
const SLOT_BITS = 12;
/** Knuth's multiplier, which spreads a sheet's rows and columns evenly over the slots. */
const SPREAD = 0x9e3779b1;

let sampler: CanvasRenderingContext2D | undefined;

function shrink(look: TileLook, side: number): Uint32Array {
  sampler ??= scratchCanvas(SAMPLE_SIDE, SAMPLE_SIDE, { willReadFrequently: true });
  sampler.clearRect(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const box = { left: 0, top: 0, right: SAMPLE_SIDE, bottom: SAMPLE_SIDE };
  drawTile({ context: sampler, scale: 1 }, { ...look, box }, 0, 0);
  const { data } = sampler.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const block = SAMPLE_SIDE / side;
  const sums = new Float32Array(side * side * 4);
  for (let sample = 0; sample < SAMPLE_SIDE * SAMPLE_SIDE; sample++) {
    const to = 4 * (Math.floor(sample / SAMPLE_SIDE / block) * side + Math.floor((sample % SAMPLE_SIDE) / block));
    const alpha = data[4 * sample + 3];
    for (let channel = 0; channel < 3; channel++) sums[to + channel] += data[4 * sample + channel] * alpha;
    sums[to + 3] += alpha;
  }
  const averages = sums.map((sum, at) => (at % 4 === 3 ? sum / block ** 2 : sum / (sums[at | 3] || 1)));
  return new Uint32Array(new Uint8ClampedArray(averages).buffer);
}

/** The thumbnails of one size, in flat arrays. A zoomed-out view reads millions, which is too slow with a Map. */
export class ThumbnailTable {
  /** `side` rows of `side` pixels for each slot. */
  readonly pixels: Uint32Array;
  /** 1 for each slot whose tile fills its cell exactly. */
  readonly fillsCell = new Uint8Array(1 << SLOT_BITS);
  /** For each slot, when its tile shows another frame. */
  readonly until = new Float64Array(1 << SLOT_BITS);
  private readonly animatedSlots = new Set<number>();
  private milliseconds = 0;
  private readonly tiles = new Uint32Array(1 << SLOT_BITS);

  constructor(
    private readonly looks: TileLooks,
    readonly side: number,
  ) {
    this.pixels = new Uint32Array((side * side) << SLOT_BITS);
  }

  /** Has animated tiles show their frames of that time. */
  showAt(milliseconds: number): void {
    if (milliseconds === this.milliseconds) return;
    this.milliseconds = milliseconds;
    for (const slot of this.animatedSlots) this.tiles[slot] = 0;
    this.animatedSlots.clear();
  }

  /** The slot is valid until the next call. */
  slotOf(tile: Tile): number {
    const slot = Math.imul(tile, SPREAD) >>> (32 - SLOT_BITS);
    if (this.tiles[slot] !== tile) this.load(tile, slot);
    return slot;
  }

  private load(tile: Tile, slot: number): void {
    const { side } = this;
    const still = this.looks.of(tile);
    const { look, until } = still.animation?.at(this.milliseconds) ?? { look: still, until: Infinity };
    if (still.animation) this.animatedSlots.add(slot);
    this.until[slot] = until;
    const thumbnail = look.thumbnails[side] ?? shrink(look, side);
    look.thumbnails[side] = thumbnail;
    this.tiles[slot] = tile;
    this.fillsCell[slot] = Number(look.fillsCell);
    this.pixels.set(thumbnail, slot * side * side);
  }
}

const tablesByLooks = new WeakMap<TileLooks, ThumbnailTable[]>();

export function thumbnailTable(looks: TileLooks, side: number): ThumbnailTable {
  const tables = tablesByLooks.get(looks) ?? [];
  tablesByLooks.set(looks, tables);
  tables[side] ??= new ThumbnailTable(looks, side);
  return tables[side];
}

import { type Box, boxesOverlap, growBox, intersectBoxes, joinBoxes } from '../../core/geometry/box.ts';
import type { Frame, Patch } from './frame.ts';
import { canAfford, charge, noteMotion } from './paint-budget.ts';
import { onScreen, slotsOver, stripAt } from './picture-slots.ts';
import { retireSquare, takeSquare } from './spare-squares.ts';
import type { CanvasTheme } from './theme.ts';

/** A zoom that has not changed for this long has come to rest. */
const REST_MILLISECONDS = 160;
/** The cache holds this many times the pictures in view. */
const VIEWS_KEPT = 4;

interface Picture {
  scale: number;
  box: Box;
  context: CanvasRenderingContext2D;
  /** The part that must be painted again. */
  stale: Box | null;
  /** The part that has never been painted. */
  blank: Box | null;
}

export interface PictureSource {
  paint(patch: Patch): void;
  /** The scale to paint at for a view of this scale. Left out, it is the view's own, which keeps lines crisp. */
  scaleFor?(scale: number): number;
}

/**
 * Keeps a drawing of the map as square pictures, so that a frame costs a few copies however much is on the map.
 * Missing pictures are painted under a time budget, and pictures of other scales stand in for them meanwhile.
 */
export class PictureCache {
  /** Least lately used first. */
  private readonly pictures = new Map<string, Picture>();
  private readonly source: PictureSource;
  private theme: CanvasTheme | null = null;
  private zoom = { scale: 0, changedAt: -Infinity };
  private drawnScale = 0;
  private drawnBox: Box | null = null;
  private density = 1;
  private lastMilliseconds = 0;

  constructor(source: PictureSource) {
    this.source = source;
  }

  clear(): void {
    this.pictures.clear();
  }

  /** Has all painted again. What is in view stays up until then, so that nothing blinks. */
  invalidateAll(): void {
    for (const [key, picture] of this.pictures) {
      if (picture.scale === this.drawnScale) picture.stale = picture.box;
      else this.pictures.delete(key);
    }
  }

  /** Has the boxes painted again, with a margin in CSS pixels for lines and labels. */
  invalidate(boxes: readonly Box[], margin = 0): void {
    if (boxes.length && this.pictures.size) noteMotion();
    // Testing each box against each picture would cost more than it saves.
    const few = boxes.length > 256 ? [boxes.reduce(joinBoxes)] : boxes;
    for (const picture of this.pictures.values()) {
      const reach = ((margin + 2) * this.density) / picture.scale;
      for (const box of few) {
        const grown = growBox(box, reach);
        if (!boxesOverlap(grown, picture.box)) continue;
        picture.stale = intersectBoxes(picture.stale ? joinBoxes(picture.stale, grown) : grown, picture.box);
      }
    }
  }

  draw(frame: Frame): void {
    const { context } = frame;
    const density = frame.scale * frame.pixel;
    if (frame.theme !== this.theme || Math.abs(density - this.density) > 0.01) this.clear();
    [this.theme, this.density] = [frame.theme, density];
    const scale = this.chooseScale(frame);
    this.drawnScale = scale;
    const seen = this.drawnBox ?? frame.box;
    if (seen.left !== frame.box.left || seen.top !== frame.box.top) noteMotion();
    this.drawnBox = frame.box;

    context.save();
    context.resetTransform();
    let inView = 0;
    let followedEdit = false;
    for (const { key, box } of slotsOver(frame.box, scale)) {
      const known = this.pictures.get(key);
      const due = !known || known.stale !== null;
      // An edit shows at once, however much other caches have left to paint.
      const urgent: boolean = due && known !== undefined && !known.blank && known.stale !== known.box && !followedEdit;
      if (urgent || (due && canAfford(this.lastMilliseconds))) {
        followedEdit ||= urgent;
        // Showing is charged too, since the browser puts off the painting until then.
        this.lastMilliseconds = charge(() => {
          const picture = known ?? { scale, box, context: takeSquare(), stale: box, blank: box };
          this.repaint(picture, frame.theme);
          this.show(frame, key, picture);
        });
      } else if (known) this.show(frame, key, known);
      const shown = this.pictures.get(key);
      const blank = shown ? shown.blank : box;
      if (blank) this.showStandIn(frame, blank, scale);
      if (!shown || shown.stale) frame.again();
      inView++;
    }
    context.restore();
    this.trim(inView * VIEWS_KEPT);
  }

  /** While the zoom changes, pictures are painted at powers of two, so that they serve more than one frame. */
  private chooseScale(frame: Frame): number {
    if (this.source.scaleFor) return this.source.scaleFor(frame.scale);
    const now = performance.now();
    if (frame.scale !== this.zoom.scale)
      this.zoom = { scale: frame.scale, changedAt: this.pictures.size ? now : -Infinity };
    if (now - this.zoom.changedAt > REST_MILLISECONDS) return frame.scale;
    frame.again();
    return 2 ** Math.round(Math.log2(frame.scale));
  }

  private repaint(picture: Picture, theme: CanvasTheme): void {
    const { context, scale } = picture;
    const due = picture.stale ?? picture.box;
    const stripEnd = (Math.floor(due.top * scale + 1e-6) + stripAt(scale)) / scale;
    const rest = (due.bottom - stripEnd) * scale > 1e-6 ? { ...due, top: stripEnd } : null;
    const stale = rest ? { ...due, bottom: stripEnd } : due;
    const [left, top] = [stale.left, stale.top].map((at) => Math.floor(at * scale + 1e-6) / scale);
    const [right, bottom] = [stale.right, stale.bottom].map((at) => Math.ceil(at * scale - 1e-6) / scale);
    const [x, y] = [picture.box.left, picture.box.top].map((at) => Math.round(at * scale));
    const [clipLeft, clipTop, clipRight, clipBottom] = [left, top, right, bottom].map((at) => Math.round(at * scale));
    const clip = [clipLeft - x, clipTop - y, clipRight - clipLeft, clipBottom - clipTop] as const;
    picture.stale = rest;
    if (picture.blank) picture.blank = rest && intersectBoxes(rest, picture.blank);
    context.save();
    context.clearRect(...clip);
    context.beginPath();
    context.rect(...clip);
    context.clip();
    context.setTransform(scale, 0, 0, scale, -x, -y);
    this.source.paint({ context, box: { left, top, right, bottom }, scale, pixel: this.density / scale, theme });
    context.restore();
  }

  private show(frame: Frame, key: string, picture: Picture): void {
    this.pictures.delete(key);
    this.pictures.set(key, picture);
    frame.context.imageSmoothingEnabled = picture.scale > frame.scale;
    frame.context.drawImage(picture.context.canvas, ...onScreen(frame, picture.box));
  }

  /** Fills a slot from the one other scale that covers it best: two would show through each other. */
  private showStandIn(frame: Frame, box: Box, wanted: number): void {
    const byScale = new Map<number, { covered: number; pictures: [string, Picture][] }>();
    const area = ({ left, top, right, bottom }: Box) => Math.max(0, right - left) * Math.max(0, bottom - top);
    for (const [key, picture] of this.pictures) {
      if (picture.scale === wanted || picture.blank || !boxesOverlap(box, picture.box)) continue;
      const sheet = byScale.get(picture.scale) ?? { covered: 0, pictures: [] };
      sheet.covered += area(intersectBoxes(box, picture.box)) / area(box);
      sheet.pictures.push([key, picture]);
      byScale.set(picture.scale, sheet);
    }
    const merit = ([scale, { covered }]: [number, { covered: number }]) =>
      covered - Math.abs(Math.log2(scale / wanted)) / 100;
    const [best] = [...byScale].sort((a, b) => merit(b) - merit(a));
    if (!best) return;
    const { context } = frame;
    context.save();
    context.beginPath();
    context.rect(...onScreen(frame, box));
    context.clip();
    for (const [key, picture] of best[1].pictures) this.show(frame, key, picture);
    context.restore();
  }

  private trim(most: number): void {
    for (const [key, { context }] of this.pictures) {
      if (this.pictures.size <= most) return;
      this.pictures.delete(key);
      retireSquare(context);
    }
  }
}

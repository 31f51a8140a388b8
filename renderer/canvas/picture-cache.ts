import { type Box, boxesOverlap, growBox, intersectBoxes, joinBoxes } from '../../core/geometry/box.ts';
import type { DrawContext, Frame } from '../kernel/overlays/frame.ts';
import type { Painter } from '../kernel/overlays/overlay.ts';
import type { CanvasTheme } from '../kernel/overlays/theme.ts';
import type { Clock } from './animation/clock.ts';
import { Expiries } from './animation/expiries.ts';
import { Pacer } from './animation/pacer.ts';
import { acquireCanvas, finishPainting, releaseCanvas, SQUARE_SIDE } from './canvas-pool.ts';
import { hasTimeFor, isStill, noteMotion, runTimed } from './paint-budget.ts';
import { onScreen, slotsOver, stripAt } from './picture-slots.ts';

/** A zoom is finished when it has not changed for this long. */
const REST_MILLISECONDS = 160;
/** The cache holds this many times the pictures in view. */
const VIEWS_KEPT = 4;
/** A zoom can leave hundreds of pictures too many. Freeing them all at once takes most of a frame. */
const FREED_A_FRAME = 8;

interface Picture {
  scale: number;
  box: Box;
  context: CanvasRenderingContext2D;
  /** The part that must be painted again. */
  stale: Box | null;
  /** The part that has never been painted. */
  blank: Box | null;
  expiries: Expiries;
}

export interface PictureSource {
  /** Reads the editor's state, and invalidates what has changed. Returns false when there is nothing to draw. */
  follow(cache: PictureCache): boolean;
  paint(drawing: DrawContext): void;
  /** Applied to the finished drawing, not to each shape. */
  opacity?: number;
  /** The scale to paint at, given the view's scale. The default is the view's scale, which keeps lines sharp. */
  scaleFor?(scale: number): number;
  /** For a drawing that is animated. `isEditing` holds it still. */
  clock?(): Clock & { isEditing: boolean };
}

function markStale(picture: Picture, box: Box): void {
  picture.stale = intersectBoxes(picture.stale ? joinBoxes(picture.stale, box) : box, picture.box);
}

/**
 * Caches a drawing of the map as square pictures, so that a frame costs a few copies however full the map is.
 * Missing pictures are painted within a time budget. Until then, pictures of other scales are shown.
 */
export class PictureCache implements Painter {
  /** Least recently used first. */
  private readonly pictures = new Map<string, Picture>();
  private readonly source: PictureSource;
  private theme: CanvasTheme | null = null;
  private zoom = { scale: 0, changedAt: -Infinity };
  /** 0 while there is nothing to draw. */
  private drawnScale = 0;
  private hasDropped = false;
  private isEdited = false;
  private drawnBox: Box | null = null;
  private density = 1;
  private lastMilliseconds = 0;
  private readonly pacer = new Pacer();

  constructor(source: PictureSource) {
    this.source = source;
  }

  clear(): void {
    this.hasDropped ||= this.pictures.size > 0;
    this.trim(0);
  }

  /** Marks everything for repainting. Pictures in view stay until they are repainted, so that nothing blinks. */
  invalidateAll(): void {
    for (const [key, picture] of this.pictures) {
      if (picture.scale === this.drawnScale) picture.stale = picture.box;
      else this.pictures.delete(key);
    }
  }

  /** Marks the boxes for repainting. `margin` is in CSS pixels, and covers lines and labels. */
  invalidate(boxes: readonly Box[], margin = 0): void {
    this.isEdited ||= boxes.length > 0;
    // Testing each box against each picture would cost more than it saves.
    const few = boxes.length > 256 ? [boxes.reduce(joinBoxes)] : boxes;
    for (const picture of this.pictures.values()) {
      const reach = ((margin + 2) * this.density) / picture.scale;
      for (const box of few) {
        const grown = growBox(box, reach);
        if (boxesOverlap(grown, picture.box)) markStale(picture, grown);
      }
    }
  }

  refresh(frame: Frame): Box[] {
    const density = frame.scale * frame.pixel;
    const hasContent = this.source.follow(this);
    if (!hasContent || frame.theme !== this.theme || Math.abs(density - this.density) > 0.01) this.clear();
    [this.theme, this.density] = [frame.theme, density];
    const scale = hasContent ? this.chooseScale(frame) : 0;
    const changes = this.hasDropped || scale !== this.drawnScale ? [frame.box] : [];
    [this.drawnScale, this.hasDropped] = [scale, false];
    const seen = this.drawnBox ?? frame.box;
    const hasMoved = seen.left !== frame.box.left || seen.top !== frame.box.top;
    // The jump to another scene leaves no pictures and is no motion, so that scene is painted in a few long frames.
    if ((hasMoved || this.isEdited) && this.pictures.size) noteMotion();
    [this.drawnBox, this.isEdited] = [frame.box, false];
    if (!hasContent) return changes;
    const clock = this.source.clock?.();
    return changes.concat(clock ? this.paintAnimated(frame, clock) : this.paintStale(frame));
  }

  dispose(): void {
    this.pacer.cancel();
  }

  paint(frame: Frame, damage: Box): void {
    if (!this.drawnScale) return;
    frame.context.resetTransform();
    frame.context.globalAlpha = this.source.opacity ?? 1;
    // The margin includes a neighbouring picture whose rounded edge falls inside the damage.
    for (const { key, box } of slotsOver(
      intersectBoxes(growBox(damage, 1 / frame.scale), frame.box),
      this.drawnScale,
    )) {
      const picture = this.pictures.get(key);
      if (picture) this.show(frame, key, picture);
      const blank = picture ? picture.blank : box;
      if (blank) this.showFallback(frame, blank, this.drawnScale);
    }
  }

  /** As `paintStale`, once the parts in view whose frames have changed are marked stale. */
  private paintAnimated(frame: Frame, clock: Clock & { isEditing: boolean }): Box[] {
    const { pacer } = this;
    const inView = () => [...slotsOver(frame.box, this.drawnScale)].flatMap(({ key }) => this.pictures.get(key) ?? []);
    const nextChange = () => Math.min(...inView().map(({ expiries }) => expiries.nextIn(frame.box)));
    const isSetBack = clock.milliseconds < pacer.milliseconds;
    const isStep = pacer.follow(clock, nextChange(), clock.isEditing ? 'editing' : isStill() ? 'still' : 'moving');
    for (const picture of isSetBack ? this.pictures.values() : inView()) {
      const expired = picture.expiries.take(isSetBack ? Infinity : pacer.milliseconds);
      if (expired) markStale(picture, growBox(expired, 1 / picture.scale));
    }
    const started = performance.now();
    const painted = this.paintStale(frame);
    if (isStep) pacer.noteStep(performance.now() - started);
    pacer.schedule(clock, nextChange(), frame.requestRedraw);
    return painted;
  }

  /** Repaints stale pictures in view until the frame's budget is spent. Returns the painted boxes. */
  private paintStale(frame: Frame): Box[] {
    const scale = this.drawnScale;
    const slots = [...slotsOver(frame.box, scale)];
    const painted: Box[] = [];
    for (const { key, box } of slots) {
      let picture = this.pictures.get(key);
      // An edit shows at once, however much other caches have left to paint.
      const isEdit = picture && !picture.blank && picture.stale !== picture.box;
      while (picture?.stale !== null && ((isEdit && !painted.length) || hasTimeFor(this.lastMilliseconds))) {
        const due = picture ?? {
          scale,
          box,
          context: acquireCanvas(),
          stale: box,
          blank: box,
          expiries: new Expiries(),
        };
        this.lastMilliseconds = runTimed(() => painted.push(this.repaint(due, frame.theme)));
        picture = due;
      }
      if (picture) this.markUsed(key, picture);
      if (picture?.stale !== null) frame.requestRedraw();
    }
    this.trim(Math.max(slots.length * VIEWS_KEPT, this.pictures.size - painted.length - FREED_A_FRAME));
    return painted;
  }

  /** While the zoom changes, pictures are painted at powers of two, so that they serve more than one frame. */
  private chooseScale(frame: Frame): number {
    if (this.source.scaleFor) return this.source.scaleFor(frame.scale);
    const now = performance.now();
    if (frame.scale !== this.zoom.scale)
      this.zoom = { scale: frame.scale, changedAt: this.pictures.size ? now : -Infinity };
    if (now - this.zoom.changedAt > REST_MILLISECONDS) return frame.scale;
    frame.requestRedraw();
    return 2 ** Math.round(Math.log2(frame.scale));
  }

  /** Paints the next strip of what is stale, and gives its box. */
  private repaint(picture: Picture, theme: CanvasTheme): Box {
    const { context, scale } = picture;
    const due = picture.stale ?? picture.box;
    // A shape across two strips is painted twice, so strips are used only when frames must be short.
    const stripEnd = (Math.floor(due.top * scale + 1e-6) + (isStill() ? SQUARE_SIDE : stripAt(scale))) / scale;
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
    const box = { left, top, right, bottom };
    const moment = picture.expiries.momentAt(this.pacer.milliseconds, box);
    this.source.paint({ context, box, scale, pixel: this.density / scale, theme, moment });
    context.restore();
    finishPainting(context);
    return box;
  }

  private markUsed(key: string, picture: Picture): void {
    this.pictures.delete(key);
    this.pictures.set(key, picture);
  }

  private show(frame: Frame, key: string, picture: Picture): void {
    this.markUsed(key, picture);
    frame.context.imageSmoothingEnabled = picture.scale > frame.scale;
    frame.context.drawImage(picture.context.canvas, ...onScreen(frame, picture.box));
  }

  /** Fills a slot from the other scale that covers it best. Two scales at once would show through each other. */
  private showFallback(frame: Frame, box: Box, wanted: number): void {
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
      releaseCanvas(context);
    }
  }
}

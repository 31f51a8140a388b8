import './tileset.css';
import { type KeyboardEvent, type PointerEvent, useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../../../../core/geometry/point.ts';
import type { Tile } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { playsAnimations } from '../../../canvas/animation/clock.ts';
import { PreviewCanvas } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import type { Stamp } from '../stamp.ts';
import { type Cell, rangeBetween } from '../tools/tile-grid.ts';
import { type Decorator, drawPalette } from './draw-palette.ts';
import { stampOf, tileSheet } from './tile-sheet.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The limits of the zoom, in CSS pixels. */
const [SMALLEST_CELL, LARGEST_CELL] = [8, 192];

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export interface SheetDrag {
  /** In cells, unrounded. */
  move(at: Point): void;
  end(): void;
}

interface PaletteProps {
  label: string;
  tileset: Tileset;
  /** Tiles are sized to fill the width, within these CSS pixels. */
  cellRange: [least: number, most: number];
  /** Without flips. */
  chosen: ReadonlySet<Tile>;
  decorate: Decorator;
  /** Animated tiles play, if the map's do. */
  plays?: boolean;
  /** Called all through a drag. `adding` is whether Ctrl is held. */
  onChoose(block: Stamp, adding: boolean): void;
  /** The button was released, or Enter pressed. */
  onSettle?(): void;
  /** A double click, or Enter. */
  onActivate?(): void;
  /** Handles a drag instead of selecting a block. */
  onPress?(at: Point, secondary: boolean): SheetDrag;
}

/** A click, a drag or the arrow keys select tiles. Ctrl and the wheel zoom. Only the part in view is drawn. */
export function TilePalette({
  label,
  tileset,
  cellRange,
  chosen,
  decorate,
  plays,
  onChoose,
  onSettle,
  onActivate,
  onPress,
}: PaletteProps) {
  const { images } = useEditor();
  const isPlaying = useEditorState(playsAnimations) && plays;
  const scroller = useRef<HTMLDivElement>(null);
  const corners = useRef({ anchor: { column: 0, row: 0 }, head: { column: 0, row: 0 } });
  const drag = useRef<SheetDrag | null>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const [zoomed, setZoomed] = useState<number | null>(null);
  const sheet = useMemo(() => tileSheet(tileset), [tileset]);
  const fitted = clamp(Math.floor(room.width / (sheet.columns || 1)), ...cellRange);
  const width = Math.round(zoomed ?? fitted);
  const cell = {
    width,
    height: tileset.image ? Math.max(1, Math.round((width * tileset.tileHeight) / tileset.tileWidth)) : width,
  };
  const whole = { width: sheet.columns * cell.width, height: sheet.rows * cell.height };
  const box = {
    ...scroll,
    right: scroll.left + Math.min(room.width, whole.width),
    bottom: scroll.top + Math.min(room.height, whole.height),
  };

  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) =>
      setRoom({ width: target.clientWidth, height: target.clientHeight }),
    );
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  // React's wheel listener is passive, and so could not keep the page from zooming.
  useEffect(() => {
    const listening = new AbortController();
    const zoom = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      setZoomed((before) =>
        clamp((before ?? fitted) * 2 ** (-clamp(event.deltaY, -30, 30) / 100), SMALLEST_CELL, LARGEST_CELL),
      );
    };
    scroller.current?.addEventListener('wheel', zoom, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [fitted]);

  function choose({ column, row }: Cell, extending: boolean, adding = false): void {
    const head = { column: clamp(column, 0, sheet.columns - 1), row: clamp(row, 0, sheet.rows - 1) };
    corners.current = { anchor: extending ? corners.current.anchor : head, head };
    const next = stampOf(sheet, rangeBetween(corners.current.anchor, head));
    if (next) onChoose(next, adding);
  }

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / cell.width, y: (clientY - top) / cell.height };
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 && !(onPress && event.button === 2)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const adding = event.ctrlKey || event.metaKey;
    const chooseAt = ({ x, y }: Point, extending: boolean) =>
      choose({ column: Math.floor(x), row: Math.floor(y) }, extending, adding);
    chooseAt(pointOf(event), event.shiftKey && !onPress);
    drag.current = onPress?.(pointOf(event), event.button === 2) ?? {
      move: (at) => chooseAt(at, true),
      end: () => onSettle?.(),
    };
  }

  function onRelease(): void {
    drag.current?.end();
    drag.current = null;
  }

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (event.key === 'Enter') (onActivate ?? onSettle)?.();
    const step = ARROWS[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose({ column: corners.current.head.column + step[0], row: corners.current.head.row + step[1] }, event.shiftKey);
    const { column, row } = corners.current.head;
    event.currentTarget.scrollTo(
      clamp(scroll.left, (column + 1) * cell.width - room.width, column * cell.width),
      clamp(scroll.top, (row + 1) * cell.height - room.height, row * cell.height),
    );
  }

  return (
    <div
      ref={scroller}
      className="tile-palette"
      role="listbox"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => onPress && event.preventDefault()}
    >
      <div
        className="tile-sheet chequered"
        role="option"
        aria-selected={chosen.size > 0}
        aria-label={`Tiles of ${tileset.name}`}
        tabIndex={-1}
        style={whole}
        data-columns={sheet.columns}
        data-rows={sheet.rows}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => drag.current?.move(pointOf(event))}
        onDoubleClick={onActivate}
        onLostPointerCapture={onRelease}
      >
        <PreviewCanvas
          box={box}
          zoom={1}
          playsFrom={isPlaying ? 0 : undefined}
          paint={(drawing) => drawPalette(drawing, { images, tileset, sheet, cell, chosen, decorate })}
        />
      </div>
    </div>
  );
}

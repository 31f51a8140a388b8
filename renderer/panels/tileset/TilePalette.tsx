import './tileset.css';
import { type KeyboardEvent, type PointerEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { withoutFlips } from '../../../core/scene/tile.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import type { Stamp } from '../../document/stamp.ts';
import { useEditor, useEditorState } from '../../editor/context.ts';
import { type Cell, rangeBetween } from '../../tools/tile-grid.ts';
import { drawPalette } from './draw-palette.ts';
import { stampOf, tileSheet } from './tile-sheet.ts';

/** Tiles are sized to fill the panel's width, within these CSS pixels. */
const [LEAST_CELL, MOST_CELL] = [14, 48];
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** A click, a drag or the arrow keys choose a stamp. Only what is scrolled into view is drawn. */
export function TilePalette({
  tileset,
  stamp,
  onChoose,
}: {
  tileset: Tileset;
  stamp: Stamp | null;
  onChoose(stamp: Stamp): void;
}) {
  const { images } = useEditor();
  useEditorState(() => images.getState().version);
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const corners = useRef({ anchor: { column: 0, row: 0 }, head: { column: 0, row: 0 } });
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const sheet = useMemo(() => tileSheet(tileset), [tileset]);
  const chosen = useMemo(() => new Set(stamp?.tiles.filter(Boolean).map(withoutFlips)), [stamp]);
  const width = clamp(Math.floor(room.width / (sheet.columns || 1)), LEAST_CELL, MOST_CELL);
  const cell = {
    width,
    height: tileset.image ? Math.max(1, Math.round((width * tileset.tileHeight) / tileset.tileWidth)) : width,
  };
  const whole = { width: sheet.columns * cell.width, height: sheet.rows * cell.height };

  function draw(): void {
    if (!scroller.current || !canvas.current) return;
    const { scrollLeft: left, scrollTop: top } = scroller.current;
    const view = {
      left,
      top,
      right: left + Math.min(room.width, whole.width),
      bottom: top + Math.min(room.height, whole.height),
    };
    drawPalette(canvas.current, view, { images, tileset, sheet, cell, chosen });
  }
  useLayoutEffect(draw);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) =>
      setRoom({ width: target.clientWidth, height: target.clientHeight }),
    );
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  function choose({ column, row }: Cell, extending: boolean): void {
    const head = { column: clamp(column, 0, sheet.columns - 1), row: clamp(row, 0, sheet.rows - 1) };
    corners.current = { anchor: extending ? corners.current.anchor : head, head };
    const next = stampOf(sheet, rangeBetween(corners.current.anchor, head));
    if (next) onChoose(next);
  }

  function onPointer(event: PointerEvent<HTMLDivElement>): void {
    const pressed = event.type === 'pointerdown' && event.button === 0;
    if (pressed) event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const under = {
      column: Math.floor((event.clientX - left) / cell.width),
      row: Math.floor((event.clientY - top) / cell.height),
    };
    choose(under, !pressed || event.shiftKey);
  }

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    const step = ARROWS[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose({ column: corners.current.head.column + step[0], row: corners.current.head.row + step[1] }, event.shiftKey);
    const { column, row } = corners.current.head;
    const { scrollLeft, scrollTop } = event.currentTarget;
    event.currentTarget.scrollTo(
      clamp(scrollLeft, (column + 1) * cell.width - room.width, column * cell.width),
      clamp(scrollTop, (row + 1) * cell.height - room.height, row * cell.height),
    );
  }

  return (
    <div
      ref={scroller}
      className="tile-palette"
      role="listbox"
      aria-label="Tile palette"
      tabIndex={0}
      onScroll={draw}
      onKeyDown={onKeyDown}
    >
      <div
        className="tile-sheet"
        role="option"
        aria-selected={chosen.size > 0}
        aria-label={`Tiles of ${tileset.name}`}
        tabIndex={-1}
        style={whole}
        data-columns={sheet.columns}
        data-rows={sheet.rows}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
      >
        <canvas ref={canvas} />
      </div>
    </div>
  );
}

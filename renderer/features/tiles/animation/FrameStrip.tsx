import './animation.css';
import { ArrowLeft, ArrowLeftRight, ArrowRight, Copy, Plus, Repeat, Trash2 } from 'lucide-react';
import { type DragEvent, type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { type AnimationFrame, durationOf } from '../../../../core/scene/animation.ts';
import { thereAndBack, withFrameMoved, withFramesAdded } from '../../../../core/scene/edits/animations.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { spellingsOf } from '../../../ui/keys.ts';
import { TilePreview } from './TilePreview.tsx';

/** Its own type keeps a dragged frame from being dropped into a text field. */
const FRAME_TYPE = 'application/x-polku-frame';
const DURATION = { unit: 'ms', min: 1, max: LIMITS.frameMilliseconds.most, step: 10 };

/** Makes one undo step. The change may be refused. */
export type FrameEdit = (label: string, change: (frames: AnimationFrame[]) => AnimationFrame[]) => void;

interface FrameStripProps {
  title: string;
  tileset: Tileset;
  frames: AnimationFrame[];
  /** The tiles that are chosen on the sheet, to be added. */
  tileIds: readonly number[];
  /** Shown while there are no frames. */
  emptyText: string;
  edit: FrameEdit;
}

export const addFrames = (edit: FrameEdit, tileIds: readonly number[]) =>
  edit('Add frames', (frames) => withFramesAdded(frames, tileIds));

/** The frames of one animation in a row: to add, time, reorder and remove, by mouse or keyboard. */
export function FrameStrip({ title, tileset, frames, tileIds, emptyText, edit }: FrameStripProps) {
  const id = useId();
  const [wanted, choose] = useState(0);
  const [dropAt, setDropAt] = useState<number | null>(null);
  const dragged = useRef<number | null>(null);
  const last = frames.length - 1;
  const at = Math.max(0, Math.min(wanted, last));
  useEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [id, at]);

  function move(from: number, to: number): void {
    if (from === to) return;
    edit('Move frame', (all) => withFrameMoved(all, from, to));
    choose(to);
  }

  function duplicate(): void {
    edit('Duplicate frame', (all) => withFramesAdded(all, [all[at].tileId], at + 1));
    choose(at + 1);
  }

  const actions = [
    { label: 'Move earlier', icon: ArrowLeft, keys: 'Ctrl+ArrowLeft', can: at > 0, run: () => move(at, at - 1) },
    { label: 'Move later', icon: ArrowRight, keys: 'Ctrl+ArrowRight', can: at < last, run: () => move(at, at + 1) },
    { label: 'Duplicate frame', icon: Copy, keys: 'Ctrl+D', can: last >= 0, run: duplicate },
    {
      label: 'Reverse frames',
      icon: ArrowLeftRight,
      can: last > 0,
      run: () => edit('Reverse frames', (all) => all.toReversed()),
    },
    { label: 'Add the way back', icon: Repeat, can: last > 1, run: () => edit('Add frames', thereAndBack) },
    {
      label: 'Remove frame',
      icon: Trash2,
      keys: 'Delete',
      can: last >= 0,
      run: () => edit('Remove frame', (all) => all.toSpliced(at, 1)),
    },
  ];

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const [pressed] = spellingsOf(event.nativeEvent);
    const action = actions.find(({ keys }) => keys && keys === (pressed === 'Backspace' ? 'Delete' : pressed));
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[pressed];
    if (!action && next === undefined) return;
    event.preventDefault();
    // A click has put the focus on a frame, which may be about to go.
    event.currentTarget.focus();
    if (action?.can) action.run();
    if (next !== undefined) choose(next);
  }

  function dragOver(event: DragEvent, index: number): void {
    if (dragged.current === null) return;
    event.preventDefault();
    setDropAt(index);
  }

  function endDrag(): void {
    dragged.current = null;
    setDropAt(null);
  }

  const dropSide = (index: number) =>
    index !== dropAt || index === dragged.current ? undefined : index < (dragged.current ?? 0) ? 'before' : 'after';

  return (
    <div className="frames">
      <div className="frames-bar">
        <h3>{title}</h3>
        <span className="note">{last >= 0 && `${Number((durationOf(frames) / 1000).toFixed(3))} s`}</span>
        {actions.map(({ can, run, ...action }) => (
          <IconButton key={action.label} {...action} side="top" disabled={!can} onClick={run} />
        ))}
      </div>
      <div
        className="frame-strip"
        role="listbox"
        aria-label="Frames"
        aria-orientation="horizontal"
        aria-activedescendant={last >= 0 ? `${id}-${at}` : undefined}
        data-empty={emptyText}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {[...frames.entries()].map(([index, frame]) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-label={`Frame ${index + 1}, ${frame.milliseconds} ms`}
            aria-selected={index === at}
            data-drop={dropSide(index)}
            tabIndex={-1}
            draggable
            onFocus={() => choose(index)}
            onDragStart={({ dataTransfer }) => {
              dragged.current = index;
              dataTransfer.setData(FRAME_TYPE, '');
            }}
            onDragOver={(event) => dragOver(event, index)}
            onDrop={() => dragged.current !== null && move(dragged.current, index)}
            onDragEnd={endDrag}
          >
            <TilePreview tileset={tileset} frames={[frame]} side={48} />
            {frame.milliseconds}
          </div>
        ))}
      </div>
      <div className="frames-bar">
        <Button icon={Plus} disabled={!tileIds.length} onClick={() => addFrames(edit, tileIds)}>
          {tileIds.length > 1 ? `Add ${tileIds.length} frames` : 'Add frame'}
        </Button>
        <span />
        <NumberField
          label="This frame"
          {...DURATION}
          disabled={last < 0}
          value={frames[at]?.milliseconds ?? 0}
          onCommit={(milliseconds) => edit('Time frame', (all) => all.with(at, { ...all[at], milliseconds }))}
        />
        <NumberField
          label="All frames"
          {...DURATION}
          disabled={last < 0}
          value={frames[0]?.milliseconds ?? 0}
          mixed={frames.some(({ milliseconds }) => milliseconds !== frames[0].milliseconds)}
          onCommit={(milliseconds) => edit('Time frames', (all) => all.map((frame) => ({ ...frame, milliseconds })))}
        />
      </div>
    </div>
  );
}

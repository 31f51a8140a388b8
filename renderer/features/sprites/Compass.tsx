import type { KeyboardEvent } from 'react';
import { type Clip, DIRECTIONS, type Direction, type SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { Tooltip } from '../../ui/Button.tsx';
import { PosePreview } from './PosePreview.tsx';

/** "downRight" as "down right". */
export const directionLabel = (direction: Direction) =>
  direction.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const directionAt = (across: number, down: number) =>
  DIRECTIONS.find(({ x, y }) => Math.sign(x) === across && Math.sign(y) === down);

interface CompassProps {
  sheet: SpriteSheet;
  clip: Clip;
  chosen: Direction;
  onChoose(direction: Direction): void;
}

/** The clip in all eight directions. Those that borrow another's frames are faint. */
export function Compass({ sheet, clip, chosen, onChoose }: CompassProps) {
  function onKeyDown(event: KeyboardEvent, { x, y }: (typeof DIRECTIONS)[number]): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    // The second try steps over the middle.
    const [next] = [1, 2].flatMap(
      (far) => directionAt(Math.sign(x) + far * step[0], Math.sign(y) + far * step[1]) ?? [],
    );
    if (!next) return;
    onChoose(next.name);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[value=${next.name}]`)?.focus();
  }

  return (
    <fieldset className="compass" aria-label="Direction">
      {DIRECTIONS.map((direction) => {
        const { name, x, y } = direction;
        const label = `Facing ${directionLabel(name)}`;
        const isOwn = Boolean(clip.directions[name]?.length);
        return (
          <Tooltip key={name} label={isOwn ? label : `${label}: no frames of its own`} side="left">
            <button
              type="button"
              value={name}
              aria-label={label}
              aria-pressed={name === chosen}
              data-own={isOwn}
              tabIndex={name === chosen ? 0 : -1}
              style={{ gridColumn: 2 + Math.sign(x), gridRow: 2 + Math.sign(y) }}
              onClick={() => onChoose(name)}
              onKeyDown={(event) => onKeyDown(event, direction)}
            >
              <PosePreview sheet={sheet} clip={clip} heading={direction} side={32} />
            </button>
          </Tooltip>
        );
      })}
    </fieldset>
  );
}

import { X } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import type { CellTest, ValueChoice } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { type Choice, describeTest, stripes } from '../choices.ts';
import { useGridFocus } from '../use-grid-focus.ts';

interface Props {
  pattern: CellTest[][];
  choices: readonly Choice[];
  /** What a click asks for. */
  brush: ValueChoice;
  onCommit(pattern: CellTest[][]): void;
}

function withTest(pattern: CellTest[][], index: number, test: CellTest): CellTest[][] {
  const row = Math.floor(index / pattern.length);
  return pattern.with(row, pattern[row].with(index % pattern.length, test));
}

/** Such as "2 up, 1 left". */
function placeName(index: number, side: number): string {
  const [down, across] = [Math.floor(index / side) - (side >> 1), (index % side) - (side >> 1)];
  const parts = [
    down && `${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`,
    across && `${Math.abs(across)} ${across < 0 ? 'left' : 'right'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'Middle';
}

/** A click steps a cell through "must be", "must not be" and "anything". A drag is one undo step. */
export function PatternGrid({ pattern, choices, brush, onCommit }: Props) {
  const [drag, setDrag] = useState<{ pattern: CellTest[][]; test: CellTest } | null>(null);
  const side = pattern.length;
  const focus = useGridFocus(side, side * side, (side * side) >> 1);
  const tests = (drag?.pattern ?? pattern).flat();
  const stepped = (index: number): CellTest =>
    tests[index] === brush ? `!${brush}` : tests[index] === `!${brush}` ? '' : brush;

  function onPointerDown(event: PointerEvent<HTMLElement>, index: number): void {
    const test: CellTest = event.button !== 2 ? stepped(index) : tests[index] ? '' : `!${brush}`;
    event.currentTarget.parentElement?.setPointerCapture(event.pointerId);
    setDrag({ pattern: withTest(pattern, index, test), test });
  }

  function onPointerMove({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    const index = [...currentTarget.children].findIndex((cell) =>
      cell.contains(document.elementFromPoint(clientX, clientY)),
    );
    if (index >= 0 && tests[index] !== drag.test)
      setDrag({ ...drag, pattern: withTest(drag.pattern, index, drag.test) });
  }

  function onRelease(): void {
    if (drag) onCommit(drag.pattern);
    setDrag(null);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    focus.onKeyDown(event);
    if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    // Otherwise the key would go on to delete the rule.
    event.stopPropagation();
    if (tests[focus.index]) onCommit(withTest(pattern, focus.index, ''));
  }

  return (
    <fieldset
      className="pattern-grid"
      aria-label="Pattern"
      style={{ gridTemplate: `repeat(${side}, minmax(0, 1fr)) / repeat(${side}, minmax(0, 1fr))` }}
      onPointerMove={onPointerMove}
      onLostPointerCapture={onRelease}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      {[...tests.entries()].map(([index, test]) => {
        const look = describeTest(test, choices);
        const label = `${placeName(index, side)}: ${look?.label ?? 'anything'}`;
        return (
          <button
            key={index}
            type="button"
            aria-label={label}
            title={label}
            data-middle={index === tests.length >> 1}
            {...focus.cell(index)}
            onPointerDown={(event) => onPointerDown(event, index)}
            // A click that counts no presses comes from the keyboard.
            onClick={({ detail }) => detail || onCommit(withTest(pattern, index, stepped(index)))}
          >
            {look && <i data-negated={look.negated} style={{ backgroundImage: stripes(look.colors) }} />}
            {look?.negated && <X />}
          </button>
        );
      })}
    </fieldset>
  );
}

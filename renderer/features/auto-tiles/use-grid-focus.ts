import { type KeyboardEvent, useState } from 'react';

/** Makes a grid of buttons one stop for Tab, within which the arrow keys move. The buttons are its only children. */
export function useGridFocus(columns: number, count: number, start = 0) {
  const [focused, setFocused] = useState(start);
  const index = focused < count ? focused : start;
  return {
    index,
    /** To be spread on each button. */
    cell: (at: number) => ({ tabIndex: at === index ? 0 : -1, onFocus: () => setFocused(at) }),
    onKeyDown(event: KeyboardEvent<HTMLElement>): void {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = event.currentTarget.children[index + step];
      if (next instanceof HTMLElement) next.focus();
    },
  };
}

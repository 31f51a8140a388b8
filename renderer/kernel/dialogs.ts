import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';

/** Closes a dialog. With no answer it counts as cancelled. */
export type Close<Answer> = (answer?: Answer) => void;

export type Dialogs = ReturnType<typeof createDialogs>;

/** The stack of open dialogs, topmost last. */
export function createDialogs() {
  const store = createStore<{ stack: { id: number; content: ReactNode; cancel(): void }[] }>()(() => ({ stack: [] }));
  let lastId = 0;
  return {
    ...store,
    /** Shows the result of `render`, usually a `Dialog`, until it calls `close`. */
    open<Answer = never>(render: (close: Close<Answer>) => ReactNode): Promise<Answer | undefined> {
      const id = ++lastId;
      return new Promise((resolve) => {
        const close: Close<Answer> = (answer) => {
          store.setState(({ stack }) => ({ stack: stack.filter((each) => each.id !== id) }));
          resolve(answer);
        };
        const content = render(close);
        store.setState(({ stack }) => ({ stack: [...stack, { id, content, cancel: () => close() }] }));
      });
    },
    cancelAll(): void {
      for (const { cancel } of store.getState().stack) cancel();
    },
  };
}

import type { Editor } from '../../kernel/editor.ts';

/** A merge in the middle of a stroke would cut it in two. */
export function gestureEnd({ document }: Editor): Promise<void> {
  return new Promise((resolve) => {
    const stop = document.subscribe(({ gesture }) => {
      if (gesture) return;
      stop();
      resolve();
    });
  });
}

import { useSyncExternalStore } from 'react';

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

/** Renders again when `select` gives another value for the window's size, which is in CSS pixels. */
export function useWindowSize<Value>(select: (width: number, height: number) => Value): Value {
  return useSyncExternalStore(onResize, () => select(window.innerWidth, window.innerHeight));
}

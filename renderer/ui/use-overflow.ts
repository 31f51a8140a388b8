import { useLayoutEffect, useRef, useState } from 'react';

/** A ref for an element, and whether `test` holds for it. The test runs again when its size or content changes. */
export function useOverflow(test: (element: HTMLElement) => boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setOverflows(test(element));
    const [sizes, content] = [new ResizeObserver(measure), new MutationObserver(measure)];
    sizes.observe(element);
    content.observe(element, { childList: true, characterData: true, subtree: true });
    return () => {
      sizes.disconnect();
      content.disconnect();
    };
  }, [test]);
  return [ref, overflows] as const;
}

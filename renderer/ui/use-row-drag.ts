import { type ComponentProps, type DragEvent, useRef, useState } from 'react';

export type DropPosition = 'above' | 'below' | 'inside';

/** Its own type keeps a dragged row from being dropped into a text field. */
const ROW_TYPE = 'application/x-polku-row';

/**
 * Lets the rows of a list be dragged. Spread `listProps` on the list, and give each row `draggable`, `data-row` with
 * its id, `data-holds` if others can go inside it, and `data-drop` from `dropOn`.
 */
export function useRowDrag(onDrop: (id: number, targetId: number, position: DropPosition) => void) {
  const dragged = useRef<number | null>(null);
  const [over, setOver] = useState<{ id: number; position: DropPosition } | null>(null);

  function rowAt({ target, currentTarget, clientY }: DragEvent) {
    const row = (target instanceof Element && target.closest('[data-row]')) || currentTarget.lastElementChild;
    if (!(row instanceof HTMLElement)) return null;
    const { top, height } = row.getBoundingClientRect();
    const share = (clientY - top) / height;
    const inside = row.dataset.holds === 'true' && share > 0.25 && share < 0.75;
    const position: DropPosition = inside ? 'inside' : share < 0.5 ? 'above' : 'below';
    return { id: Number(row.dataset.row), position };
  }

  function finish(): void {
    dragged.current = null;
    setOver(null);
  }

  const listProps: ComponentProps<'ul'> = {
    onDragStart(event) {
      dragged.current = rowAt(event)?.id ?? null;
      event.dataTransfer.setData(ROW_TYPE, '');
      event.dataTransfer.effectAllowed = 'move';
    },
    onDragOver(event) {
      if (dragged.current === null) return;
      event.preventDefault();
      const at = rowAt(event);
      const next = at?.id === dragged.current ? null : at;
      if (next?.id !== over?.id || next?.position !== over?.position) setOver(next);
    },
    onDragLeave({ currentTarget, relatedTarget }) {
      if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) setOver(null);
    },
    onDrop(event) {
      const [id, at] = [dragged.current, rowAt(event)];
      finish();
      if (id === null || !at) return;
      event.preventDefault();
      if (id !== at.id) onDrop(id, at.id, at.position);
    },
    onDragEnd: finish,
  };
  return { listProps, dropOn: (id: number) => (over?.id === id ? over.position : undefined) };
}

// The walker's part for dismissed problems. A dismissal goes when something that it refers to is let go.
import type { Dismissal, WithDismissals } from '../dismissals.ts';
import { mapOrDrop, withFields } from '../sharing.ts';
import { type Home, visitSibling } from './in-objects.ts';
import { type Visitor, visitId } from './visitor.ts';

const HOLDER = { kind: 'dismissal' } as const;

function mapDismissal(dismissal: Dismissal, visitor: Visitor, home: Home): Dismissal | null {
  const objects = dismissal.objects && mapOrDrop(dismissal.objects, (id) => visitSibling(visitor, id, home, HOLDER));
  if (objects?.length !== dismissal.objects?.length) return null;
  const { element } = dismissal;
  if (!element) return withFields(dismissal, { objects });
  const id = visitId(visitor[element.kind], element.id, HOLDER);
  return id === null ? null : withFields(dismissal, { objects, element: withFields(element, { id }) });
}

export function mapDismissals({ dismissed }: WithDismissals, visitor: Visitor, home: Home): Dismissal[] | undefined {
  const kept = dismissed && mapOrDrop(dismissed, (dismissal) => mapDismissal(dismissal, visitor, home));
  return kept === dismissed || kept?.length ? kept : undefined;
}

import { counted } from '../../../core/formats/text.ts';
import type { MergeChange } from '../../../core/scene/merge/merge.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { formatCount } from '../../ui/format.ts';

interface Report {
  title: string;
  /** Conflicts first. */
  changes: readonly MergeChange[];
  /** The one that the user last jumped to. */
  visited: MergeChange | null;
}

/** The latest merge into the open project. */
export const mergeReport = defineViewSlice<Report>(
  { title: '', changes: [], visited: null },
  { withProject: ['title', 'changes', 'visited'] },
);

/** Such as "1 conflict, 2 added, 5 changed". */
export function summaryOf(changes: readonly MergeChange[]): string {
  const parts = (['conflict', 'added', 'changed', 'removed'] as const).flatMap((kind) => {
    const { length } = changes.filter((change) => change.kind === kind);
    if (!length) return [];
    return kind === 'conflict' ? counted(length, kind) : `${formatCount(length)} ${kind}`;
  });
  return parts.join(', ');
}

import type { ProblemKind } from '../../../core/scene/problem-kinds.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export interface ProblemsView {
  /** Whether the panel lists the dismissed problems in place of the others. */
  showsDismissed: boolean;
  /** The kinds that the user has opened or folded. */
  expanded: Partial<Record<ProblemKind, boolean>>;
}

export const problemsView = defineViewSlice<ProblemsView>(
  { showsDismissed: false, expanded: {} },
  { withProject: ['showsDismissed', 'expanded'] },
);

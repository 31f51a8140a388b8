import type { MergeChange } from '../../../core/scene/merge/merge.ts';
import type { Feature } from '../../kernel/feature.ts';
import { showPanel } from '../../kernel/panel.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import { changesPanel } from './ChangesPanel.tsx';
import { changeOverlay } from './change-overlay.ts';
import { mergeReport, summaryOf } from './report.ts';

/**
 * Lists a merge's changes in the Changes panel, where each line jumps to its place, and sums them up in a notice that
 * also has the `warnings`. The panel opens by itself when there is a conflict.
 */
export function showMergeReport(
  editor: EditorStores,
  title: string,
  changes: readonly MergeChange[],
  warnings: readonly string[] = [],
): void {
  const conflicts = changes.filter(({ kind }) => kind === 'conflict');
  const others = changes.filter(({ kind }) => kind !== 'conflict');
  if (changes.length) mergeReport(editor).setState({ title, changes: [...conflicts, ...others], visited: null });
  if (conflicts.length) showPanel(editor, changesPanel);
  const summary = changes.length ? `${summaryOf(changes)}. The Changes panel lists them.` : 'Nothing was different.';
  editor.notices.show(conflicts.length || warnings.length ? 'warning' : 'success', title, [summary, ...warnings]);
}

export const mergeReportFeature: Feature = { panels: [changesPanel], overlays: [changeOverlay] };

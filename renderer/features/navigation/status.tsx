import { Route } from 'lucide-react';
import { useEditorState } from '../../kernel/context.ts';
import type { Editor } from '../../kernel/editor.ts';
import { Activity } from '../../ui/Activity.tsx';
import { navigationOf } from './navigation.ts';

function routeSummary(editor: Editor): string {
  const { route, isSearching } = navigationOf(editor).getState();
  if (!route) return isSearching ? 'Searching…' : 'No route set';
  const { status, length } = route.path;
  return status === 'complete' ? `${length.toFixed(1)} units${isSearching ? ' (provisional)' : ''}` : status;
}

export function RouteSummary() {
  const summary = useEditorState(routeSummary);
  return (
    <span className="status-item">
      <Route />
      <output aria-label="Route summary">{summary}</output>
    </span>
  );
}

/** Hidden during other long work, because the status bar shows one activity at a time. */
export function BakeActivity() {
  const isShown = useEditorState(
    (editor) => navigationOf(editor).getState().progress !== null && !editor.session.getState().activities.length,
  );
  return isShown && <Activity text="Baking" />;
}

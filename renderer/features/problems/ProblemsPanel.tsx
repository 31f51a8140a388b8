import './problems.css';
import { Bell, BellOff, CircleCheck, CirclePause, LoaderCircle } from 'lucide-react';
import { dismissedKinds } from '../../../core/checks/dismiss.ts';
import { PROBLEM_KIND_NAMES } from '../../../core/scene/problem-kinds.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { List } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { navigationView } from '../navigation/index.ts';
import { KindRows } from './KindRows.tsx';
import { listingOf, problemsIn } from './listing.ts';
import { problemsOf } from './problems.ts';
import { problemsView } from './view.ts';

/** A list with no more problems than this starts with every kind open. */
const SHORT_LIST = 12;

function uncheckedCount(editor: Editor): number {
  const { byScene } = problemsOf(editor).getState();
  return currentProject(editor).scenes.filter(({ id }) => !byScene.has(id)).length;
}

function NoProblems() {
  const checking = useEditorState((editor) => problemsOf(editor).getState().checking && uncheckedCount(editor) > 0);
  const cancelled = useEditorState((editor) => navigationView(editor).getState().bakeCancelled);
  if (cancelled) {
    return (
      <EmptyState icon={CirclePause} title="Not checked">
        The checks go on when baking is resumed.
      </EmptyState>
    );
  }
  if (checking) return <EmptyState icon={LoaderCircle} title="Checking…" />;
  return (
    <EmptyState icon={CircleCheck} title="No problems">
      Every scene is checked as you edit: for failed route checks, cut-off spawns and items, and broken links and
      teleports.
    </EmptyState>
  );
}

/** A dismissed kind is listed even with no problems, so that it can be brought back. */
function dismissedGroups(editor: Editor) {
  const kinds = dismissedKinds(currentProject(editor));
  return PROBLEM_KIND_NAMES.flatMap((kind) => {
    const group = listingOf(editor).dismissed.find((each) => each.kind === kind);
    return group ?? (kinds.includes(kind) ? { kind, scenes: [], problems: [] } : []);
  });
}

function Problems() {
  const editor = useEditor();
  const { open } = useEditorState(listingOf);
  const { showsDismissed, expanded } = useEditorState(() => problemsView(editor).getState());
  const visited = useEditorState(() => problemsOf(editor).getState().visited);
  const groups = showsDismissed ? dismissedGroups(editor) : open;
  if (!groups.length) return showsDismissed ? <EmptyState icon={Bell} title="Nothing is dismissed" /> : <NoProblems />;
  const isShort = problemsIn(groups).length <= SHORT_LIST;
  return (
    <div className="problem-list">
      <List label={showsDismissed ? 'Dismissed problems' : 'Problem list'} chosen={visited}>
        {groups.map((group) => (
          <KindRows
            key={group.kind}
            group={group}
            isDismissed={showsDismissed}
            isExpanded={expanded[group.kind] ?? isShort}
            visited={visited}
          />
        ))}
      </List>
    </div>
  );
}

function ProblemCount() {
  const listed = problemsIn(useEditorState(listingOf).open);
  if (!listed.length) return null;
  return (
    <span className="badge" data-tone={listed[0].severity}>
      {formatCount(listed.length)}
    </span>
  );
}

function progressOf(editor: Editor): string {
  if (navigationView(editor).getState().bakeCancelled) return 'Out of date until baking resumes';
  if (!problemsOf(editor).getState().checking) return '';
  const left = uncheckedCount(editor);
  return left > 1 ? `Checking… ${formatCount(left)} scenes left` : 'Checking…';
}

function ProblemActions() {
  const editor = useEditor();
  const progress = useEditorState(progressOf);
  const count = problemsIn(useEditorState(listingOf).dismissed).length;
  const showsDismissed = useEditorState(() => problemsView(editor).getState().showsDismissed);
  return (
    <>
      {progress && <span className="note">{progress}&ensp;</span>}
      {(showsDismissed || dismissedGroups(editor).length > 0) && (
        <Button
          icon={BellOff}
          tone={showsDismissed ? 'primary' : 'plain'}
          aria-pressed={showsDismissed}
          onClick={() => problemsView(editor).setState({ showsDismissed: !showsDismissed })}
        >
          {formatCount(count)} dismissed
        </Button>
      )}
    </>
  );
}

export const problemsPanel: PanelEntry = {
  id: 'problems',
  order: 90,
  title: 'Problems',
  slot: 'dock',
  ownsKeys: true,
  Content: Problems,
  Badge: ProblemCount,
  Actions: ProblemActions,
};

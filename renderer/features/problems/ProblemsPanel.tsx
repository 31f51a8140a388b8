import './problems.css';
import { CircleAlert, CircleCheck, CirclePause, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { Problem } from '../../../core/checks/check-project.ts';
import { currentCamera } from '../../canvas/camera.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject, showScene } from '../../kernel/view/current.ts';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { navigationView } from '../navigation/index.ts';
import { problemsOf } from './problems.ts';

const ICONS = { error: <CircleAlert data-severity="error" />, warning: <TriangleAlert data-severity="warning" /> };
const MAX_ROWS = 300;
/** Near enough to see a gap of one tile. */
const MIN_VISIT_ZOOM = 2;

type SceneProblem = { sceneId: number; problem: Problem };

/** Errors first, and otherwise in the order of the scenes. */
export function allProblems(editor: Editor): SceneProblem[] {
  const { byScene } = problemsOf(editor).getState();
  return currentProject(editor)
    .scenes.flatMap(({ id }) => byScene.get(id)?.map((problem) => ({ sceneId: id, problem })) ?? [])
    .sort((a, b) => Number(b.problem.severity === 'error') - Number(a.problem.severity === 'error'));
}

export function visitProblem(editor: Editor, { sceneId, problem }: SceneProblem): void {
  showScene(editor, sceneId);
  const zoom = Math.max(currentCamera(editor).zoom, MIN_VISIT_ZOOM);
  editor.view.setState({ camera: { x: problem.x, y: problem.y, zoom } });
  problemsOf(editor).setState({ visited: problem });
}

function useProblems(): SceneProblem[] {
  useEditorState((editor) => [problemsOf(editor).getState().byScene, currentProject(editor).scenes.length]);
  return allProblems(useEditor());
}

function NoProblems() {
  const checking = useEditorState((editor) => problemsOf(editor).getState().checking);
  const unchecked = useEditorState((editor) =>
    currentProject(editor).scenes.some(({ id }) => !problemsOf(editor).getState().byScene.has(id)),
  );
  const cancelled = useEditorState((editor) => navigationView(editor).getState().bakeCancelled);
  if (cancelled) {
    return (
      <EmptyState icon={CirclePause} title="Not checked">
        The checks go on when baking is resumed.
      </EmptyState>
    );
  }
  if (checking && unchecked) return <EmptyState icon={LoaderCircle} title="Checking…" />;
  return (
    <EmptyState icon={CircleCheck} title="No problems">
      Every scene is checked as you edit: for failed route checks, cut-off spawns and items, and broken links and
      teleports.
    </EmptyState>
  );
}

function Problems() {
  const editor = useEditor();
  const found = useProblems();
  const visited = useEditorState((editor) => problemsOf(editor).getState().visited);
  if (!found.length) return <NoProblems />;
  return (
    <div className="problem-list">
      <List label="Problem list" chosen={visited}>
        {[...found.slice(0, MAX_ROWS).entries()].map(([index, { sceneId, problem }]) => (
          <ListRow
            key={index}
            name={problem.message}
            icon={ICONS[problem.severity]}
            detail={`${problem.scene} · ${Math.round(problem.x)}, ${Math.round(problem.y)}`}
            selected={problem === visited}
            onSelect={() => visitProblem(editor, { sceneId, problem })}
          />
        ))}
        {found.length > MAX_ROWS && (
          <li className="row note">And {formatCount(found.length - MAX_ROWS)} more. "polku check" lists them all.</li>
        )}
      </List>
    </div>
  );
}

function ProblemCount() {
  const found = useProblems();
  if (!found.length) return null;
  return (
    <span className="badge" data-tone={found[0].problem.severity}>
      {formatCount(found.length)}
    </span>
  );
}

function Checking() {
  const state = useEditorState((editor) =>
    navigationView(editor).getState().bakeCancelled
      ? 'Out of date until baking resumes'
      : problemsOf(editor).getState().checking && 'Checking…',
  );
  return state && <span className="note">{state}&ensp;</span>;
}

export const problemsPanel: PanelEntry = {
  id: 'problems',
  order: 90,
  title: 'Problems',
  slot: 'dock',
  Content: Problems,
  Badge: ProblemCount,
  Actions: Checking,
};

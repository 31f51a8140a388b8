import { Bell, BellOff, ChevronDown, ChevronRight, CircleAlert, Map as MapIcon, TriangleAlert } from 'lucide-react';
import { dismissKind, restoreKind } from '../../../core/checks/dismiss.ts';
import type { KindGroup } from '../../../core/checks/groups.ts';
import type { Problem } from '../../../core/checks/problem.ts';
import { PROBLEM_KINDS } from '../../../core/scene/problem-kinds.ts';
import { useEditor } from '../../kernel/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { ListRow } from '../../ui/List.tsx';
import { canToggle, dismiss, restore, visitProblem } from './actions.ts';
import { isSameProblem } from './listing.ts';
import { problemsView } from './view.ts';

const ICONS = { error: <CircleAlert data-severity="error" />, warning: <TriangleAlert data-severity="warning" /> };
/** Of one kind. More would slow the page, and nobody reads them. */
const MAX_ROWS = 300;

interface Props {
  group: KindGroup;
  isDismissed: boolean;
  isExpanded: boolean;
  visited: Problem | null;
}

const counted = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

function Toggle({ problems, isDismissed }: { problems: Problem[]; isDismissed: boolean }) {
  const editor = useEditor();
  if (!canToggle(editor, problems[0])) return null;
  const which = problems.length > 1 ? `these ${formatCount(problems.length)} problems` : 'this problem';
  return isDismissed ? (
    <IconButton data-lasting icon={Bell} label={`Bring back ${which}`} onClick={() => restore(editor, problems)} />
  ) : (
    <IconButton icon={BellOff} label={`Dismiss ${which}`} onClick={() => dismiss(editor, problems)} />
  );
}

function KindActions({ group: { kind, problems }, isDismissed }: Pick<Props, 'group' | 'isDismissed'>) {
  const editor = useEditor();
  const { edit } = editor.document;
  if (kind === 'check-failed') return null;
  if (!canToggle(editor, { kind })) {
    const onClick = () => edit('Bring back kind of problem', (project) => restoreKind(project, kind));
    return (
      <Button data-lasting onClick={onClick}>
        Bring back this kind
      </Button>
    );
  }
  const onClick = () => edit('Dismiss kind of problem', (project) => dismissKind(project, kind));
  return (
    <>
      {!isDismissed && <Button onClick={onClick}>Never show this kind</Button>}
      <Toggle problems={problems} isDismissed={isDismissed} />
    </>
  );
}

function SceneRows({ group, isDismissed, visited }: Omit<Props, 'isExpanded'>) {
  const editor = useEditor();
  // F4 can go past the last row, and the rows then follow it.
  const visitedIndex = group.problems.findIndex((problem) => isSameProblem(problem, visited));
  const first = Math.floor(Math.max(0, visitedIndex) / MAX_ROWS) * MAX_ROWS;
  const shown = new Set(group.problems.slice(first, first + MAX_ROWS));
  const pageRow = (name: string, index: number) => (
    <ListRow name={name} depth={1} dimmed onSelect={() => visitProblem(editor, group.problems[index])} />
  );
  const later = group.problems.length - first - shown.size;
  return (
    <>
      {first > 0 && pageRow(`${formatCount(first)} before these…`, first - 1)}
      {group.scenes.flatMap(({ sceneId, scene, problems }) =>
        [...problems.filter((problem) => shown.has(problem)).entries()].map(([index, problem]) => (
          <ListRow
            key={`${sceneId} ${index}`}
            name={problem.message}
            depth={1}
            icon={
              <span className="problem-scene" data-repeated={index > 0} title={scene}>
                <MapIcon />
                <span>{scene}</span>
              </span>
            }
            detail={`${Math.round(problem.x)}, ${Math.round(problem.y)}`}
            selected={isSameProblem(problem, visited)}
            onSelect={() => visitProblem(editor, problem)}
            actions={<Toggle problems={[problem]} isDismissed={isDismissed} />}
          />
        )),
      )}
      {later > 0 && pageRow(`${formatCount(later)} more…`, first + shown.size)}
    </>
  );
}

/** The heading of one kind of problem and, unless it is folded, its problems scene by scene. */
export function KindRows({ isExpanded, ...props }: Props) {
  const view = problemsView(useEditor());
  const { kind, scenes, problems } = props.group;
  const { title, severity } = PROBLEM_KINDS[kind];
  return (
    <>
      <ListRow
        name={title}
        data-heading
        expanded={isExpanded}
        icon={
          <>
            {isExpanded ? <ChevronDown /> : <ChevronRight />}
            {ICONS[severity]}
          </>
        }
        detail={problems.length ? `${formatCount(problems.length)} in ${counted(scenes.length, 'scene')}` : 'none now'}
        onSelect={() => view.setState({ expanded: { ...view.getState().expanded, [kind]: !isExpanded } })}
        actions={<KindActions group={props.group} isDismissed={props.isDismissed} />}
      />
      {isExpanded && <SceneRows {...props} />}
    </>
  );
}

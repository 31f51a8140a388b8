import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentAgent, currentProject } from '../../../kernel/view/current.ts';
import { formatCount, formatMilliseconds, formatSeconds } from '../../../ui/format.ts';
import { meshAnalysisOf } from '../mesh-analysis.ts';
import type { ComparedRoute } from '../queries/compare-routes.ts';

const FAILURES = { 'off-mesh': 'Off the mesh', unreachable: 'Unreachable', partial: 'Unreachable' };

function RouteCells({ route }: { route?: ComparedRoute }) {
  if (!route) return <td colSpan={4}>–</td>;
  const { status, length, cost, seconds, milliseconds, explanation } = route;
  return (
    <>
      {status === 'complete' ? (
        <>
          <td>{formatCount(Math.round(length))}</td>
          <td>{formatCount(Math.round(cost))}</td>
          <td>{formatSeconds(seconds)}</td>
        </>
      ) : (
        <td colSpan={3} className="error" title={explanation?.message}>
          {FAILURES[status]}
        </td>
      )}
      <td>{formatMilliseconds(milliseconds)}</td>
    </>
  );
}

/** The previewed route of every agent type, side by side. A click on a row shows that one on the map. */
export function RouteTable() {
  const editor = useEditor();
  const agentTypes = useEditorState(() => currentProject(editor).agentTypes);
  const chosenId = useEditorState(() => currentAgent(editor)?.id);
  const comparison = useEditorState((editor) => meshAnalysisOf(editor).getState().comparison);
  return (
    <table className="route-table" aria-label="Routes by agent type">
      <thead>
        <tr>
          {['Route for', 'Length', 'Cost', 'Walk', 'Query'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {agentTypes.map(({ id, name }) => (
          <tr key={id} data-selected={id === chosenId} onClick={() => editor.view.setState({ agentId: id })}>
            <th scope="row">
              <button type="button" className="row-name" aria-pressed={id === chosenId}>
                {name}
              </button>
            </th>
            <RouteCells route={comparison?.find(({ agentId }) => agentId === id)} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

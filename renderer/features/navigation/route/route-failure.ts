import type { Explanation } from '../../../../core/navigation/types.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentAgent } from '../../../kernel/view/current.ts';
import { meshAnalysisOf } from '../mesh-analysis.ts';
import { navigationOf } from '../navigation.ts';

/** Why the previewed route fails for the chosen agent type. It comes a moment after the route's own status. */
export function routeFailure(editor: Editor): Explanation | null {
  const status = navigationOf(editor).getState().route?.path.status;
  if (!status || status === 'complete') return null;
  const chosenId = currentAgent(editor)?.id;
  return (
    meshAnalysisOf(editor)
      .getState()
      .comparison?.find(({ agentId }) => agentId === chosenId)?.explanation ?? null
  );
}

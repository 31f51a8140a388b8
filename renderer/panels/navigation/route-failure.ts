import type { Explanation } from '../../../core/navigation/types.ts';
import { currentAgent } from '../../document/current.ts';
import type { Editor } from '../../editor/editor.ts';

/** Why the previewed route fails for the chosen agent type. It comes a moment after the route's own status. */
export function routeFailure(editor: Editor): Explanation | null {
  const status = editor.navigation.getState().route?.path.status;
  if (!status || status === 'complete') return null;
  const chosenId = currentAgent(editor)?.id;
  return editor.survey.getState().comparison?.find(({ agentId }) => agentId === chosenId)?.explanation ?? null;
}

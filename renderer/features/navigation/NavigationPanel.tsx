import './navigation.css';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentAgent, currentProject } from '../../kernel/view/current.ts';
import { Keys } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { navigationOf } from './navigation.ts';
import { movedEndsNote } from './route/moved-ends.ts';
import { RouteTable } from './route/RouteTable.tsx';
import { routeFailure } from './route/route-failure.ts';
import { navigationView } from './view.ts';

export function AgentChoice() {
  const editor = useEditor();
  const agentTypes = useEditorState(() => currentProject(editor).agentTypes);
  const chosenId = useEditorState(() => currentAgent(editor)?.id ?? null);
  const options = agentTypes.map(({ id, name, radius }) => ({ value: id, label: `${name} · radius ${radius}` }));
  return (
    <div className="agent-choice">
      <SelectField
        label="Agent type"
        value={chosenId}
        options={options}
        onCommit={(agentId) => editor.view.setState({ agentId })}
      />
      <CommandButton id="settings.agents" />
    </div>
  );
}

function noteOnEnds(editor: Editor): string | null {
  const found = navigationOf(editor).getState().route;
  return found?.path.status === 'complete' ? movedEndsNote(found.start, found.goal, found.path.points) : null;
}

function Navigation() {
  const note = useEditorState(noteOnEnds);
  const hasRoute = useEditorState((editor) => Boolean(navigationView(editor).getState().route?.goal));
  const failure = useEditorState((editor) => routeFailure(editor)?.message);
  return (
    <Section>
      <AgentChoice />
      {hasRoute ? (
        <RouteTable />
      ) : (
        <p className="note">
          Press <Keys keys="N" />, then click a start and a goal. The route follows your edits, and is compared here for
          every agent type.
        </p>
      )}
      {note && <p className="note">{note}</p>}
      {failure && (
        <output className="error" aria-label="Why the route fails">
          {failure}
        </output>
      )}
    </Section>
  );
}

function RouteActions() {
  return (
    <>
      <CommandButton id="route.saveCheck" />
      <CommandButton id="route.saveClosedCheck" />
      <CommandButton id="route.reverse" />
      <CommandButton id="route.clear" />
    </>
  );
}

export const navigationPanel: PanelEntry = {
  id: 'navigation',
  order: 40,
  title: 'Navigation',
  slot: 'right-top',
  isIdle: (editor) => !navigationView(editor).getState().route,
  Content: Navigation,
  Actions: RouteActions,
};

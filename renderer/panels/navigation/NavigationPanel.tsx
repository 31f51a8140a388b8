import './navigation.css';
import { currentAgent, currentProject } from '../../document/current.ts';
import { useEditor, useEditorState } from '../../editor/context.ts';
import type { Editor } from '../../editor/editor.ts';
import type { PanelEntry } from '../../shell/panel.ts';
import { Keys } from '../../ui/Button.tsx';
import { CommandButton } from '../../ui/CommandButton.tsx';
import { Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { movedEndsNote } from './moved-ends.ts';
import { RouteTable } from './RouteTable.tsx';
import { routeFailure } from './route-failure.ts';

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

function noteOnEnds({ navigation }: Editor): string | null {
  const found = navigation.getState().route;
  return found?.path.status === 'complete' ? movedEndsNote(found.start, found.goal, found.path.points) : null;
}

function Navigation() {
  const note = useEditorState(noteOnEnds);
  const hasRoute = useEditorState(({ view }) => Boolean(view.getState().route?.goal));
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
        <output className="fault" aria-label="Why the route fails">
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
  title: 'Navigation',
  slot: 'right-top',
  isIdle: ({ view }) => !view.getState().route,
  Content: Navigation,
  Actions: RouteActions,
};

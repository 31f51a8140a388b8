import { currentAgent, currentProject } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import type { PanelEntry } from '../shell/panel.ts';
import { Keys } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { formatCount, formatMilliseconds } from '../ui/format.ts';
import { Figures, Section } from '../ui/layout.tsx';
import { NoticeText } from '../ui/NoticeText.tsx';
import { SelectField } from '../ui/SelectField.tsx';

function AgentChoice() {
  const editor = useEditor();
  const agentTypes = useEditorState(() => currentProject(editor).agentTypes);
  const chosenId = useEditorState(() => currentAgent(editor)?.id ?? null);
  const options = agentTypes.map(({ id, name, radius }) => ({ value: id, label: `${name} · radius ${radius}` }));
  return (
    <SelectField
      label="Agent type"
      value={chosenId}
      options={options}
      onCommit={(agentId) => editor.view.setState({ agentId })}
    />
  );
}

function MeshFigures() {
  const bake = useEditorState(({ navigation }) => navigation.getState().bake);
  const error = useEditorState(({ navigation }) => navigation.getState().error);
  if (error) return <NoticeText tone="error" title="The scene could not be baked" details={[error]} />;
  const figures = {
    Polygons: bake ? formatCount(bake.polygonCount) : '–',
    Regions: bake ? formatCount(bake.regionCount) : '–',
    'Last bake': bake ? formatMilliseconds(bake.milliseconds) : '–',
  };
  return <Figures figures={figures} />;
}

function RouteFigures() {
  const route = useEditorState(({ navigation }) => navigation.getState().route);
  if (!route) {
    return (
      <p className="note">
        Press <Keys keys="N" />, then click a start and a goal. The route follows your edits.
      </p>
    );
  }
  const { status, length, cost } = route.path;
  if (status === 'off-mesh')
    return <NoticeText tone="error" title="Off the mesh" details={['This body cannot stand at one of the ends.']} />;
  if (status !== 'complete')
    return <NoticeText tone="error" title="Unreachable" details={['No way there is open to this body.']} />;
  return (
    <Figures
      figures={{ Length: length.toFixed(1), Cost: cost.toFixed(1), Search: formatMilliseconds(route.milliseconds) }}
    />
  );
}

function Navigation() {
  return (
    <>
      <Section>
        <AgentChoice />
        <MeshFigures />
      </Section>
      <Section
        title="Route"
        actions={
          <>
            <CommandButton id="route.reverse" />
            <CommandButton id="route.clear" />
          </>
        }
      >
        <RouteFigures />
      </Section>
    </>
  );
}

export const navigationPanel: PanelEntry = {
  id: 'navigation',
  title: 'Navigation',
  slot: 'right-top',
  Content: Navigation,
};

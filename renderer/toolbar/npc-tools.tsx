import { Gamepad2, Megaphone, MousePointerClick, Package, Pointer, Signpost } from 'lucide-react';
import { currentProject } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { factionNames } from '../npcs/known-names.ts';
import { waypointTool } from '../npcs/waypoint-tool.ts';
import { currentOrder, INTERACT, interactTool, ordersOf, playerFaction } from '../play/interact.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { NameField } from '../ui/name-fields.tsx';
import type { ToolEntry } from './tool-entry.ts';

const ACTIONS = [
  { id: 'pick', label: 'Pick', icon: MousePointerClick },
  { id: 'order', label: 'Order', icon: Megaphone },
  { id: 'crate', label: 'Crate', icon: Package },
  { id: 'player', label: 'Player', icon: Gamepad2 },
] as const;

function OrderChoice() {
  const editor = useEditor();
  const order = currentOrder(editor);
  if (!order) return <CommandButton id="settings.units" labelled tone="plain" />;
  return (
    <NameField
      label="Order to give"
      hideLabel
      value={order.key}
      names={ordersOf(editor).map(({ key }) => key)}
      onCommit={(orderKey) => editor.view.setState({ orderKey })}
    />
  );
}

function InteractOptions() {
  const editor = useEditor();
  const { view } = editor;
  const { playAction } = useEditorState(() => {
    const { playAction, orderKey, playerFaction: faction } = view.getState();
    return { playAction, orderKey, faction, rules: currentProject(editor).npcs };
  });
  return (
    <>
      <div className="button-row">
        {ACTIONS.map(({ id, label, icon }) => (
          <Button
            key={id}
            icon={icon}
            tone="quiet"
            aria-pressed={id === playAction}
            onClick={() => view.setState({ playAction: id })}
          >
            {label}
          </Button>
        ))}
      </div>
      {playAction === 'order' && <OrderChoice />}
      {playAction === 'player' && (
        <NameField
          label="Plays for"
          unnamed="No faction"
          value={playerFaction(editor)}
          names={factionNames(currentProject(editor))}
          onCommit={(name) => view.setState({ playerFaction: name })}
        />
      )}
    </>
  );
}

export const npcTools: ToolEntry[] = [
  {
    id: 'waypoint',
    label: 'Waypoints and roads',
    icon: Signpost,
    key: 'W',
    start: waypointTool,
    keepsSelection: true,
  },
  { id: INTERACT, label: 'Interact', icon: Pointer, key: 'K', start: interactTool, Options: InteractOptions },
];

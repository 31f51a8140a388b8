import { Gamepad2, Megaphone, MousePointerClick, Package, Pointer } from 'lucide-react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { NameField } from '../../kernel/controls/name-fields.tsx';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { factionNames } from '../npcs/index.ts';
import { currentOrder, interactTool, ordersOf } from './interact.ts';
import { INTERACT, playbackOf } from './playback-service.ts';
import { factionAtStart } from './player-faction.ts';
import { chosenFaction, playView } from './view.ts';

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
      onCommit={(orderKey) => playView(editor).setState({ orderKey })}
    />
  );
}

function InteractOptions() {
  const editor = useEditor();
  const { playAction, playsFor } = useEditorState(() => {
    const { playAction, orderKey } = playView(editor).getState();
    const playsFor = chosenFaction(editor) ?? playbackOf(editor).getState().snapshot?.playsFor;
    return { playAction, orderKey, playsFor, rules: currentProject(editor).npcs };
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
            onClick={() => playView(editor).setState({ playAction: id })}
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
          value={playsFor ?? factionAtStart(currentProject(editor))}
          names={factionNames(currentProject(editor))}
          onCommit={(name) => playView(editor).setState({ playerFaction: name })}
        />
      )}
    </>
  );
}

export const playTools = toolSection(40, [
  { id: INTERACT, label: 'Interact', icon: Pointer, key: 'K', start: interactTool, Options: InteractOptions },
]);

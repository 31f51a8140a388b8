import './play.css';
import { Users, Workflow } from 'lucide-react';
import { distanceToBox } from '../../../core/geometry/box.ts';
import { npcRulesOf, type Value } from '../../../core/scene/npcs/behaviours.ts';
import { currentCamera, screenToMap } from '../../canvas/camera.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject, showScene } from '../../kernel/view/current.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState, Readout, Section } from '../../ui/layout.tsx';
import { openBehaviour } from '../npcs/index.ts';
import { npcColor, problemOf, statusOf } from './npc-looks.ts';
import { playbackOf } from './playback-service.ts';
import { type NpcSnapshot, nameOf, type Snapshot } from './snapshot.ts';

const MAX_ROWS = 200;

/** Selects the NPC, and scrolls to it if it is out of view. */
function watch(editor: Editor, { id, scene: sceneName, position }: NpcSnapshot): void {
  playbackOf(editor).setState({ chosenId: id });
  const scene = currentProject(editor).scenes.find(({ name }) => name === sceneName);
  if (scene) showScene(editor, scene.id);
  const [camera, { viewport }] = [currentCamera(editor), editor.view.getState()];
  const { x: left, y: top } = screenToMap(camera, viewport, { x: 0, y: 0 });
  const inView = { left, top, right: 2 * camera.x - left, bottom: 2 * camera.y - top };
  if (distanceToBox(position, inView) > 0)
    editor.view.setState({ camera: { ...camera, x: position.x, y: position.y } });
}

const showValue = (value: Value) => String(typeof value === 'number' ? Number(value.toFixed(1)) : value);

function Watched({ npc, report }: { npc: NpcSnapshot; report: Snapshot }) {
  const editor = useEditor();
  const { goal, behaviour } = npc;
  const facts = {
    State: [behaviour, npc.state].filter(Boolean).join(': '),
    Goal: goal && `${Math.round(goal.x)}, ${Math.round(goal.y)} · ${goal.reachable ? npc.progress : 'unreachable'}`,
    Unit: [npc.unit, npc.unitRole].filter(Boolean).join(': '),
    Faction: npc.faction,
    Statuses: report.statuses.join(', '),
  };
  return (
    <section className="watched-npc" aria-label="Watched NPC">
      <Section
        title={nameOf(npc)}
        actions={
          behaviour && (
            <IconButton icon={Workflow} label="Open its behaviour" onClick={() => openBehaviour(editor, behaviour)} />
          )
        }
      >
        {Object.entries(facts).map(
          ([label, text]) =>
            (text || label === 'Goal') && (
              <Readout key={label} label={label}>
                {text || 'None'}
              </Readout>
            ),
        )}
        {report.values.map(([name, value]) => (
          <Readout key={name} label={name}>
            {showValue(value)}
          </Readout>
        ))}
      </Section>
    </section>
  );
}

function Npcs() {
  const editor = useEditor();
  const { report, chosenId, rules } = useEditorState((editor) => {
    const { report, chosenId } = playbackOf(editor).getState();
    return { report, chosenId, rules: npcRulesOf(currentProject(editor)) };
  });
  if (!report) {
    return (
      <EmptyState icon={Users} title="Nobody is about" action={<CommandButton id="play.play" labelled tone="plain" />}>
        Each spawn becomes an NPC when the game runs.
      </EmptyState>
    );
  }
  const { npcs, playerId } = report;
  if (!npcs.length) {
    return (
      <EmptyState icon={Users} title="No NPCs yet" action={<CommandButton id="place.spawn" labelled tone="plain" />}>
        A spawn that you place now joins the game at once.
      </EmptyState>
    );
  }
  const chosen = npcs.find(({ id }) => id === chosenId);
  return (
    <div className="npc-roster">
      <List label="NPCs in the game">
        {npcs.slice(0, MAX_ROWS).map((npc) => (
          <ListRow
            key={npc.id}
            name={nameOf(npc)}
            icon={<span className="npc-dot" style={{ background: npcColor(npc, rules.behaviours, playerId) }} />}
            detail={<span className={problemOf(npc) ? 'error' : undefined}>{statusOf(npc)}</span>}
            selected={npc === chosen}
            onSelect={() => watch(editor, npc)}
            onOpen={() => openBehaviour(editor, npc.behaviour)}
          />
        ))}
        {npcs.length > MAX_ROWS && <li className="note">And {formatCount(npcs.length - MAX_ROWS)} more.</li>}
      </List>
      {chosen && <Watched npc={chosen} report={report} />}
    </div>
  );
}

export const npcsPanel: PanelEntry = { id: 'npcs', order: 70, title: 'NPCs', slot: 'right-bottom', Content: Npcs };

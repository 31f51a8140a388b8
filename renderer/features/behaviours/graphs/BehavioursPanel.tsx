import { type EdgeChange, type NodeChange, type OnConnectEnd, ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { Plus, WandSparkles, Workflow } from 'lucide-react';
import { type MouseEvent, useMemo, useState } from 'react';
import type { Point } from '../../../../core/geometry/point.ts';
import { type Behaviour, npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import type { Reference } from '../../../../core/scene/references/reference.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { behaviourIndex, chooseInGraph, currentRules, npcView } from '../../npcs/index.ts';
import { LogLines, playbackOf } from '../../play/index.ts';
import { addBehaviour, addState, addTransition, editOpenBehaviour } from '../behaviour-edits.ts';
import { type Arrow, type Box, Graph } from './Graph.tsx';
import { laidOut, NODE, tidied, withBoxAt } from './layout.ts';
import { nodeStates, stateBoxes, transitionArrows } from './machine-parts.ts';

const MAX_LINES = 40;

function Machine({ stored, fitKey }: { stored: Behaviour; fitKey: string }) {
  const editor = useEditor();
  const { screenToFlowPosition } = useReactFlow();
  const { project, choice, report, log, chosenId } = useEditorState((editor) => {
    const { report, log, chosenId } = playbackOf(editor).getState();
    return { project: currentProject(editor), choice: npcView(editor).getState().graphChoice, report, log, chosenId };
  });
  // A drag reaches the document only when it ends.
  const [dragged, setDragged] = useState<{ state: Reference; at: Point } | null>(null);
  const placed = useMemo(() => laidOut(stored), [stored]);
  const behaviour = dragged ? withBoxAt(placed, dragged.state, dragged.at) : placed;
  const nodes = nodeStates(behaviour);

  const npcs = report?.npcs.filter((npc) => npc.behaviour === behaviour.name) ?? [];
  const chosen = npcs.find(({ id }) => id === chosenId);
  const taken = log.filter((entry) => entry.behaviour === behaviour.name && (!chosen || entry.npc === chosen.id));
  const recent = taken.filter(({ time }) => report && report.time - time < 2 * playbackOf(editor).getState().speed);
  const boxes = stateBoxes(behaviour, npcRulesOf(project), choice, npcs, chosen ? [chosen] : npcs);
  const chooseTransition = (index: number) => chooseInGraph(editor, { kind: 'transition', index });

  function onNodesChange(changes: Iterable<NodeChange<Box>>): void {
    for (const change of changes) {
      if (change.type === 'select' && change.selected) {
        const index = Number(change.id);
        chooseInGraph(editor, index < placed.states.length ? { kind: 'state', index } : { kind: 'anyState' });
      }
      if (change.type !== 'position' || !change.position) continue;
      const [state, at] = [nodes[Number(change.id)], change.position];
      setDragged(change.dragging ? { state, at } : null);
      if (!change.dragging) editOpenBehaviour(editor)('Move state', () => withBoxAt(placed, state, at));
    }
  }

  function onEdgesChange(changes: Iterable<EdgeChange<Arrow>>): void {
    for (const change of changes) if (change.type === 'select' && change.selected) chooseTransition(Number(change.id));
  }

  const isOnPane = ({ target }: { target: unknown }) =>
    target instanceof Element && target.matches('.react-flow__pane');
  function addStateAt({ clientX, clientY }: { clientX: number; clientY: number }, from?: Reference): void {
    const { x, y } = screenToFlowPosition({ x: clientX, y: clientY });
    addState(editor, { x: x - NODE.width / 2, y: y - NODE.height / 2 }, from);
  }
  const onConnectEnd: OnConnectEnd = (event, { isValid, fromNode }) => {
    if (!isValid && fromNode && 'clientX' in event && isOnPane(event)) addStateAt(event, nodes[Number(fromNode.id)]);
  };

  return (
    <div className="graph-row">
      <Graph
        aria-label="State machine"
        fitKey={`${fitKey} ${nodes.length}`}
        nodes={boxes}
        edges={transitionArrows(behaviour, boxes, project, choice, recent, chooseTransition)}
        onNodesChange={onNodesChange}
        onEdgesChange={onEdgesChange}
        isValidConnection={({ target }) => Number(target) < behaviour.states.length}
        connectOnClick={false}
        onConnect={({ source, target }) => addTransition(editor, nodes[Number(source)], nodes[Number(target)])}
        onConnectEnd={onConnectEnd}
        onPaneClick={() => chooseInGraph(editor, { kind: 'behaviour' })}
        onDoubleClick={(event: MouseEvent) => isOnPane(event) && addStateAt(event)}
      />
      {taken.length > 0 && <LogLines label="Transitions taken" entries={taken.slice(0, MAX_LINES)} />}
    </div>
  );
}

export function Behaviours() {
  const editor = useEditor();
  const { behaviours, index } = useEditorState(() => ({
    behaviours: currentRules(editor).behaviours,
    index: behaviourIndex(editor),
  }));
  const [tidyCount, setTidyCount] = useState(0);
  const add = (
    <Button icon={Plus} tone={index < 0 ? 'plain' : 'quiet'} onClick={() => addBehaviour(editor)}>
      New behaviour
    </Button>
  );
  if (index < 0) {
    return (
      <EmptyState icon={Workflow} title="No behaviours yet" action={add}>
        A behaviour is a state machine: what one kind of NPC does, and when it changes its mind.
      </EmptyState>
    );
  }
  function tidy(): void {
    editOpenBehaviour(editor)('Tidy states', tidied);
    setTidyCount(tidyCount + 1);
  }
  return (
    <div className="graph-panel">
      <div className="graph-bar">
        <SelectField
          label="Open behaviour"
          hideLabel
          value={index}
          options={behaviours.map(({ name }, value) => ({ value, label: name }))}
          onCommit={(next) => npcView(editor).setState({ behaviourIndex: next, graphChoice: { kind: 'behaviour' } })}
        />
        <Button icon={Plus} tone="quiet" onClick={() => addState(editor)}>
          Add state
        </Button>
        <IconButton icon={WandSparkles} label="Tidy the states" onClick={tidy} />
        <IconButton
          icon={Workflow}
          label="Show the behaviour's details"
          onClick={() => chooseInGraph(editor, { kind: 'behaviour' })}
        />
        <span className="note">Drag a state's dot to link it.</span>
        {add}
      </div>
      <ReactFlowProvider key={index}>
        <Machine stored={behaviours[index]} fitKey={String(tidyCount)} />
      </ReactFlowProvider>
    </div>
  );
}

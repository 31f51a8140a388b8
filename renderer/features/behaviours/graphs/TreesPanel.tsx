import { ReactFlowProvider } from '@xyflow/react';
import { CircleHelp, MapPin, Network, Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { Decision, DecisionTree } from '../../../../core/scene/npcs/behaviours.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { activityNames, chooseInGraph, currentRules, type DecisionPath, npcView, treeIndex } from '../../npcs/index.ts';
import { playbackOf } from '../../play/index.ts';
import { conditionsText } from '../call-text.ts';
import { addTree } from '../tree-edits.ts';
import { type Arrow, type Box, box, Graph } from './Graph.tsx';
import { rankedPositions } from './layout.ts';

const idOf = (path: DecisionPath) => ['root', ...path].join(' ');

/** The layout puts the later branch on top. */
function flattened(decision: Decision, path: DecisionPath = []): { decision: Decision; path: DecisionPath }[] {
  const branches =
    decision.kind === 'question'
      ? (['no', 'yes'] as const).flatMap((branch) => flattened(decision[branch], [...path, branch]))
      : [];
  return [{ decision, path }, ...branches];
}

function Tree({ tree }: { tree: DecisionTree }) {
  const editor = useEditor();
  const { project, choice, report } = useEditorState((editor) => ({
    project: currentProject(editor),
    choice: npcView(editor).getState().graphChoice,
    report: playbackOf(editor).getState().report,
  }));
  const { parts, links, positions } = useMemo(() => {
    const parts = flattened(tree.root);
    const links = parts.slice(1).map(({ path }) => [idOf(path.slice(0, -1)), idOf(path)] as const);
    return {
      parts,
      links,
      positions: rankedPositions(
        parts.map(({ path }) => idOf(path)),
        links,
        { x: 64, y: 16 },
      ),
    };
  }, [tree]);
  const rules = currentRules(editor);
  const offered = activityNames(project);
  const followers = (report?.npcs ?? []).filter((npc) => {
    const state = rules.behaviours
      .find(({ name }) => name === npc.behaviour)
      ?.states.find(({ name }) => name === npc.state);
    return (
      state &&
      [...state.enter, ...state.update].some(
        ({ arguments: given }) => given.tree === tree.id || given.tree === tree.name,
      )
    );
  });

  function lookOf(decision: Decision): Box['data'] {
    if (decision.kind === 'question') {
      const [first, ...rest] = conditionsText(decision.conditions, project).split(/ (?=and )/);
      return { title: first, detail: rest.join(' '), icon: CircleHelp, look: 'quiet' };
    }
    const { activity: title, seconds } = decision;
    if (!offered.includes(title)) return { title, detail: 'No waypoint offers it', icon: MapPin, look: 'invalid' };
    const count = followers.filter(({ activity }) => activity === title).length;
    return { title, detail: `for ${seconds} s`, icon: MapPin, count, isLit: count > 0 };
  }
  const chosen = choice.kind === 'decision' ? parts.find(({ path }) => idOf(path) === idOf(choice.path)) : undefined;
  const edges = links.map(([source, target]): Arrow => {
    const data = { text: target.endsWith('yes') ? 'yes' : 'no', bend: 0 };
    return { id: target, type: 'arrow', source, target, data, selectable: false, focusable: false };
  });
  return (
    <div className="graph-row">
      <Graph
        aria-label="Decision tree"
        fitKey={String(parts.length)}
        nodes={parts.map((part, index) =>
          box(idOf(part.path), positions[index], lookOf(part.decision), { selected: part === chosen }),
        )}
        edges={edges}
        nodesDraggable={false}
        nodesConnectable={false}
        onNodesChange={(changes) => {
          const part = parts.find(({ path }) =>
            [...changes].some((each) => each.type === 'select' && each.selected && each.id === idOf(path)),
          );
          if (part) chooseInGraph(editor, { kind: 'decision', path: part.path });
        }}
        onPaneClick={() => chooseInGraph(editor, { kind: 'tree' })}
      />
    </div>
  );
}

export function Trees() {
  const editor = useEditor();
  const { trees, index } = useEditorState(() => ({
    trees: currentRules(editor).decisionTrees,
    index: treeIndex(editor),
  }));
  const add = (
    <Button icon={Plus} tone={index < 0 ? 'plain' : 'quiet'} onClick={() => addTree(editor)}>
      New decision tree
    </Button>
  );
  if (index < 0) {
    return (
      <EmptyState icon={Network} title="No decision trees yet" action={add}>
        A decision tree picks among the activities that waypoints offer, which gives an NPC a day.
      </EmptyState>
    );
  }
  return (
    <div className="graph-panel">
      <div className="graph-bar">
        <SelectField
          label="Open decision tree"
          hideLabel
          value={index}
          options={trees.map(({ name }, value) => ({ value, label: name }))}
          onCommit={(next) => npcView(editor).setState({ treeIndex: next, graphChoice: { kind: 'tree' } })}
        />
        <IconButton
          icon={Network}
          label="Show the tree's details"
          onClick={() => chooseInGraph(editor, { kind: 'tree' })}
        />
        <span className="note">Choose a box to edit it, or to ask a question before it.</span>
        {add}
      </div>
      <ReactFlowProvider key={index}>
        <Tree tree={trees[index]} />
      </ReactFlowProvider>
    </div>
  );
}

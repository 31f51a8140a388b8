import { Workflow } from 'lucide-react';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import type { PanelEntry } from '../../../kernel/panel.ts';
import { EmptyState } from '../../../ui/layout.tsx';
import { behaviourIndex, currentRules, npcView, treeIndex } from '../../npcs/index.ts';
import { deleteChosen } from '../behaviour-edits.ts';
import { decisionAt, deleteChosenBranch } from '../tree-edits.ts';
import { AnyStateForm, BehaviourForm, StateForm, TransitionForm } from './behaviour-forms.tsx';
import { DecisionForm, TreeForm } from './tree-forms.tsx';

/** If an undo removes the selected item, the form of its behaviour or tree is shown. */
function ChosenForm() {
  const editor = useEditor();
  const { rules, choice, index, tree } = useEditorState(() => ({
    rules: currentRules(editor),
    choice: npcView(editor).getState().graphChoice,
    index: behaviourIndex(editor),
    tree: treeIndex(editor),
  }));
  if ((choice.kind === 'tree' || choice.kind === 'decision') && tree >= 0) {
    const decision = choice.kind === 'decision' && decisionAt(rules.decisionTrees[tree].root, choice.path);
    return decision ? <DecisionForm decision={decision} path={choice.path} /> : <TreeForm index={tree} />;
  }
  if (index < 0) {
    return (
      <EmptyState
        icon={Workflow}
        title="Nothing chosen"
        action={<CommandButton id="panel.behaviours" labelled tone="plain" />}
      >
        Choose a state, a transition or a decision to edit it here.
      </EmptyState>
    );
  }
  const behaviour = rules.behaviours[index];
  if (choice.kind === 'anyState') return <AnyStateForm behaviour={behaviour} />;
  if (choice.kind === 'state' && behaviour.states[choice.index])
    return <StateForm behaviour={behaviour} index={choice.index} />;
  if (choice.kind === 'transition' && behaviour.transitions[choice.index])
    return <TransitionForm behaviour={behaviour} index={choice.index} />;
  return <BehaviourForm behaviour={behaviour} index={index} />;
}

function Details() {
  return (
    <div className="rule-form">
      <ChosenForm />
    </div>
  );
}

export const detailsPanel: PanelEntry = {
  id: 'details',
  order: 80,
  title: 'Details',
  slot: 'right-bottom',
  ownsKeys: true,
  onDelete(editor) {
    deleteChosenBranch(editor);
    deleteChosen(editor);
  },
  Content: Details,
};

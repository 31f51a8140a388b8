import { ArrowUpDown, Split, Trash2 } from 'lucide-react';
import { removeRule } from '../../../../core/scene/edits/npc-rules.ts';
import { renameElement } from '../../../../core/scene/edits/rename.ts';
import type { Decision } from '../../../../core/scene/npcs/behaviours.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { NameField } from '../../../kernel/controls/name-fields.tsx';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { activityNames, currentRules, type DecisionPath, OwnNameField } from '../../npcs/index.ts';
import { askFirst, deleteBranch, editDecision } from '../tree-edits.ts';
import { CallList } from './CallList.tsx';

export function TreeForm({ index }: { index: number }) {
  const editor = useEditor();
  const { decisionTrees } = currentRules(editor);
  const { id, name: oldName } = decisionTrees[index];
  const remove = () => tryEdit(editor, 'Delete decision tree', (project) => removeRule(project, 'decisionTree', id));
  const rename = (name: string) =>
    tryEdit(editor, 'Rename decision tree', (project) => renameElement(project, 'decisionTree', id, name));
  return (
    <Section title={oldName} actions={<IconButton icon={Trash2} label="Delete the decision tree" onClick={remove} />}>
      <OwnNameField noun="tree name" among={decisionTrees} index={index} onRename={rename} />
      <p className="note">An NPC lives by it in a state that has the action “Follow a routine”.</p>
    </Section>
  );
}

export function DecisionForm({ decision, path }: { decision: Decision; path: DecisionPath }) {
  const editor = useEditor();
  const activities = activityNames(useEditorState(currentProject));
  const edit = editDecision(editor, path);
  const set = (label: string, next: Decision) => edit(label, () => next);
  return (
    <>
      <Section
        title={decision.kind === 'question' ? 'Question' : 'Activity'}
        actions={
          <>
            {decision.kind === 'question' && (
              <IconButton
                icon={ArrowUpDown}
                label="Swap yes and no"
                onClick={() => set('Swap answers', { ...decision, yes: decision.no, no: decision.yes })}
              />
            )}
            <IconButton
              icon={Trash2}
              label="Delete this branch"
              disabled={!path.length}
              onClick={() => deleteBranch(editor, path)}
            />
          </>
        }
      >
        {decision.kind === 'activity' && (
          <>
            <NameField
              label="Activity"
              names={activities}
              value={decision.activity}
              onCommit={(activity) => set('Change activity', { ...decision, activity })}
            />
            <NumberField
              label="Stays for"
              unit="s"
              min={0}
              value={decision.seconds}
              onCommit={(seconds) => set('Change activity', { ...decision, seconds })}
            />
            {!activities.length && <p className="note">Select a waypoint on the map to give it activities.</p>}
          </>
        )}
        <Button icon={Split} onClick={() => askFirst(editor, path)}>
          Ask a question first
        </Button>
      </Section>
      {decision.kind === 'question' && (
        <CallList
          title="Yes when all hold"
          addLabel="Add a condition"
          kind="condition"
          calls={decision.conditions}
          onChange={(label, conditions) => set(label, { ...decision, conditions })}
        />
      )}
    </>
  );
}

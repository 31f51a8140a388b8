import { npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import { replaceWord } from '../../../../core/scene/references/words.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { editRules } from '../chosen.ts';
import { activityNames } from '../known-names.ts';
import { UsedNames } from './UsedNames.tsx';

export function DayPage() {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const rules = npcRulesOf(project);
  return (
    <>
      <Section>
        <div className="settings-pair">
          <NumberField
            label="A day lasts"
            unit="s"
            above={0}
            value={rules.daySeconds}
            onCommit={(daySeconds) => editRules(editor, 'Change day length', () => ({ daySeconds }))}
          />
          <NumberField
            label="Starts at hour"
            min={0}
            max={24}
            value={rules.startHour}
            onCommit={(startHour) => editRules(editor, 'Change start hour', () => ({ startHour }))}
          />
        </div>
      </Section>
      <Section title="Activities">
        <p className="note">Waypoints offer these, and decision trees pick among them. Select a waypoint to add one.</p>
        <UsedNames
          noun="activity"
          names={activityNames(project)}
          follow={(each, old, word) => replaceWord(each, 'activity', old, word)}
        />
      </Section>
    </>
  );
}

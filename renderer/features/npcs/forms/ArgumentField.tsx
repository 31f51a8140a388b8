import { type Argument, npcRulesOf, type Parameter } from '../../../../core/scene/npcs/behaviours.ts';
import { isTarget } from '../../../../core/scene/npcs/calls.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { NameField, WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { currentProject } from '../../../kernel/view/current.ts';
import { CheckboxField, type FieldProps, NumberField } from '../../../ui/fields.tsx';
import { suggestionsFor, WORD_SUGGESTIONS } from '../used-words.ts';
import { TargetField, WaypointsField } from './target-fields.tsx';
import { ValueField } from './ValueField.tsx';

/** The field that suits the parameter's kind. */
export function ArgumentField({ parameter, value, ...field }: FieldProps<Argument> & { parameter: Parameter }) {
  const project = useEditorState(currentProject);
  const [text, list] = [String(value), Array.isArray(value) ? value : []];
  const reference = typeof value === 'number' ? value : text;
  switch (parameter.kind) {
    case 'number':
      return <NumberField {...field} value={Number(value) || 0} />;
    case 'boolean':
      return <CheckboxField {...field} value={value === true} />;
    case 'text':
      return <WordField {...field} value={text} suggest={suggestionsFor(parameter)} />;
    case 'value':
      return <ValueField {...field} value={text} />;
    case 'choice':
      return <NameField {...field} value={text} names={parameter.choices ?? []} />;
    case 'target':
      return (
        <TargetField
          key={JSON.stringify(value)}
          {...field}
          value={isTarget(value) ? value : 'self'}
          project={project}
        />
      );
    case 'area':
      return <ReferenceField {...field} value={reference} elements={project.areaTypes} emptyLabel="No area type" />;
    case 'decisionTree':
      return <ReferenceField {...field} value={reference} elements={npcRulesOf(project).decisionTrees} />;
    case 'waypoints':
      return <WaypointsField {...field} value={list} project={project} />;
    case 'tags':
      return <WordsField {...field} value={list.map(String)} suggest={WORD_SUGGESTIONS.tag} />;
  }
}

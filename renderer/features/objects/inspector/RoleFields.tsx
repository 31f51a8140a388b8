// The fields of the selected objects' role, as the kind's descriptor lists them.
import { type Field, isReference } from '../../../../core/scene/kinds/field.ts';
import { KINDS, type Role, valuesOf } from '../../../../core/scene/kinds/kinds.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import type { Binding } from './binding.ts';
import { type ControlProps, FieldControl } from './FieldControl.tsx';
import { RoadFields } from './RoadFields.tsx';
import { ObjectReferenceField } from './reference-fields.tsx';

function RoleField({ field, binding, ...props }: ControlProps & { binding: Binding }) {
  if (field.type === 'object') {
    const reference = isReference(props.value) ? props.value : '';
    return <ObjectReferenceField {...props} value={reference} field={field} binding={binding} />;
  }
  // Roads are the only list. They have a form of their own, which also shows those that lead here.
  if (field.type === 'list') return binding.selected.length === 1 && <RoadFields id={binding.selected[0].object.id} />;
  const lacksBehaviour = field.type === 'element' && field.of === 'behaviour' && !props.value;
  return (
    <>
      <FieldControl {...props} field={field} />
      {lacksBehaviour && <CommandButton id="objects.patrol" labelled tone="plain" />}
    </>
  );
}

/** Those that matter, given the role's other values. */
export function shownFields(role: Role): [name: string, field: Field][] {
  const values = valuesOf(role);
  return Object.entries(KINDS[role.kind].fields)
    .filter(([name, { shownWith }]) => !shownWith || values[shownWith] || values[name])
    .filter(([, { hiddenBy }]) => !hiddenBy || !values[hiddenBy]);
}

/** For a selection whose roles are all of one kind. */
export function RoleFields({ binding }: { binding: Binding }) {
  const { role } = binding.selected[0].object;
  return shownFields(role).map(([name, field]) => (
    <RoleField key={`${role.kind} ${name}`} {...binding.roleField(role.kind, name)} field={field} binding={binding} />
  ));
}
